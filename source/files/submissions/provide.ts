import { writeFileSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { codeOf, mentions, textOf } from '../declared-classes.js';
import { isJava } from '../paths.js';
import type { Workspace } from './workspace.js';

const PACKAGE = /^\s*(package\s[^;]+;)/;

/** Puts each of the teacher's files that the student lacks beside their code in its language. */
export function provide(
  provided: readonly string[],
  own: readonly string[],
  workspace: Workspace,
): void {
  const lacking = provided.filter(
    (file) => !own.some((other) => basename(other) === basename(file)),
  );
  const users = own.filter((file) => lacking.some((other) => mentions(file, parse(other).name)));
  for (const file of lacking) {
    const folders = own.filter((other) => isJava(other) === isJava(file)).map(dirname);
    for (const folder of new Set(folders)) {
      const copy = join(folder, basename(file));
      workspace.copy(file, copy);
      const user = users.find((other) => dirname(other) === folder);
      if (user && isJava(file)) joinPackage(copy, user);
    }
  }
}

/** A class in a package cannot use one that is in none, so the student must have moved it into theirs. */
function joinPackage(copy: string, user: string): void {
  const line = PACKAGE.exec(codeOf(user))?.[1];
  if (line && !PACKAGE.test(codeOf(copy))) writeFileSync(copy, `${line} ${textOf(copy)}`);
}
