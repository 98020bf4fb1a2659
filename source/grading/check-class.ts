import { FishStorage } from '../engine/fish/index.js';
import { Critter, Grid } from '../engine/gridworld/index.js';
import { checkStrategy } from '../game/check-strategy.js';
import { Strategies } from '../game/strategies.js';
import { isStrategyClass } from '../game/strategy-types.js';
import { checkActor } from './check-actor.js';
import { checkGrid } from './check-grid.js';
import { checkStorage } from './check-storage.js';
import { checkAgain } from './job.js';
import { checkLab } from './labs/check-lab.js';
import type { Lab } from './labs/lab.js';
import { type Findings, failing, NOTHING_WRONG, problemFrom } from './problem.js';
import type { Subject } from './subjects.js';

/** Holds a class to all that its kind must do. It runs the class in this process. */
export function checkClass(subject: Subject): Findings {
  const { job, Class, lab } = subject;
  if (lab === undefined) {
    if (isStrategyClass(Class)) return checkMoves(subject);
    if (Class.prototype instanceof Grid) return checkGrid(subject.code, Class, checkAgain(job));
    return Class.prototype instanceof FishStorage ? checkStorage(subject) : checkActor(subject);
  }

  const objection = objectionTo(Class, lab);
  if (objection) {
    return failing({
      kind: 'behaviour',
      method: null,
      lines: [objection],
      reproduce: checkAgain(job),
    });
  }
  const general = checkActor(subject);
  if (general.problems.some(({ kind }) => kind === 'timeout' || kind === 'load')) return general;
  const own = checkLab(subject, lab);
  // The same exception would only be told twice.
  const news = own.problems.filter(({ kind }) =>
    general.problems.every((known) => known.kind !== kind),
  );
  return {
    problems: [...general.problems, ...news],
    warnings: [...general.warnings, ...own.warnings],
  };
}

function objectionTo({ name, prototype }: Subject['Class'], { type, BuiltIn }: Lab): string | null {
  if (prototype instanceof BuiltIn) {
    return `${name} extends the built-in ${BuiltIn.name}, which is the answer to the lab; extend Critter, and write the methods.`;
  }
  return prototype instanceof Critter ? null : `${name} must extend Critter to be a ${type}.`;
}

function checkMoves({ job, code, Class }: Subject): Findings {
  try {
    const strategies = new Strategies(code);
    checkStrategy(strategies, strategies.find(Class.name).name);
    return NOTHING_WRONG;
  } catch (error) {
    // A match meets only the positions that the strategy plays into, so it may not show this.
    return failing(problemFrom(error, checkAgain(job)));
  }
}
