import {
  FishStorage,
  HashMapStorage,
  HeapStorage,
  LinkedListStorage,
  MatrixStorage,
  VectorStorage,
} from '../../engine/fish/index.js';
import { subclassesOf, type UserClass } from '../kind.js';
import { kebabCase } from '../species.js';

/** The size is −1 by −1 when the environment is unbounded. */
type StorageClass = new (numRows: number, numCols: number) => FishStorage;

const builtIn = new Map<string, StorageClass>([
  ['matrix', MatrixStorage],
  ['vector', VectorStorage],
  ['linked-list', LinkedListStorage],
  ['heap', HeapStorage],
  ['hash-map', HashMapStorage],
]);

/** By their names in the `storage` setting. One named like a built-in class takes its place. */
export function usersStorages(classes: readonly UserClass[]): Map<string, StorageClass> {
  const storages = new Map<string, StorageClass>();
  for (const Class of subclassesOf(FishStorage, classes)) {
    const [name, namesake] = [...builtIn].find(([, { name }]) => name === Class.name) ?? [];
    if (Class !== namesake) storages.set(name ?? kebabCase(Class.name), Class as StorageClass);
  }
  return storages;
}

export function allStorages(classes: readonly UserClass[]): Map<string, StorageClass> {
  return new Map([...builtIn, ...usersStorages(classes)]);
}
