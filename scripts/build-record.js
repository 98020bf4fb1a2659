// Which files the build was made from, so that the command can tell when it is out of date.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const RECORD = `${root}dist/built-from.json`;

const changedAt = (path) => statSync(root + path, { throwIfNoEntry: false })?.mtimeMs;

/** A file that was saved during the build may have missed it, so its time is left unknown. */
export function recordBuild(paths, startedAt) {
  const wasDuring = (at) => at > startedAt && at <= Date.now();
  const times = paths.map((path) => [path, wasDuring(changedAt(path)) ? 0 : changedAt(path)]);
  writeFileSync(RECORD, JSON.stringify(times));
}

/** A new file matters only once some older one imports it, so no folder need be read. */
export function isBuildCurrent() {
  try {
    return JSON.parse(readFileSync(RECORD, 'utf8')).every(([path, at]) => changedAt(path) === at);
  } catch {
    return false;
  }
}
