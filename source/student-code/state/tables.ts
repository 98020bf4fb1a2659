// A language's maps and sets, so that they are shown by what they hold and not by how they work.
import type { KeyedRows } from '../../worlds/student-hooks.js';

type TableReader = (object: object) => KeyedRows | undefined;

const readers = new Set<TableReader>();

/** It must run none of students' code, and give undefined for any other object. */
export function addTableReader(reader: TableReader): void {
  readers.add(reader);
}

export function tableOf(object: object): KeyedRows | undefined {
  return [...readers].map((read) => read(object)).find(Boolean);
}
