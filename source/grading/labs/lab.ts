import type { Cell } from '../../engine/core/geometry.js';
import { Critter } from '../../engine/gridworld/index.js';
import type { StudentClass } from '../../worlds/student-class.js';
import type { Help } from './help.js';
import type { LabName } from './lab-names.js';
import type { TestGrid } from './test-grid.js';
import type { Judge, Turn, Verdict } from './turn.js';

/**
 * An exercise with rules. An answer is never compared with the built-in one's run: each turn that
 * it takes is held against all that the rules allow.
 */
export interface Lab {
  /** The type that an answer stands in for. */
  readonly type: LabName;
  readonly BuiltIn: new () => Critter;
  /** How many seeds a setup is played for. Eight face the answer each way in turn. */
  readonly seeds: number;
  /** Promises of the five phases that the lab itself has an answer break. */
  readonly waivedRules?: readonly string[];
  /** In the order of their setups, from the simplest up, so that the first difference is easy to see. */
  readonly requirements: readonly Requirement[];
  /** Played after those of the requirements. */
  readonly otherSetups: readonly Setup[];
  /** What its phases should return, as far as the grid alone decides that. */
  readonly rightAnswers: Help['rightAnswers'];
  /** A judge of all the rules, for one run. It may remember earlier turns. */
  createJudge(): Judge;
}

/** One rule, which is one criterion. Its setups and its judge keep clear of the other rules. */
export interface Requirement {
  readonly name: string;
  /** An error in one of these is its failure. Any other phase that fails is helped. */
  readonly methods: readonly string[];
  readonly setups: readonly Setup[];
  /** `unseen` if another mistake kept the turn from showing anything of this rule. */
  judge(turn: Turn, setup: Setup): Verdict | 'unseen';
  /** If it is not met, it gets a second try with this list from `getActors`, which rules out other mistakes. */
  readonly secondTry?: Help['imposedActors'];
  /** A world in which its failure can be watched, if its setups need a script for that. */
  readonly replayMap?: readonly string[];
}

/** A small world, played once for each of several seeds. */
export interface Setup {
  /** A line a row, in the glyphs of the built-in types. */
  readonly map: readonly string[];
  /** Where the map begins on an unbounded grid. Without this, the map is the whole grid. */
  readonly origin?: Cell;
  /** Whether each seed deals the map's cells anew. */
  readonly isShuffled?: boolean;
  /** How many seeds it is played for, if not the lab's usual number. */
  readonly seeds?: number;
  /** Which way the answer faces. By default the seeds go round the compass. */
  readonly facing?: number;
  /** The glyph of an actor that the answer's constructor is given. */
  readonly gives?: string;
  /** By default the answer takes one turn. */
  readonly script?: (testGrid: TestGrid) => void;
  /** In place of the lab's own. */
  readonly judge?: (turn: Turn, setup: Setup) => Verdict;
  /**
   * For a random choice. The tally is shown the first turn of seed after seed, for as long as it
   * finds fault with what it has seen.
   */
  readonly createTally?: () => Judge;
  /** Why whatever goes wrong here, even an exception, is only a warning. */
  readonly excuse?: string;
}

/** Why a class cannot be an answer to a lab at all, if it cannot. */
export function objectionTo(
  { name, prototype }: StudentClass,
  { type, BuiltIn }: Lab,
): string | null {
  if (prototype instanceof BuiltIn) {
    return `${name} extends the built-in ${BuiltIn.name}, which is the answer to the lab; extend Critter, and write the methods.`;
  }
  return prototype instanceof Critter ? null : `${name} must extend Critter to be a ${type}.`;
}
