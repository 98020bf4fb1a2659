import { describe, expect, test } from 'vitest';
import { Color, Phoenix, Rock } from '../../../source/engine/gridworld/index.js';
import { at, layout } from '../../support/gridworld.js';
import { expectEvenOdds } from '../../support/odds.js';

function facing(direction, drawing, seed) {
  const scene = layout(drawing, { seed });
  const phoenix = scene.grid.getActors().find((actor) => actor instanceof Phoenix);
  phoenix.setDirection(direction);
  return { ...scene, phoenix };
}

test('its colour is null', () => {
  expect(new Phoenix().getColor()).toBeNull();
});

describe('eating', () => {
  test('it sees ahead, half left, half right, left and right', () => {
    const { phoenix } = facing(90, 'ooo oPo ooo');
    expect(phoenix.getActors().map(({ location }) => location)).toEqual([
      at(1, 2),
      at(0, 2),
      at(2, 2),
      at(0, 1),
      at(2, 1),
    ]);
  });

  test.each([
    [0, 'BBB BPB BBB', '... .P. BBB'],
    [135, 'BBB BPB BBB', 'BB. BP. ...'],
    [0, 'XfC oPA ...', '.fC oPA ...'],
    [0, 'PB BB', 'P. BB'],
  ])(
    'facing %i in %s it eats the bugs that it sees, and nothing else',
    (direction, before, after) => {
      const { phoenix, draw } = facing(direction, before);
      phoenix.processActors(phoenix.getActors());
      expect(draw()).toBe(after);
    },
  );
});

describe('moving', () => {
  test.each([
    ['... .P. ...', [at(0, 1), at(0, 2), at(0, 0)]],
    ['.fo .P. ...', [at(0, 0)]],
    ['.. P.', [at(0, 0), at(0, 1)]],
    ['.P. ...', []],
  ])('in %s it may go to the valid, empty cells in front', (drawing, expected) => {
    expect(facing(0, drawing).phoenix.getMoveLocations()).toEqual(expected);
  });

  test('it faces the way that it moved', () => {
    expectEvenOdds(['(0, 0) 315', '(0, 1) 0', '(0, 2) 45'], (seed) => {
      const { phoenix } = facing(0, '... .P.', seed);
      phoenix.act();
      return `${phoenix.location} ${phoenix.getDirection()}`;
    });
  });

  test('it can move to the cell of a bug that it has just eaten', () => {
    const { phoenix, draw } = facing(90, 'PB');
    phoenix.act();
    expect(draw()).toBe('.P');
  });

  test('if it stays, it turns left or right at even odds', () => {
    expectEvenOdds(['(0, 0) 280', '(0, 0) 100'], (seed) => {
      const { phoenix } = facing(10, 'P. ..', seed);
      phoenix.act();
      return `${phoenix.location} ${phoenix.getDirection()}`;
    });
  });
});

describe('rebirth', () => {
  test('it really leaves, and the same object is put back unchanged', () => {
    const gridsOnEntry = [];
    class Watched extends Phoenix {
      putSelfInGrid(grid, location) {
        gridsOnEntry.push(this.getGrid());
        super.putSelfInGrid(grid, location);
      }
    }
    const { world, get } = layout('..');
    const phoenix = new Watched();
    world.add(at(0, 0), phoenix);
    phoenix.setColor(Color.CYAN);
    phoenix.setDirection(77);
    phoenix.removeSelfFromGrid();
    expect(gridsOnEntry).toEqual([null, null]);
    expect(get(0, 1)).toBe(phoenix);
    expect([get(0, 0), phoenix.getColor(), phoenix.getDirection()]).toEqual([null, Color.CYAN, 77]);
  });

  test('at any empty cell but the one that it died in', () => {
    expectEvenOdds([at(0, 0), at(1, 0), at(1, 2)], (seed) => {
      const { phoenix } = facing(0, '.Po .o.', seed);
      phoenix.removeSelfFromGrid();
      return phoenix.location;
    });
  });

  test('on an unbounded grid too', () => {
    for (let seed = 1; seed <= 500; seed++) {
      const phoenix = layout('P', { seed, isBounded: false }).get(0, 0);
      phoenix.removeSelfFromGrid();
      expect(phoenix.location).not.toEqual(at(0, 0));
    }
  });

  test('with no other cell it takes its own, if that is free', () => {
    const { phoenix, draw } = facing(0, 'Po');
    phoenix.removeSelfFromGrid();
    expect(draw()).toBe('Po');
  });

  test('and otherwise stays dead', () => {
    const { phoenix, world, draw } = facing(0, 'Po');
    world.add(at(0, 0), new Rock());
    expect([draw(), phoenix.getGrid()]).toEqual(['oo', null]);
  });

  test('the cell that its killer came from is free for it', () => {
    const { get, draw } = layout('CP');
    get(0, 0).moveTo(at(0, 1));
    expect(draw()).toBe('PC');
  });

  test('outside a grid it cannot be removed', () => {
    expect(() => new Phoenix().removeSelfFromGrid()).toThrow(/Phoenix is not in a grid/);
  });
});
