// A language's maps and sets, so that they are shown by what they hold and not by how they work.
import type { Table } from '../../worlds/student-hooks.js';

type TableReader = (object: object) => Table | undefined;

const readers = new Set<TableReader>();

/** It must run none of students' code, and give undefined for any other object. */
export function addTableReader(reader: TableReader): void {
  readers.add(reader);
}

export function tableOf(object: object): Table | undefined {
  return [...readers].map((read) => read(object)).find(Boolean);
}
