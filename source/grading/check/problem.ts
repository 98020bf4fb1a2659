import { PopulationLimitError } from '../../engine/core/limits.js';
import { InputError } from '../../formats/input-error.js';
import type { Scene } from '../../formats/scene.js';
import {
  errorLines,
  type FaultKind,
  StudentCodeError,
} from '../../student-code/student-code-error.js';
import type { ClassInFile, Replay } from '../grade/grades.js';

type ProblemKind = FaultKind | 'memory' | 'behaviour';

export interface Problem {
  readonly kind: ProblemKind;
  readonly method: string | null;
  /** The sentence, then any lines that show it: the user's code, or a picture. */
  readonly lines: readonly string[];
  /** The arguments of a command that shows it again. */
  readonly reproduce: readonly string[];
  readonly moment?: ProblemScene;
}

/** A world in which a problem can be watched, and the turn that shows it. */
export interface ProblemScene extends Pick<Replay, 'step' | 'actorId'> {
  readonly scene: Scene;
}

/** Both sides play the same scene. */
export function replayOf(
  { scene, ...turn }: ProblemScene,
  classes: readonly ClassInFile[],
  solution: readonly ClassInFile[],
): Replay {
  return { student: { scene, classes }, solution: { scene, classes: solution }, ...turn };
}

export interface Findings {
  readonly problems: readonly Problem[];
  /** Advice, which fails nobody. */
  readonly warnings: readonly Problem[];
}

export const NOTHING_WRONG: Findings = { problems: [], warnings: [] };

export function failing(problem: Problem): Findings {
  return { problems: [problem], warnings: [] };
}

/** The problem as a warning, with the reason that it is no more. */
export function excused(problem: Problem, excuse: string): Problem {
  const [sentence, ...details] = problem.lines;
  return { ...problem, lines: [`${sentence} ${excuse}`, ...details] };
}

/** What a guard threw, as a problem. */
export function problemFrom(error: unknown, reproduce: readonly string[]): Problem {
  const lines = errorLines(error);
  if (error instanceof StudentCodeError) {
    const method = error.place.method?.split('.').at(-1) ?? null;
    return { kind: error.kind, method, lines, reproduce };
  }
  return { kind: kindOfError(error), method: null, lines, reproduce };
}

function kindOfError(error: unknown): ProblemKind {
  if (error instanceof InputError) return 'load';
  return error instanceof PopulationLimitError ? 'memory' : 'exception';
}
