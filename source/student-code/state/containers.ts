// The kinds of object that hold something beside their fields, each under its tag in a saved world.
import { Color } from '../../engine/core/color.js';
import { Random } from '../../engine/core/random.js';
import { Position } from '../../engine/fish/position.js';
import { BuiltInGrid } from '../../engine/gridworld/built-in-grid.js';
import { BoundedGrid, Grid, Location, UnboundedGrid } from '../../engine/gridworld/index.js';
import type { Json } from '../../formats/scene.js';
import { colorFromHex, hexOf } from '../../worlds/actor-fields.js';

/** Stands for an element that an array was never given. */
export const HOLE = Symbol('hole');

export interface Container<Type = never> {
  readonly tag: string;
  /** The properties that hold its items. */
  readonly properties?: readonly string[];
  itemsOf(object: Type): unknown[];
  /** What its constructor takes, from its saved items. */
  argumentsFor(items: readonly Json[]): unknown[];
  fill?(object: Type, items: readonly unknown[]): void;
}

const array: Container<unknown[]> = {
  tag: 'array',
  properties: ['length'],
  itemsOf: (list) => Array.from({ length: list.length }, (_, at) => (at in list ? list[at] : HOLE)),
  argumentsFor: () => [],
  fill(list, items) {
    list.length = 0;
    for (const [index, item] of items.entries()) if (item !== HOLE) list[index] = item;
    list.length = items.length;
  },
};

/** Keys and values alternate. */
const map: Container<Map<unknown, unknown>> = {
  tag: 'map',
  itemsOf: (table) => [...Map.prototype.entries.call(table)].flat(),
  argumentsFor: () => [],
  fill(table, items) {
    Map.prototype.clear.call(table);
    for (let index = 0; index < items.length; index += 2) {
      Map.prototype.set.call(table, items[index], items[index + 1]);
    }
  },
};

const set: Container<Set<unknown>> = {
  tag: 'set',
  itemsOf: (members) => [...Set.prototype.values.call(members)],
  argumentsFor: () => [],
  fill(members, items) {
    Set.prototype.clear.call(members);
    for (const item of items) Set.prototype.add.call(members, item);
  },
};

const date: Container<Date> = {
  tag: 'date',
  itemsOf: (moment) => [Date.prototype.getTime.call(moment)],
  argumentsFor: () => [],
  fill: (moment, [time]) => void Date.prototype.setTime.call(moment, Number(time)),
};

const regexp: Container<RegExp> = {
  tag: 'regexp',
  itemsOf: ({ source, flags }) => [source, flags],
  argumentsFor: (items) => [...items],
};

const random: Container<Random> = {
  tag: 'random',
  itemsOf: (generator) => [Reflect.get(Random.prototype, 'state', generator)],
  argumentsFor: () => [0],
  fill: (generator, [state]) => void Reflect.set(Random.prototype, 'state', state, generator),
};

const color: Container<Color> = {
  tag: 'color',
  properties: ['rgb'],
  itemsOf: ({ rgb }) => [hexOf(rgb)],
  argumentsFor: ([hex]) => [colorFromHex(String(hex))?.rgb],
  fill: (shade, [hex]) => void Reflect.set(shade, 'rgb', colorFromHex(String(hex))?.rgb),
};

function cell(tag: string): Container<Location> {
  return {
    tag,
    properties: ['row', 'col'],
    itemsOf: ({ row, col }) => [row, col],
    argumentsFor: () => [0, 0],
    fill: (place, [row, col]) => void Object.assign(place, { row, col }),
  };
}

/** A grid that is not the world's, such as one to which a student's grid hands its work. */
function grid(tag: string, base: Grid<unknown>): Container<BuiltInGrid<unknown>> {
  return {
    tag,
    itemsOf: (self) => [
      base.getNumRows.call(self),
      base.getNumCols.call(self),
      self.nextId,
      Grid.generatorOf(self),
      ...BuiltInGrid.storedCells(self).flatMap((at) => [at.row, at.col, base.get.call(self, at)]),
    ],
    argumentsFor: ([rows, cols]) => [rows, cols],
    fill(self, [_rows, _cols, nextId, generator, ...cells]) {
      self.nextId = nextId as number;
      if (generator instanceof Random) self.random = generator;
      for (let index = 0; index < cells.length; index += 3) {
        const at = new Location(cells[index] as number, cells[index + 1] as number);
        base.put.call(self, at, cells[index + 2]);
      }
    },
  };
}

function numbers({ name }: { name: string }): Container<Float64Array> {
  return {
    tag: name,
    itemsOf: (list) => Array.from(list),
    argumentsFor: ({ length }) => [length],
    fill: (list, items) => list.set(items as number[]),
  };
}

const TYPED_ARRAYS = [
  ...[Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array],
  ...[Int32Array, Uint32Array, Float32Array, Float64Array],
];

export const CONTAINERS = new Map<unknown, Container>([
  [Array, array],
  [Map, map],
  [Set, set],
  [Date, date],
  [RegExp, regexp],
  [Random, random],
  [Color, color],
  [Location, cell('location')],
  [Position, cell('position')],
  [BoundedGrid, grid('boundedGrid', BoundedGrid.prototype)],
  [UnboundedGrid, grid('unboundedGrid', UnboundedGrid.prototype)],
  ...TYPED_ARRAYS.map((Class) => [Class, numbers(Class)] as const),
]);
