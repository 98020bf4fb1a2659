import { describe, expect, test } from 'vitest';
import { Bug, Color, Critter, Flower, Rock } from '../../../source/engine/gridworld/index.js';
import { at, layout } from '../../support/gridworld.js';
import { expectEvenOdds } from '../../support/odds.js';

function castSpell(wizard) {
  wizard.processActors(wizard.getActors());
}

describe('transmuting', () => {
  test('it gets its eight neighbours, clockwise from north', () => {
    const { get } = layout('Bo.o .Wf. C..B');
    expect(
      get(1, 1)
        .getActors()
        .map(({ location }) => location),
    ).toEqual([at(0, 1), at(1, 2), at(2, 0), at(0, 0)]);
  });

  test.each([
    ['B', Flower],
    ['X', Flower],
    ['C', Rock],
    ['M', Rock],
    ['K', Rock],
    ['D', Rock],
    ['o', Bug],
    ['f', Critter],
  ])('%s becomes the plain base type, with its colour, direction and cell', (letter, Product) => {
    const { get } = layout(`W${letter}`);
    const original = get(0, 1);
    original.setColor(Color.GREEN);
    original.setDirection(100);
    castSpell(get(0, 0));
    expect(get(0, 1).constructor).toBe(Product);
    expect(get(0, 1).getColor()).toBe(Color.GREEN);
    expect(get(0, 1).getDirection()).toBe(100);
    expect(original.getGrid()).toBeNull();
  });

  test('a null colour is copied as it is', () => {
    const { get } = layout('WD');
    castSpell(get(0, 0));
    expect(get(0, 1).getColor()).toBeNull();
  });

  test('each neighbour is transmuted once, and nobody further away', () => {
    const { get, draw } = layout('BCoB fWBo oCfC');
    castSpell(get(1, 1));
    expect(draw()).toBe('foBB CWfo BoCC');
  });

  test('wizards and plain actors are left alone, and not eaten', () => {
    const { get, grid } = layout('WWA');
    const before = grid.getActors();
    get(0, 1).act();
    for (const [col, actor] of before.entries()) expect(get(0, col)).toBe(actor);
  });

  test('a Phoenix leaves a rock, and is reborn elsewhere', () => {
    const { get, draw } = layout('WP.');
    const phoenix = get(0, 1);
    castSpell(get(0, 0));
    expect(draw()).toBe('WoP');
    expect(get(0, 2)).toBe(phoenix);
  });

  test('a Phoenix reborn next to it is not struck twice', () => {
    const { get, draw } = layout('.WP');
    castSpell(get(0, 1));
    expect(draw()).toBe('PWo');
  });
});

describe('teleporting', () => {
  test('on a bounded grid it may go to every empty cell', () => {
    const { get } = layout('W.o ... .o.');
    expect(get(0, 0).getMoveLocations()).toEqual([
      at(0, 1),
      at(1, 0),
      at(1, 1),
      at(1, 2),
      at(2, 0),
      at(2, 2),
    ]);
  });

  test('each is as likely as the next', () => {
    expectEvenOdds([at(0, 1), at(0, 2), at(0, 8)], (seed) => {
      const wizard = layout('W..ooooo.', { seed }).get(0, 0);
      wizard.act();
      return wizard.location;
    });
  });

  test('it keeps its direction', () => {
    const wizard = layout('W.').get(0, 0);
    wizard.setDirection(200);
    wizard.act();
    expect([wizard.location, wizard.getDirection()]).toEqual([at(0, 1), 200]);
  });

  test('on an unbounded grid it reaches 5 rows and 5 columns, inclusive', () => {
    const cells = layout('W..o', { isBounded: false }).get(0, 0).getMoveLocations();
    expect(new Set(cells.map(String)).size).toBe(11 * 11 - 2);
    expect(cells.every(({ row, col }) => Math.abs(row) <= 5 && Math.abs(col) <= 5)).toBe(true);
    expect(cells).not.toContainEqual(at(0, 0));
    expect(cells).not.toContainEqual(at(0, 3));
  });

  test('with no empty cell it stays', () => {
    const { world, draw } = layout('W');
    world.step();
    expect(draw()).toBe('W');
  });
});
