// What a grading process is asked to do, and what it answers. It is all plain data.
import type { Json } from '../../formats/scene.js';
import type { Problem } from '../check/problem.js';
import type { LabName } from '../labs/lab-names.js';
import type { Ignorable } from '../scenes/ignoring.js';
import type { Reference } from '../scenes/reference.js';
import type { ClassInFile, Failure } from './grades.js';

export type GradingTask = LearnTask | RelearnTask | SceneTask | CheckTask | RequirementTask;

interface LoadingTask {
  /** The class under test, then any others that its scene needs. */
  readonly classes: readonly [ClassInFile, ...ClassInFile[]];
}

/** Find what the solution does in a scene. */
export interface LearnTask extends LoadingTask {
  readonly kind: 'learn';
  readonly world: Json;
  readonly steps: number;
  readonly ignored: readonly Ignorable[];
}

/** Look longer for the solution's rare outcomes. */
interface RelearnTask extends LoadingTask {
  readonly kind: 'relearn';
  readonly reference: Reference;
}

export interface SceneTask extends LoadingTask {
  readonly kind: 'scene';
  readonly reference: Reference;
  /** The solution's, for the replay. */
  readonly solution: readonly ClassInFile[];
}

export interface CheckTask extends LoadingTask {
  readonly kind: 'check';
  readonly args?: Json[];
  /** The solution's, for the replay. A built-in lab has none. */
  readonly solution: readonly ClassInFile[];
}

/** It follows the check of its class, and has nothing to do if that was passed. */
interface RequirementTask extends LoadingTask {
  readonly kind: 'requirement';
  readonly lab: LabName;
  readonly requirement: number;
}

export interface TaskResult {
  readonly failure?: Failure;
  /** What a check found, in all. */
  readonly problems?: readonly Problem[];
  /** What was learned of the solution. */
  readonly reference?: Reference;
  /** The fault is in the teacher's scene, and not in a class. */
  readonly isBadScene?: boolean;
  /** The failure is too rare to tell from chance, so it stands only as a suspicion. */
  readonly isInDoubt?: boolean;
}
