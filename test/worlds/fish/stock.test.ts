import { expect, test } from 'vitest';
import { Environment, Position } from '../../../source/engine/fish/index.js';
import { HeapStorage } from '../../../source/engine/fish/storage/heap-storage.js';
import { LinkedListStorage } from '../../../source/engine/fish/storage/linked-list-storage.js';
import { VectorStorage } from '../../../source/engine/fish/storage/vector-storage.js';
import { stock } from '../../../source/worlds/fish/stock.js';

const FISH = 500;

test.each([VectorStorage, LinkedListStorage, HeapStorage])(
  'stocking fills %o as adding does, with a few looks for each fish',
  (Storage) => {
    const [plain, stocked] = [0, 1].map(() => new Environment(1, FISH, { storage: new Storage() }));
    const addTo = (environment) => {
      for (let n = 0; n < FISH; n++) environment.addFish(new Position(0, (n * 37) % FISH));
    };
    addTo(plain);
    stock(stocked, () => addTo(stocked));
    expect(stocked.storage).toBeInstanceOf(Storage);
    expect(stocked.storage.examined).toBeLessThan(3 * FISH);
    expect(stocked.storage.all().map(String)).toEqual(plain.storage.all().map(String));
  },
);
