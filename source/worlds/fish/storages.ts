import {
  FishStorage,
  HashMapStorage,
  HeapStorage,
  LinkedListStorage,
  MatrixStorage,
  VectorStorage,
} from '../../engine/fish/index.js';
import { kebabCase } from '../../formats/letter-case.js';
import type { StudentClass } from '../student-class.js';
import { subclassesOf } from '../student-class.js';

/** The size is −1 by −1 when the environment is unbounded. */
type StorageClass = new (numRows: number, numCols: number) => FishStorage;

const builtIn = new Map<string, StorageClass>([
  ['matrix', MatrixStorage],
  ['vector', VectorStorage],
  ['linked-list', LinkedListStorage],
  ['heap', HeapStorage],
  ['hash-map', HashMapStorage],
]);

/** A class's name in the `storage` setting. One named like a built-in class takes its place. */
export function storageName(className: string): string {
  return [...builtIn].find(([, { name }]) => name === className)?.[0] ?? kebabCase(className);
}

export function studentStorages(classes: readonly StudentClass[]): Map<string, StorageClass> {
  const storages = subclassesOf(FishStorage, classes) as StorageClass[];
  return new Map(storages.map((Class) => [storageName(Class.name), Class]));
}

export function allStorages(classes: readonly StudentClass[]): Map<string, StorageClass> {
  return new Map([...builtIn, ...studentStorages(classes)]);
}
