// Holds an answer that has failed its lab to one requirement alone, to learn which it has met.
import { errorLines, StudentCodeError } from '../../student-code/student-code-error.js';
import type { GridState } from '../boards/grid-state.js';
import type { Subject } from '../check/subjects.js';
import type { Failure } from '../grade/grades.js';
import { renewTime } from '../process/time-allowed.js';
import { frameKey } from '../scenes/outcome.js';
import { illustrated } from './check-lab.js';
import type { Help } from './help.js';
import { type Lab, objectionTo, type Requirement, type Setup } from './lab.js';
import { findReplay, type Shortfall } from './lab-replay.js';
import { playSetup, SEEDS_FOR_CHANCE, type SetupRun } from './play-setup.js';
import type { Turn, Verdict } from './turn.js';

const UNSEEN = 'No turn could show this, because of another mistake.';

export function gradeRequirement(subject: Subject, lab: Lab, index: number): Failure | undefined {
  const objection = objectionTo(subject.Class, lab);
  if (objection) return { lines: [objection] };

  const requirement = lab.requirements[index] as Requirement;
  const shortfall = new Attempt(subject, lab, requirement).shortfall();
  if (shortfall === undefined) return undefined;
  const { secondTry } = requirement;
  if (secondTry && !new Attempt(subject, lab, requirement, secondTry).shortfall()) return undefined;
  const { lines, boards, method } = shortfall;
  const replay = findReplay(subject, lab, requirement, shortfall);
  return { lines, boards, replay: replay && { ...replay, method } };
}

class Attempt {
  #isShown = false;
  /** Other phases that have run out of time. Waiting for them again would be slow. */
  readonly #endless = new Set<string>();
  readonly #throwing = new Set<string>();

  constructor(
    readonly subject: Subject,
    readonly lab: Lab,
    readonly requirement: Requirement,
    readonly imposedActors?: Help['imposedActors'],
  ) {}

  shortfall(): Shortfall | undefined {
    for (const setup of this.requirement.setups) {
      const shortfall = this.#shortfallIn(setup);
      if (shortfall) return shortfall;
    }
    return this.#isShown ? undefined : { lines: [UNSEEN] };
  }

  #shortfallIn(setup: Setup): Shortfall | undefined {
    const tally = setup.createTally?.();
    let complaint: Verdict;
    for (let seed = 0; seed < (setup.seeds ?? this.lab.seeds) || complaint; seed++) {
      const { turns, fault } = this.#play(setup, seed);
      const verdicts = turns.map((turn) => this.requirement.judge(turn, setup));
      for (const [at, verdict] of verdicts.entries()) {
        const turn = turns[at] as Turn;
        if (verdict === 'unseen') continue;
        if (verdict && !verdict.excuse) {
          const expected = this.#expected(setup, seed, turn, at);
          return {
            ...illustrated(this.subject, verdict, turn, expected),
            method: verdict.method,
            setup,
            turn,
          };
        }
        this.#isShown = true;
      }
      if (fault) return { lines: errorLines(fault.error), setup };

      const [turn] = turns;
      if (turn && verdicts[0] !== 'unseen') complaint = tally?.(turn);
      if (complaint?.excuse) complaint = undefined;
      if (turn && complaint && seed >= SEEDS_FOR_CHANCE) {
        return {
          ...illustrated(this.subject, complaint, turn),
          method: complaint.method,
          setup,
          turn,
        };
      }
    }
    return undefined;
  }

  /** How the built-in answer leaves the grid after the same turn, if that would show a difference. */
  #expected(setup: Setup, seed: number, turn: Turn, at: number): GridState | undefined {
    const model = playSetup(null, this.lab, setup, seed).turns[at];
    const isAlike = (a: GridState, b: GridState): boolean =>
      frameKey(a.looks) === frameKey(b.looks);
    return model && isAlike(model.before, turn.before) && !isAlike(model.after, turn.after)
      ? model.after
      : undefined;
  }

  /** Plays again, with help for any phase that fails and is another requirement's business. */
  #play(setup: Setup, seed: number): SetupRun {
    const { subject, lab, requirement, imposedActors } = this;
    const [skipped, forgiven] = [this.#endless, this.#throwing];
    const help = {
      rightAnswers: lab.rightAnswers,
      BuiltIn: lab.BuiltIn,
      imposedActors,
      skipped,
      forgiven,
    };
    for (;;) {
      const run = playSetup(subject, lab, setup, seed, help);
      const { error, phase } = run.fault ?? {};
      const isTimeout = error instanceof StudentCodeError && error.kind === 'timeout';
      if (isTimeout) renewTime();
      const helped = isTimeout ? skipped : forgiven;
      if (!phase || requirement.methods.includes(phase) || helped.has(phase)) return run;
      helped.add(phase);
    }
  }
}
