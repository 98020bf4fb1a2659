import { describe, expect, test } from 'vitest';
import {
  Actor,
  BoxBug,
  Color,
  Critter,
  Flower,
  Rock,
} from '../../../source/engine/gridworld/index.js';
import { actorClasses, at, layout } from '../../support/gridworld.js';

test('every class starts outside a grid, facing north, in its own colour', () => {
  const colors = {};
  for (const Class of actorClasses) {
    const actor = new Class();
    expect([actor.getGrid(), actor.getLocation(), actor.getDirection()]).toEqual([null, null, 0]);
    colors[Class.name] = actor.getColor()?.toString() ?? null;
  }
  const [red, blue] = ['#ff0000', '#0000ff'];
  expect(colors).toEqual({
    ...{ Actor: blue, Rock: '#000000', Flower: '#ffafaf', Bug: red, BoxBug: red },
    ...{ Critter: blue, ChameleonCritter: blue, CrabCritter: red },
    ...{ WizardCritter: blue, Dementor: null, Phoenix: null },
  });
});

test.each([
  [10, 10],
  [360, 0],
  [-360, 0],
  [-45, 315],
  [725, 5],
])('setDirection(%i) gives %i', (given, kept) => {
  const actor = new Actor();
  actor.setDirection(given);
  expect(actor.getDirection()).toBe(kept);
});

test("a subclass's own fields cannot overwrite the base class's", () => {
  const { get, world, draw } = layout('C.');
  const critter = Object.assign(get(0, 0), { id: 'mine', direction: 'up', color: 'teal' });
  world.step();
  expect([draw(), critter.getDirection(), critter.getColor()]).toEqual(['.C', 0, Color.BLUE]);
});

describe('errors name the actor and the mistake, and leave the grid as it was', () => {
  test.each([
    [
      ({ get, grid }) => get(0, 0).putSelfInGrid(grid, at(0, 1)),
      'Bug at (0, 0) is already in a grid',
    ],
    [
      ({ grid }) => new Rock().putSelfInGrid(grid, at(1, 0)),
      'Rock cannot go to (1, 0), which is outside',
    ],
    [
      ({ get }) => get(0, 0).moveTo(at(0, -1)),
      'Bug at (0, 0) cannot go to (0, -1), which is outside',
    ],
    [({ get }) => get(0, 0).moveTo(null), 'Bug at (0, 0) needs a Location to go to, not null'],
    [() => new Rock().moveTo(at(0, 1)), 'Rock is not in a grid, so it cannot move'],
    [() => new Rock().removeSelfFromGrid(), 'Rock is not in a grid, so it cannot be removed'],
    [() => new Rock().grid, 'Rock is not in a grid'],
    [() => new Rock().location, 'Rock is not in a grid'],
    [() => new Rock().random, 'Rock is not in a grid'],
    [({ get }) => get(0, 0).setDirection(0.5), 'whole number of degrees, not 0.5'],
    [({ get }) => get(0, 0).setColor('red'), 'must be a Color'],
  ])('%#', (mistake, message) => {
    const scene = layout('Bo');
    expect(() => mistake(scene)).toThrow(message);
    expect([scene.draw(), scene.get(0, 0).location]).toEqual(['Bo', at(0, 0)]);
  });

  test('an occupant that will not leave', () => {
    class Limpet extends Rock {
      removeSelfFromGrid() {}
    }
    const { world, get, draw } = layout('B.');
    world.add(at(0, 1), new Limpet());
    expect(() => get(0, 0).moveTo(at(0, 1))).toThrow('Limpet at (0, 1) did not make way for Bug');
    expect([draw(), get(0, 0).location]).toEqual(['BL', at(0, 0)]);
  });
});

describe('moving and leaving', () => {
  test('colour and direction survive removal', () => {
    const { get, draw } = layout('B');
    const bug = get(0, 0);
    bug.setDirection(90);
    bug.removeSelfFromGrid();
    expect([draw(), bug.getGrid(), bug.getLocation()]).toEqual(['.', null, null]);
    expect([bug.getDirection(), bug.getColor()]).toEqual([90, Color.RED]);
  });

  test('moveTo goes any distance without turning, and removes the occupant', () => {
    const { get, draw } = layout('B... ...o');
    const rock = get(1, 3);
    get(0, 0).moveTo(at(1, 3));
    expect([draw(), get(1, 3).getDirection(), rock.getGrid()]).toEqual(['.... ...B', 0, null]);
  });

  test('moving to its own cell does nothing, even to a Phoenix', () => {
    const { get, draw } = layout('P.');
    get(0, 0).moveTo(at(0, 0));
    expect(draw()).toBe('P.');
  });

  test('the old cell is emptied first, and the new one is taken as the occupant leaves', () => {
    const { world, grid, get, draw } = layout('B..');
    const seen = [];
    class Witness extends Actor {
      removeSelfFromGrid() {
        seen.push(draw());
        super.removeSelfFromGrid();
        seen.push(draw(), grid.getOccupiedLocations(), grid.getEmptyAdjacentLocations(at(0, 2)));
      }
    }
    world.add(at(0, 1), new Witness());
    get(0, 0).moveTo(at(0, 1));
    expect(seen).toEqual(['.W.', '.B.', [at(0, 1)], []]);
  });

  test('an occupant that puts itself back at the first empty cell is never overwritten', () => {
    class Returner extends Actor {
      removeSelfFromGrid() {
        const { grid } = this;
        super.removeSelfFromGrid();
        this.putSelfInGrid(grid, grid.getEmptyLocations()[0]);
      }
    }
    const { world, draw } = layout('..');
    world.add(at(0, 0), new Returner());
    world.add(at(0, 0), new Rock());
    expect(draw()).toBe('oR');
  });
});

describe('turns', () => {
  test('a flower fades by a twentieth, rounded down, and a null colour stays null', () => {
    for (let channel = 0; channel < 256; channel++) {
      const flower = new Flower(new Color(channel, 255, 20));
      flower.act();
      expect(flower.getColor()).toEqual(new Color(channel - Math.ceil(channel / 20), 242, 19));
    }
    const natural = new Flower(null);
    natural.act();
    expect(natural.getColor()).toBeNull();
  });

  test.each([
    ['crushes what is ahead', 'o B', 1, 'B f'],
    ['leaves the grid at an edge', 'B .', 0, 'f .'],
  ])("a bug's unguarded move %s, and still drops the flower", (_, before, row, after) => {
    const { get, draw } = layout(before);
    get(row, 0).move();
    expect([draw(), get(row, 0).getColor()]).toEqual([after, Color.RED]);
  });

  test('a box bug traces a square', () => {
    const { world, draw } = layout('... ... ...');
    world.add(at(2, 0), new BoxBug(2));
    for (let step = 0; step < 12; step++) world.step();
    expect(draw()).toBe('fff f.f Xff');
  });

  test('a critter eats all but rocks and critters', () => {
    const { get, draw } = layout('XfA oCK PWD');
    get(1, 1).processActors(get(1, 1).getActors());
    expect(draw()).toBe('... oCK PWD');
  });

  test('a null move removes a critter', () => {
    const { get, draw } = layout('C');
    get(0, 0).makeMove(null);
    expect(draw()).toBe('.');
  });

  test('a critter that leaves in mid-turn runs on, and an inherited phase explains', () => {
    class Quitter extends Critter {
      processActors() {
        this.removeSelfFromGrid();
      }
    }
    const { world } = layout('.');
    world.add(new Quitter());
    expect(() => world.step()).toThrow(/Quitter is not in a grid.*all five phases/);
  });

  test('a chameleon that is boxed in eats nothing, and faces east', () => {
    const { get, draw } = layout('fM');
    get(0, 1).act();
    expect([draw(), get(0, 1).getColor(), get(0, 1).getDirection()]).toEqual([
      'fM',
      Color.PINK,
      90,
    ]);
  });
});
