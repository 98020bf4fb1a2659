import { exportedClasses } from '../exported-classes.js';
import type { OnSeek, Program } from '../program.js';
import { Sources } from './sources.js';
import type { Translate } from './translate.js';

/** TypeScript and JavaScript files, with those that they import. */
export function scriptProgram(
  entries: readonly string[],
  translate: Translate,
  onSeek?: OnSeek,
): Program {
  const files = new Sources(translate, onSeek);
  for (const entry of entries) files.add(entry);
  return {
    get sources() {
      return new Map([...files.compiled].map(([file, { source }]) => [file, source]));
    },
    run: (registry) => exportedClasses(entries, files.run(entries, registry)),
    locate: (script, line, column) => files.compiled.get(script)?.locate(line, column),
    declaration: (className, member) =>
      [...files.compiled.values()].flatMap((file) => file.declaration(className, member) ?? [])[0],
  };
}
