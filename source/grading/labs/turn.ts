import type { ActorView } from '../../worlds/actor-type.js';
import type { GridState } from '../boards/grid-state.js';
import type { Answers } from './answers.js';

/** One thing that an answer did, usually a turn. */
export interface Turn {
  /** As it was before. */
  readonly self: ActorView;
  readonly before: GridState;
  readonly after: GridState;
  /** Whether it was taken out along the way, even if it came back. */
  readonly hasLeft: boolean;
  readonly answers: Answers;
  /** The actor that its constructor was given, while that is on the grid. */
  readonly given?: ActorView;
}

/** How a turn differs from the rules. */
export interface Deviation {
  readonly method: string;
  /** The rest of a sentence that begins with the class and the method. */
  readonly text: string;
  /** Why it is only a warning. */
  readonly excuse?: string;
}

export type Verdict = Deviation | undefined;
export type Judge = (turn: Turn) => Verdict;
