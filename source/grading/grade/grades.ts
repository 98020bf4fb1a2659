// The result of grading a class, as plain data.
import type { Scene } from '../../formats/scene.js';
import { type Boards, drawBoards } from '../boards/picture.js';

export interface Grades {
  readonly title: string;
  readonly criteria: readonly Criterion[];
  readonly outOf: number;
  /** In the order of their names. */
  readonly students: readonly StudentGrade[];
}

/** One thing that earns points. */
export interface Criterion {
  readonly className: string;
  readonly name: string;
  readonly points: number;
}

export interface StudentGrade {
  readonly submission: string;
  /** The number by which Canvas or Moodle knows the student. */
  readonly id: string | null;
  readonly isLate: boolean;
  readonly score: number;
  /** One for each criterion, in their order: null where its points were earned. */
  readonly failures: readonly (Failure | null)[];
  /** Sentences for the teacher, such as which of two files was graded. */
  readonly notes: readonly string[];
}

/** Why a criterion's points were not earned. */
export interface Failure {
  /** The sentence, then any lines that show it: the student's code, or a caption. */
  readonly lines: readonly string[];
  readonly boards?: Boards;
  /** Whether the class is missing or does not load, so that none of it ran. */
  readonly isUnloaded?: boolean;
  /** Missing when there is nothing to watch, as for a class that does not load. */
  readonly replay?: Replay;
}

/** Two runs that begin at step 0 with the same actors, under the same ids. */
export interface Replay {
  readonly student: ReplaySide;
  /** Where chance plays a part, it has the seed that comes closest to the student's run. */
  readonly solution: ReplaySide;
  /** The first step that goes wrong, counting from 1. The student's may throw, or never end. */
  readonly step: number;
  /** Whose turn in that step is at fault, if that is known. */
  readonly actorId: number | null;
  /** Which phase of that turn, likewise. */
  readonly method?: string;
}

export interface ReplaySide {
  readonly scene: Scene;
  /** Empty for the solution of a built-in lab. */
  readonly classes: readonly ClassInFile[];
}

export interface ClassInFile {
  readonly name: string;
  /** An absolute path. */
  readonly file: string;
}

/** All of a failure as text, with its pictures. */
export function linesOf({ lines, boards }: Failure): string[] {
  return [...lines, ...(boards ? drawBoards(boards) : [])];
}

/** The criteria that anyone failed, the most failed first. */
export function mostFailed({ criteria, students }: Grades): { index: number; count: number }[] {
  return criteria
    .map((_, index) => ({
      index,
      count: students.filter(({ failures }) => failures[index]).length,
    }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
}
