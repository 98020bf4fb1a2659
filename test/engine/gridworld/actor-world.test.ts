import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  Actor,
  ActorWorld,
  BoundedGrid,
  Bug,
  Rock,
  UnboundedGrid,
} from '../../../source/engine/gridworld/index.js';
import { actorClasses, at, layout } from '../../support/gridworld.js';

describe('a step', () => {
  /** Each script runs on the turn of the actor in that column. Returns who acted, in order. */
  function turnsOf(scripts) {
    const { world, grid } = layout('.....');
    const turns = [];
    const named = (name, script) =>
      Object.assign(new Actor(), {
        act() {
          turns.push(name);
          script?.({ ...actors, grid, named });
        },
      });
    const actors = { c: named('c', scripts.c), a: named('a', scripts.a), b: named('b', scripts.b) };
    for (const [name, actor] of Object.entries(actors))
      world.add(at(0, 'abc'.indexOf(name)), actor);
    world.step();
    return turns.join('');
  }

  test('goes in row-major order, not in the order of adding', () => {
    expect(turnsOf({})).toBe('abc');
  });

  test('gives one turn to an actor that moves on ahead', () => {
    expect(turnsOf({ a: ({ a }) => a.moveTo(at(0, 4)) })).toBe('abc');
  });

  test('skips an actor that was removed', () => {
    expect(turnsOf({ a: ({ b }) => b.removeSelfFromGrid() })).toBe('ac');
  });

  test('lets a newcomer wait', () => {
    expect(turnsOf({ a: ({ grid, named }) => named('d').putSelfInGrid(grid, at(0, 4)) })).toBe(
      'abc',
    );
  });

  test('gives one turn to an actor that was removed and put back', () => {
    const a = ({ b, grid }) => {
      b.removeSelfFromGrid();
      b.putSelfInGrid(grid, at(0, 4));
    };
    expect(turnsOf({ a })).toBe('abc');
  });
});

describe('ActorWorld', () => {
  test('adds, removes and draws', () => {
    const grid = new BoundedGrid(2, 2);
    const world = new ActorWorld(grid, 1);
    const bug = new Bug();
    world.add(at(1, 0), bug);
    world.step();
    expect(world.getGrid()).toBe(grid);
    expect(world.toString()).toBe('B ·\n✿ ·');
    expect(world.remove(at(0, 0))).toBe(bug);
    expect(world.remove(at(0, 0))).toBeNull();
  });

  test('adds at an empty cell, and says when there is none', () => {
    const { world, draw } = layout('oo.o');
    world.add(new Bug());
    expect(draw()).toBe('ooBo');
    expect(() => world.add(new Rock())).toThrow('The grid is full');
  });

  test('draws the part of an unbounded grid that is in use', () => {
    const world = new ActorWorld(new UnboundedGrid());
    expect(world.toString()).toBe('');
    world.add(at(-5, -1), new Bug());
    world.add(at(-4, 1), new Rock());
    expect(world.toString()).toBe('B · ·\n· · ●');
  });

  test('the same seed gives the same run, and another seed another', () => {
    const run = (seed) => {
      const { world, draw } = layout('C...W. ..B... .P..M. K....o', { seed });
      for (let step = 0; step < 10; step++) world.step();
      return draw();
    };
    expect(run(-7)).toBe(run(-7));
    expect(run(-7)).not.toBe(run(8));
  });
});

test('any mix of actors runs on any grid, and every actor and its cell agree', () => {
  const side = fc.integer({ min: 1, max: 6 });
  const actorTypes = fc.array(fc.tuple(fc.constantFrom(...actorClasses), fc.nat(35), fc.nat(359)), {
    maxLength: 50,
    size: 'max',
  });
  const property = fc.property(
    side,
    side,
    fc.boolean(),
    actorTypes,
    fc.integer(),
    (rows, cols, isBounded, members, seed) => {
      const grid = isBounded ? new BoundedGrid(rows, cols) : new UnboundedGrid();
      const world = new ActorWorld(grid, seed);
      const everyone = new Set();
      for (const [Class, cell, direction] of members) {
        const actor = new Class();
        actor.setDirection(direction);
        world.add(at(cell % rows, Math.floor(cell / rows) % cols), actor);
        everyone.add(actor);
      }
      for (let step = 0; step < 25; step++) {
        world.step();
        const listed = grid.getActors();
        for (const actor of listed) everyone.add(actor);
        const present = [...everyone].filter((actor) => actor.getGrid() !== null);
        expect(present.length).toBe(listed.length);
        expect(grid.population).toBe(listed.length);
        expect(present.every((actor) => grid.get(actor.location) === actor)).toBe(true);
        expect([...everyone].filter((actor) => actor.getLocation() !== null).length).toBe(
          listed.length,
        );
      }
    },
  );
  fc.assert(property, { numRuns: 400 });
});

test('arguments of the wrong kind are named', () => {
  expect(() => new ActorWorld(3, 3)).toThrow('needs a grid');
  expect(() => new ActorWorld().add(Bug)).toThrow('add takes an actor');
  expect(() => new ActorWorld().add(new Bug(), at(0, 0))).toThrow('add takes an actor');
});
