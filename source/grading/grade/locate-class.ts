// Finds the file that holds a class, among all that a student handed in.
import { basename, dirname, relative, sep } from 'node:path';
import {
  type DeclaredClass,
  declaredClasses,
  isNamedFor,
  textOf,
} from '../../files/declared-classes.js';
import type { Submission } from '../../files/submissions/find-submissions.js';
import { isTooling } from '../../files/submissions/folder.js';
import { aFewOf } from '../../formats/wording.js';
import { isNearMiss } from '../near-miss.js';

/** Where a tool's output, or an older try, is kept. */
const LEFT_OVER = /(^|[^a-z])(dist|build|out|bin|target|old|backup|copy|earlier)([^a-z]|$)/i;

type Work = Pick<Submission, 'folder' | 'files' | 'skipped' | 'errors'>;

/** The classes of one student, or of a solution. */
export class ClassIndex {
  readonly declared: readonly DeclaredClass[];
  readonly #work: Work;

  constructor(work: Work) {
    this.#work = work;
    this.declared = work.files.flatMap(declaredClasses);
  }

  /** Of several, one beside the file that uses it is the one that the code will find. */
  fileOf(className: string, user?: string): string | undefined {
    const candidates = this.#candidates(className);
    return candidates.find((file) => user && dirname(file) === dirname(user)) ?? candidates[0];
  }

  /** For the teacher, if there was a choice to make. */
  noteOn(className: string): string | undefined {
    const [chosen, ...others] = this.#candidates(className);
    if (chosen === undefined) return undefined;
    const rivals = others.filter((file) => textOf(file) !== textOf(chosen)).map(this.#shown);
    if (rivals.length === 0) return undefined;
    return `${className} was graded from ${this.#shown(chosen)}, and not from ${aFewOf(rivals)}.`;
  }

  whyMissing(className: string): string {
    const { files, skipped, errors } = this.#work;
    const near = this.declared.find(({ name }) => isNearMiss(name, className));
    if (near) {
      return `There is no class ${className}; ${this.#shown(near.file)} has ${near.name}, so rename that.`;
    }
    if (errors.length > 0) return `There is no class ${className} to grade. ${errors[0]}`;
    const others = skipped.filter((path) => !isTooling(path)).map((path) => basename(path));
    if (files.length === 0 && others.length === 0)
      return `There is no class ${className}: the submission is empty.`;
    if (files.length === 0) {
      return `There is no class ${className}: the submission has no Java, TypeScript or JavaScript, only ${aFewOf(others)}.`;
    }
    const names = [...new Set(this.declared.map(({ name }) => name))];
    if (names.length > 0) return `There is no class ${className}, only ${aFewOf(names)}.`;
    return `There is no class ${className} in ${aFewOf(files.map(this.#shown))}.`;
  }

  /** The likeliest first. A file with no class that can be seen may still be the one, if it has the name. */
  #candidates(className: string): string[] {
    const declaring = this.declared
      .filter(({ name }) => name === className)
      .map(({ file }) => file);
    const isBlank = (file: string): boolean => !this.declared.some((other) => other.file === file);
    const named = this.#work.files.filter((file) => isNamedFor(file, className) && isBlank(file));
    const doubtsAbout = (file: string): number =>
      (LEFT_OVER.test(this.#shown(file)) ? 1000 : 0) +
      (isNamedFor(file, className) ? 0 : 100) +
      (/\.[cm]?js$/i.test(file) ? 0.5 : 0) +
      file.split(sep).length;
    return [...new Set(declaring.length > 0 ? declaring : named)].sort(
      (a, b) => doubtsAbout(a) - doubtsAbout(b),
    );
  }

  readonly #shown = (file: string): string =>
    relative(this.#work.folder, file).replaceAll(sep, '/');
}
