import type { Json } from '../../formats/scene.js';
import type { Criterion } from '../grade/grades.js';
import type { LabName } from '../labs/lab-names.js';
import type { Ignorable } from '../scenes/ignoring.js';

/** What a teacher asks of a class: read from a file, or built in. */
export interface Assignment {
  readonly title: string;
  /** The absolute path of a file or a folder. The built-in labs have none. */
  readonly solution: string | null;
  /** The files that students were given, and need not hand in. */
  readonly provided: readonly string[];
  readonly criteria: readonly AssignedCriterion[];
}

export type AssignedCriterion = SceneCriterion | CheckCriterion | LabCriterion;

interface WrittenCriterion extends Criterion {
  /** Begins a sentence about the criterion, or about its scene, with the file and line at fault. */
  cite(sentence: string, part?: 'scene'): string;
}

/** The class must do what the solution does in a scene. */
export interface SceneCriterion extends WrittenCriterion {
  readonly kind: 'scene';
  /** The content of a world file, which only the solution's classes can vouch for. */
  readonly world: Json;
  readonly steps: number;
  readonly ignored: readonly Ignorable[];
}

/** The class must pass `check`. */
export interface CheckCriterion extends WrittenCriterion {
  readonly kind: 'check';
  readonly args?: Json[];
}

/** The class must meet one requirement of a built-in lab. */
export interface LabCriterion extends Criterion {
  readonly kind: 'lab';
  readonly lab: LabName;
  /** Its place in the lab's list, or null for all that the list leaves to `check`. */
  readonly requirement: number | null;
}
