import { describe, expect, test } from 'vitest';
import { Color, Dementor } from '../../../source/engine/gridworld/index.js';
import { at, layout } from '../../support/gridworld.js';

const victimOf = (dementor) => Dementor.saveState(dementor).victim;

/** Adds a Dementor that already has a victim. */
function hunting(drawing, [row, col], [victimRow, victimCol]) {
  const scene = layout(drawing);
  const victim = scene.get(victimRow, victimCol);
  const dementor = new Dementor(victim);
  scene.world.add(at(row, col), dementor);
  return { ...scene, dementor, victim };
}

test('its colour and its victim start as null, and its distance is private', () => {
  const dementor = new Dementor();
  expect([dementor.getColor(), victimOf(dementor)]).toEqual([null, null]);
  expect([dementor.victim, dementor.getDistance]).toEqual([undefined, undefined]);
});

test('it gets every actor on the grid', () => {
  const { get } = layout('o..B .... D..f');
  expect(
    get(2, 0)
      .getActors()
      .map(({ location }) => location),
  ).toEqual([at(0, 0), at(0, 3), at(2, 0), at(2, 3)]);
});

describe('choosing a victim', () => {
  test.each([
    ['the closest', 'D..B.B', [0, 3]],
    ['no rock or flower', 'Dof..C', [0, 5]],
    ['by straight line, not by rows plus columns', 'D..B .... ..C.', [2, 2]],
    ['by straight line, not by king moves', 'D...B ..... ..... ...C.', [0, 4]],
    ['the first in row-major order on a tie', '...C. ..... B.D.. ....B', [2, 0]],
    ['the upper one on a tie', '..C.. ..... B.D.B', [0, 2]],
    ['another Dementor', 'D..D.B', [0, 3]],
    ['a plain actor', 'D..A', [0, 3]],
  ])('it takes %s', (_, drawing, [row, col]) => {
    const { grid, get } = layout(drawing);
    const dementor = grid.getActors().find((actor) => actor instanceof Dementor);
    const expected = get(row, col);
    dementor.act();
    expect(victimOf(dementor)).toBe(expected);
  });

  test('with no candidate it removes itself, and clears nothing', () => {
    const { get, draw } = layout('Dof');
    get(0, 0).act();
    expect(draw()).toBe('.of');
  });

  test('it keeps a victim when another comes closer', () => {
    const { dementor, draw } = hunting('B....C', [0, 1], [0, 5]);
    dementor.act();
    expect(draw()).toBe('B.D..C');
  });

  test('it replaces a victim that has left the grid', () => {
    const { dementor, victim, get } = hunting('B....C', [0, 3], [0, 5]);
    victim.removeSelfFromGrid();
    dementor.act();
    expect(victimOf(dementor)).toBe(get(0, 0));
  });

  test('it replaces a victim that is on another grid', () => {
    const dementor = new Dementor(layout('C').get(0, 0));
    const { world, get } = layout('...B');
    world.add(at(0, 0), dementor);
    dementor.act();
    expect(victimOf(dementor)).toBe(get(0, 3));
  });

  test('a reborn Phoenix is still its victim', () => {
    const { dementor, victim, draw } = hunting('.Boooo.P', [0, 0], [0, 7]);
    victim.removeSelfFromGrid();
    expect(draw()).toBe('DBooooP.');
    dementor.act();
    expect(victimOf(dementor)).toBe(victim);
  });
});

describe('next to its victim', () => {
  test.each([
    [0, 1, 0],
    [0, 2, 45],
    [1, 2, 90],
    [2, 2, 135],
    [2, 1, 180],
    [2, 0, 225],
    [1, 0, 270],
    [0, 0, 315],
  ])('one at (%i, %i) turns white and stays, and it faces %i', (row, col, direction) => {
    const { dementor, victim, draw } = hunting('BBB B.B BBB', [1, 1], [row, col]);
    dementor.act();
    expect(victim.getColor().toString()).toBe('#ffffff');
    expect(draw()).toBe('BBB BDB BBB');
    expect(dementor.getDirection()).toBe(direction);
  });

  test('one that it only reaches with this move keeps its colour', () => {
    const { get, draw } = layout('D.B');
    get(0, 0).act();
    expect([draw(), get(0, 2).getColor()]).toEqual(['.DB', Color.RED]);
  });

  test('even a rock is never removed when it is the victim', () => {
    const { dementor, draw } = hunting('.o', [0, 0], [0, 1]);
    dementor.act();
    expect(draw()).toBe('Do');
  });
});

describe('clearing the way and advancing, in one turn', () => {
  test.each([
    ['a rock is removed', 'ooo. .o.C ooo.', 'ooo. .D.C ooo.'],
    ['a flower is removed', '.... .f.C ....', '.... .D.C ....'],
    ['another actor goes north first', '.... .B.C ....', '.B.. .D.C ....'],
    ['then north-east', '.o.. .B.C ....', '.oB. .D.C ....'],
    ['then east, although that is in the way', '.oo. .B.C ....', '.oo. .DBC ....'],
    ['and north-west last', '.oo. .BoC ooo.', 'Boo. .DoC ooo.'],
    ['a Phoenix is moved, not killed', '.... .P.C ....', '.P.. .D.C ....'],
    ['with no room nothing happens', 'ooo. .BoC ooo.', 'ooo. DBoC ooo.'],
  ])('%s', (_, before, after) => {
    const { dementor, draw } = hunting(before, [1, 0], [1, 3]);
    dementor.act();
    expect(draw()).toBe(after);
    expect(dementor.getDirection()).toBe(90);
  });

  test('it faces the victim from its new cell', () => {
    const { get, draw } = layout('D.. ..B');
    get(0, 0).act();
    expect([draw(), get(1, 1).getDirection()]).toEqual(['... .DB', 90]);
  });
});

describe('the moving phases', () => {
  test.each([
    ['the empty cell toward the victim', '...B', 3, [at(0, 1)]],
    ["the victim's own cell", '.B', 1, [at(0, 1)]],
    ['nothing when it is blocked', '.o.B', 3, []],
  ])('getMoveLocations gives %s', (_, drawing, victimCol, expected) => {
    expect(hunting(drawing, [0, 0], [0, victimCol]).dementor.getMoveLocations()).toEqual(expected);
  });

  test('selectMoveLocation gives the one location, or null, and draws nothing', () => {
    const { dementor } = hunting('...B', [0, 0], [0, 3]);
    const { state } = dementor.random;
    expect(dementor.selectMoveLocation([at(0, 1)])).toEqual(at(0, 1));
    expect(dementor.selectMoveLocation([])).toBeNull();
    expect(dementor.random.state).toBe(state);
  });

  test.each([null, at(0, 1)])('makeMove(%s) stays, and faces the victim', (location) => {
    const { dementor, draw } = hunting('.B', [0, 0], [0, 1]);
    dementor.makeMove(location);
    expect([draw(), dementor.getDirection()]).toEqual(['DB', 90]);
  });

  test('out of the grid they give null and do nothing', () => {
    const { dementor, draw } = hunting('..B', [0, 0], [0, 2]);
    dementor.removeSelfFromGrid();
    expect(dementor.getMoveLocations()).toBeNull();
    expect(dementor.selectMoveLocation([at(0, 1)])).toBeNull();
    dementor.makeMove(at(0, 1));
    expect([draw(), dementor.getDirection()]).toEqual(['..B', 0]);
  });
});
