import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  BreedingFish,
  DarterFish,
  Environment,
  Fish,
  FishStorage,
  HashMapStorage,
  HeapStorage,
  LinkedListStorage,
  MatrixStorage,
  Simulation,
  SlowFish,
  VectorStorage,
} from '../../../source/engine/fish/index.js';
import { at, pond } from '../../support/fish.js';

/** As a student might write one: it lists backward, and answers undefined for an empty cell. */
class PlainStorage extends FishStorage {
  school = [];
  get(position) {
    return this.school.find((fish) => fish.position.equals(position));
  }
  put(fish) {
    this.school.unshift(fish);
  }
  remove(position) {
    this.school = this.school.filter((fish) => !fish.position.equals(position));
  }
  all() {
    return this.school;
  }
}

const OTHERS = [VectorStorage, LinkedListStorage, HeapStorage, HashMapStorage, PlainStorage];

test('every storage gives the identical run', () => {
  const side = fc.integer({ min: 1, max: 7 });
  const setup = fc.record({
    rows: side,
    cols: side,
    isBounded: fc.boolean(),
    fish: fc.array(
      fc.tuple(fc.nat(6), fc.nat(6), fc.constantFrom(BreedingFish, DarterFish, SlowFish)),
      { maxLength: 25, size: 'max' },
    ),
    seed: fc.integer(),
    rules: fc.constantFrom('classic', 'breeding'),
    order: fc.constantFrom('row-major', 'id'),
    neighbors: fc.constantFrom(4, 8),
  });

  function history({ rows, cols, isBounded, fish, ...settings }, Storage) {
    const options = { ...settings, storage: Storage && new Storage() };
    const environment = isBounded
      ? new Environment(rows, cols, options)
      : Environment.unbounded(options);
    for (const [row, col, Breeder] of fish) {
      const Class = settings.rules === 'classic' ? Fish : Breeder;
      if (environment.isEmpty(at(row, col))) environment.addFish(at(row, col), new Class());
    }
    return Array.from({ length: 6 }, () => {
      new Simulation().step(environment);
      return `${environment.allFish()} ${environment.random.state}`;
    });
  }

  fc.assert(
    fc.property(setup, (world) => {
      const expected = history(world, undefined);
      for (const Storage of OTHERS) expect(history(world, Storage), Storage.name).toEqual(expected);
    }),
  );
});

describe('elements examined, with fish in columns 0, 2, 4 … 12 of a 2×20 environment', () => {
  const cells = [0, 2, 4, 6, 8, 10, 12].map((col) => [0, col]);
  const operations = [
    (storage) => storage.get(at(0, 0)),
    (storage) => storage.get(at(0, 12)),
    (storage) => storage.get(at(0, 3)),
    (storage) => storage.get(at(1, 0)),
    (storage) => storage.all(),
  ];

  // Added in this order, the heap is 0 over (2 over 6, 8) and (4 over 10, 12). Looking for 3 it
  // sees 0, 2, 6, 8 and 4, and skips what lies under 4. The list stops at 4, its third fish.
  test.each([
    [MatrixStorage, [1, 1, 1, 1, 40]],
    [HashMapStorage, [1, 1, 1, 1, 7]],
    [VectorStorage, [1, 7, 7, 7, 7]],
    [LinkedListStorage, [1, 7, 3, 7, 7]],
    [HeapStorage, [1, 7, 5, 7, 7]],
  ])('$name: the first fish, the last, an early gap, a late gap, and all', (Storage, expected) => {
    const { storage } = pond(2, 20, cells, { storage: new Storage(2, 20) }).environment;
    const costs = operations.map((operate) => {
      const before = storage.examined;
      operate(storage);
      return storage.examined - before;
    });
    expect(costs).toEqual(expected);
  });

  test('a lone fish costs a matrix every cell, four neighbours and four looks to move', () => {
    const { environment } = pond(3, 3, [[1, 1]]);
    const before = environment.storage.examined;
    new Simulation().step(environment);
    expect(environment.storage.examined - before).toBe(9 + 4 + 4);
  });
});
