import { mixSeed, seededRandom } from '../engine/core/seeds.js';
import type { Strategy } from '../engine/tic-tac-toe/strategy.js';
import type { TicTacToe } from '../engine/tic-tac-toe/tic-tac-toe.js';
import { InputError } from '../formats/input-error.js';
import { quote, suggestion } from '../formats/wording.js';
import type { Chance } from '../student-code/globals.js';
import type { StudentCode } from '../student-code/student-code.js';
import { StudentCodeError } from '../student-code/student-code-error.js';
import { checkedAnswer } from './answer.js';
import { StrategyError } from './strategy-error.js';
import { type StrategyType, strategyTypes } from './strategy-types.js';

/** Gives a strategy's candidates, always legal and in order, or throws a `StrategyError`. */
export type Player = (game: TicTacToe) => readonly number[];

/** Work that calls players many times, and yields between the calls. */
export type Steps<Result> = Generator<void, Result>;

const BATCH_MS = 50;
/** Keeps what `Math.random` gives users' code apart from the picks among candidates. */
const USERS_STREAM = 1;

/** The strategies that can play, and the only way in which they are called. */
export class Strategies {
  readonly types: readonly StrategyType[];
  readonly #code: StudentCode | undefined;
  readonly #chance: Chance;
  #draws = 0;
  #isGuarded = false;
  #question: { name: string; game: TicTacToe } | undefined;

  /** The seed decides what `Math.random` gives to users' code. */
  constructor(code?: StudentCode, seed = 0) {
    const random = seededRandom(mixSeed(seed, USERS_STREAM));
    this.#chance = {
      double: () => {
        this.#draws++;
        return random.double();
      },
    };
    this.#code = code;
    this.types = strategyTypes(code?.evaluate(random));
  }

  get names(): string[] {
    return this.types.map(({ name }) => name);
  }

  /** How often strategies have called `Math.random`. */
  get draws(): number {
    return this.#draws;
  }

  /** The strategy of that name or class name, in any letter case. */
  find(typed: string): StrategyType {
    const text = typed.trim().toLowerCase();
    const type =
      this.types.find(({ name }) => name === text) ??
      this.types.find((candidate) => candidate.class.name.toLowerCase() === text);
    if (type) return type;
    throw new InputError(`There is no strategy ${quote(typed)}; ${suggestion(text, this.names)}`);
  }

  /** A new instance of a strategy. It is shown copies, so it cannot alter a game. */
  player(name: string): Player {
    const { class: StrategyClass } = this.find(name);
    let strategy: Strategy | undefined;
    return (game) =>
      this.#guard(() => {
        this.#question = { name, game };
        strategy ??= new StrategyClass();
        // An untyped file can leave the method out.
        const answer = checkedAnswer(strategy.candidates?.(game.clone()), game, StrategyClass.name);
        this.#question = undefined;
        return answer;
      });
  }

  /** Runs the steps to their end. A guard costs far more than a move, so they share a few. */
  run<Result>(steps: Steps<Result>): Result {
    for (;;) {
      const step = this.#guard(() => advance(steps, performance.now() + BATCH_MS));
      if (step.done) return step.value;
    }
  }

  #guard<Result>(work: () => Result): Result {
    if (this.#code === undefined || this.#isGuarded) return work();
    this.#isGuarded = true;
    try {
      return this.#code.guard(this.#chance, work);
    } catch (error) {
      if (!(error instanceof StudentCodeError) || this.#question === undefined) throw error;
      throw new StrategyError(error, this.#question.name, this.#question.game.clone());
    } finally {
      this.#isGuarded = false;
      this.#question = undefined;
    }
  }
}

function advance<Result>(steps: Steps<Result>, until: number): IteratorResult<void, Result> {
  let step = steps.next();
  while (!step.done && performance.now() < until) step = steps.next();
  return step;
}
