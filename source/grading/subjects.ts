// Which of a file's classes are checked, and against which lab.
import { readFileSync } from 'node:fs';
import { Critter } from '../engine/gridworld/index.js';
import { decodeText } from '../formats/decode-text.js';
import { isUsable } from '../student-code/check-exports.js';
import type { ExportedClass } from '../student-code/exported-classes.js';
import { StudentCode } from '../student-code/student-code.js';
import type { Translate } from '../student-code/translate.js';
import type { CheckJob } from './job.js';
import { dementorLab } from './labs/dementor-lab.js';
import type { Lab } from './labs/lab.js';
import { phoenixLab } from './labs/phoenix-lab.js';
import { wizardLab } from './labs/wizard-lab.js';

const LABS = [wizardLab, dementorLab, phoenixLab];
const ABSTRACT_CLASS = /^[\t ]*(?:export\s+(?:default\s+)?)?abstract\s+class\s+([\p{L}\w$]+)/gmu;
const PLAIN_CLASS = /^(?:public\s+)?class\s+([\p{L}\w$]+)\s+extends\s/mu;

type Class = ExportedClass['class'];

export interface Subject {
  readonly job: CheckJob;
  readonly code: StudentCode;
  readonly Class: Class;
  readonly lab?: Lab;
}

interface LoadedFile {
  readonly subjects: readonly Subject[];
  /** The real paths of the files that it imports. */
  readonly imports: readonly string[];
  /** A subclass with no `export` before it. */
  readonly unexported?: string;
}

export async function loadSubjects(job: CheckJob, translate?: Translate): Promise<LoadedFile> {
  const code = await StudentCode.load([job.file], { log: () => {} }, translate);
  const [entry] = code.entries;
  const source = decodeText(readFileSync(job.file), job.file);
  const abstractNames = [...source.matchAll(ABSTRACT_CLASS)].map(([, name]) => name);
  const classes = code.classes
    .filter(({ file }) => file === entry || !job.allFiles.includes(file))
    .filter((found) => isUsable(found) || labNamedFor(found.class))
    .map((found) => found.class)
    .filter(({ name }) => !abstractNames.includes(name));

  const lab = LABS.find(({ type }) => type === job.like);
  const answers = lab ? answersTo(lab, classes) : [];
  return {
    subjects: classes.map((Class) => ({
      job,
      code,
      Class,
      lab: answers.includes(Class) ? lab : labNamedFor(Class),
    })),
    imports: code.files.filter((file) => file !== entry),
    unexported: PLAIN_CLASS.exec(source)?.[1],
  };
}

function labNamedFor({ name }: Class): Lab | undefined {
  return LABS.find(({ BuiltIn }) => BuiltIn.name === name);
}

/** The classes that `--like` means, leaving out those that are plainly there to help. */
function answersTo(lab: Lab, classes: readonly Class[]): readonly Class[] {
  const named = classes.filter((Class) => labNamedFor(Class) === lab);
  const isBase = (Base: Class): boolean => classes.some((Class) => Class.prototype instanceof Base);
  const critters = classes.filter((Class) => Class.prototype instanceof Critter && !isBase(Class));
  return [named, critters].find((found) => found.length > 0) ?? classes;
}
