// Loading the compiler would be half the cost of a checking process. So the parent, which loads it
// once, translates each file ahead. It runs none of the code.
import { realpathSync } from 'node:fs';
import { isJava } from '../../files/paths.js';
import { Sources } from '../../student-code/script/sources.js';
import { type Translate, translate } from '../../student-code/script/translate.js';

/** A longer file is left to its own process, where the limits apply. */
const LONGEST_SOURCE = 100_000;

export interface Translation {
  readonly file: string;
  readonly source: string;
  readonly output: string;
}

/** The files and those that they import, as far as they can be translated. */
export function translateAhead(paths: readonly string[]): Translation[] {
  const translations: Translation[] = [];
  const sources = new Sources((source, file) => {
    if (source.length > LONGEST_SOURCE) return '';
    const output = translate(source, file);
    translations.push({ file, source, output });
    return output;
  });
  for (const path of new Set(paths.filter((path) => !isJava(path)))) {
    try {
      sources.add(realpathSync(path));
    } catch {
      // The checking process will meet the same fault, and report it.
    }
  }
  return translations;
}

export function reusing(translations: readonly Translation[]): Translate {
  return (source, file) =>
    translations.find((known) => known.file === file && known.source === source)?.output ??
    translate(source, file);
}
