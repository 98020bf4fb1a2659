import type { Environment, Fish } from '../../engine/fish/index.js';
import { HashMapStorage } from '../../engine/fish/storage/hash-map-storage.js';
import { MatrixStorage } from '../../engine/fish/storage/matrix-storage.js';

class StandIn extends HashMapStorage {
  readonly arrivals: Fish[] = [];

  override put(fish: Fish): void {
    super.put(fish);
    this.arrivals.push(fish);
  }
}

/**
 * Lets `addAll` add fish to an empty environment. A slow storage would be searched from end to end
 * for each of them, so a quick one stands in for it meanwhile.
 */
export function stock(environment: Environment, addAll: () => void): void {
  const { storage } = environment;
  if (storage instanceof MatrixStorage || storage instanceof HashMapStorage) {
    addAll();
    return;
  }
  const standIn = new StandIn();
  Object.assign(environment, { storage: standIn });
  try {
    addAll();
  } finally {
    Object.assign(environment, { storage });
    storage.putAll(standIn.arrivals);
  }
}
