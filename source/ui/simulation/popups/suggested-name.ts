import { parse } from 'node:path';
import { kebabCase } from '../../../formats/letter-case.js';

/** A file's name for a world with this title: `BugRunner.java` gives `bug-runner.gif`. */
export function suggestedName(title: string, extension: string): string {
  return kebabCase(parse(title).name).replace(/[^\p{L}\p{N}]+/gu, '-') + extension;
}
