import { describe, expect, test, vi } from 'vitest';
import {
  AbstractGrid,
  ActorWorld,
  BoundedGrid,
  Bug,
  Color,
  Critter,
  Rock,
  UnboundedGrid,
  World,
} from '../../../source/engine/gridworld/index.js';
import { actorClasses, at } from '../../support/gridworld.js';

class ListGrid extends AbstractGrid {
  entries = [];
  getNumRows = () => 20;
  getNumCols = () => 20;
  isValid = ({ row, col }) => row >= 0 && row < 20 && col >= 0 && col < 20;
  get = (location) => this.entries.find(([cell]) => cell.equals(location))?.[1] ?? null;
  getOccupiedLocations = () => this.entries.map(([cell]) => cell).sort((a, b) => a.compareTo(b));
  put(location, actor) {
    const last = this.remove(location);
    this.entries.push([location, actor]);
    return last;
  }
  remove(location) {
    const last = this.get(location);
    this.entries = this.entries.filter(([cell]) => !cell.equals(location));
    return last;
  }
}

class FencedGrid extends UnboundedGrid {
  getNumRows = () => 20;
  getNumCols = () => 20;
  isValid = ({ row, col }) => row >= 0 && row < 20 && col >= 0 && col < 20;
}

function endOfRun(grid) {
  const world = new ActorWorld(grid, 5);
  for (const Class of [...actorClasses, ...actorClasses]) world.add(new Class());
  for (let step = 0; step < 30; step++) world.step();
  return grid.toString();
}

describe("a student's grid", () => {
  test.each([ListGrid, FencedGrid])('%o runs every actor as the built-in does', (Class) => {
    expect(endOfRun(new Class())).toBe(endOfRun(new BoundedGrid(20, 20)));
  });

  test('decides the order of turns', () => {
    class Backwards extends BoundedGrid {
      getOccupiedLocations() {
        return super.getOccupiedLocations().reverse();
      }
    }
    const world = new ActorWorld(new Backwards(1, 3));
    for (const col of [0, 1, 2]) world.add(at(0, col), new Rock());
    const turns = [];
    world.step((actor) => turns.push(actor.location.col));
    expect(turns).toEqual([2, 1, 0]);
  });

  test('that overrides only isValid keeps critters out of its holes', () => {
    class Holed extends BoundedGrid {
      isValid = (location) => super.isValid(location) && location.col !== 1;
    }
    const world = new ActorWorld(new Holed(1, 3));
    world.add(at(0, 0), new Critter());
    world.step();
    expect(world.toString()).toBe('C   ·');
  });

  test('that gives undefined for an empty cell is told so', () => {
    const grid = Object.assign(new ListGrid(), { get: () => undefined });
    expect(() => new ActorWorld(grid).add(new Bug())).toThrow('ListGrid.get gave undefined');
  });
});

describe.each([() => new BoundedGrid(3, 3), () => new UnboundedGrid()])(
  'put and remove',
  (make) => {
    test('hold anything, and return what was there', () => {
      const grid = make();
      expect([grid.put(at(2, 1), 'a'), grid.put(at(2, 1), 'b')]).toEqual([null, 'a']);
      grid.put(at(0, 2), 'c');
      expect(grid.toString()).toBe('{(0, 2)=c, (2, 1)=b}');
      expect([grid.remove(at(2, 1)), grid.remove(at(2, 1))]).toEqual(['b', null]);
      expect(grid.getActors()).toEqual(['c']);
      expect(() => grid.put(at(0, 0), null)).toThrow('use remove()');
    });

    test("behind an actor's back are noticed when it moves", () => {
      const [grid, bug] = [make(), new Bug()];
      bug.putSelfInGrid(grid, at(1, 1));
      grid.remove(at(1, 1));
      expect(() => bug.move()).toThrow('Bug at (1, 1) is not what the grid holds there');
    });
  },
);

describe('a world', () => {
  test('draws nothing from Math.random when it is made', () => {
    const random = vi.spyOn(Math, 'random');
    new ActorWorld().add(at(0, 0), new Bug());
    expect(random).not.toHaveBeenCalled();
    random.mockRestore();
  });

  test('prints its message and grid when nothing hosts it', () => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    const world = new World(new BoundedGrid(1, 2));
    world.add(at(0, 1), 'x');
    world.setMessage('Your move');
    world.show();
    expect(log.mock.calls).toEqual([['Your move'], ['· x']]);
    log.mockRestore();
  });

  test('steps the grid that it was last given', () => {
    const world = new ActorWorld();
    world.setGrid(new BoundedGrid(2, 1));
    world.add(at(1, 0), new Bug());
    world.step();
    expect(world.toString()).toBe('B\n✿');
  });
});

// The values are those of java.awt.Color.
test('colours darken and brighten as in Java', () => {
  expect(Color.pink.darker()).toEqual(new Color(178, 122, 122));
  expect(new Color(0, 1, 200).brighter()).toEqual(new Color(0, 4, 255));
  expect(Color.black.brighter()).toEqual(new Color(3, 3, 3));
  expect(new Color(0xff8000).getRGB()).toBe(-32768);
  expect(Color.lightGray).toBe(Color.LIGHT_GRAY);
});
