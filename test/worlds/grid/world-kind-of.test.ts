import { expect, test } from 'vitest';
import { compareRowMajor, isSameCell } from '../../../source/engine/core/geometry.js';
import { colorField } from '../../../source/worlds/actor-fields.js';
import { ActorTypes } from '../../../source/worlds/grid/actor-types.js';
import { worldKindOf } from '../../../source/worlds/grid/world-kind-of.js';

/** Has a colour but no heading, unlike any built-in actor. */
class Moth {
  act() {
    this.adapter.observer?.willChange(this);
    this.col += 1 + this.adapter.random.int(3);
  }
}

function sky({ random }) {
  const moths = new Set();
  return {
    random,
    nextId: 1,
    get population() {
      return moths.size;
    },
    list: () => [...moths].sort(compareRowMajor),
    at: (cell) => [...moths].find((moth) => isSameCell(moth, cell)) ?? null,
    look({ id, row, col, color }, actorType) {
      const rgb = color?.rgb ?? null;
      return { id, row, col, actorType, glyph: actorType.glyph, direction: null, color: rgb };
    },
    step(giveTurn) {
      for (const moth of this.list()) giveTurn(moth);
    },
    observe(observer) {
      this.observer = observer;
    },
    add(moth, { row, col }) {
      moths.add(Object.assign(moth, { id: this.nextId++, row, col, adapter: this }));
    },
    erase: (moth) => moths.delete(moth),
    setColor: (moth, color) => Object.assign(moth, { color }),
  };
}

const builtInTypes = [
  { type: 'moth', Class: Moth, color: 0xffffff, fields: { color: colorField } },
];
const gridKind = {
  kind: 'sky',
  verbs: { added: 'laid', left: 'died' },
  settings: () => [],
  actorTypes: (_, classes) => new ActorTypes(Moth, builtInTypes, classes),
  adapter: sky,
};
const create = (scene) => worldKindOf(gridKind, []).create(scene, []);
const actors = [{ type: 'moth', row: 0, col: 0, color: '#ff00ff' }];
const scene = { kind: 'sky', size: null, seed: 1, settings: {}, actors, add: [], step: 0 };

test('the least that a new kind can supply goes on from a snapshot exactly', () => {
  const world = create(scene);
  world.step();
  const copy = create(world.snapshot());
  world.step();
  copy.step();
  expect(copy.find(1).color).toBe(0xff00ff);
  expect(copy.snapshot()).toEqual(world.snapshot());
});

test('with no plan of its turn, an actor is explained by what act changes', () => {
  expect(create(scene).explain(1)).toMatchObject([
    { method: 'Moth.act', summary: expect.stringContaining('Moth #1 moved from (0, 0)') },
  ]);
});
