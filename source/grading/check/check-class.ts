import { FishStorage } from '../../engine/fish/index.js';
import { Grid } from '../../engine/gridworld/index.js';
import { checkStrategy } from '../../game/check-strategy.js';
import { Strategies } from '../../game/strategies.js';
import { isStrategyClass } from '../../game/strategy-types.js';
import { isUsable } from '../../student-code/check-exports.js';
import { checkLab } from '../labs/check-lab.js';
import { type Lab, objectionTo } from '../labs/lab.js';
import { checkActor } from './check-actor.js';
import { checkGrid } from './check-grid.js';
import { checkStorage } from './check-storage.js';
import { checkAgain } from './job.js';
import { type Findings, failing, NOTHING_WRONG, type Problem, problemFrom } from './problem.js';
import type { Subject } from './subjects.js';

/** Holds a class to all that its kind must do. It runs the class in this process. */
export function checkClass(subject: Subject): Findings {
  const { job, Class, lab } = subject;
  if (lab) {
    const { problems, warnings } = checkAnswer(subject, lab);
    return { problems, warnings: [...adviceOnName(subject, lab), ...warnings] };
  }
  if (!isUsable({ class: Class, file: job.file, exporters: [] })) {
    const lines = [`${Class.name} must extend Actor, or another of the library's classes.`];
    return failing({ kind: 'load', method: null, lines, reproduce: checkAgain(job) });
  }
  if (subject.args === null) {
    const lines = [
      `${Class.name} compiles, but was not run: its constructor needs objects that check cannot make up.`,
    ];
    return {
      problems: [],
      warnings: [{ kind: 'load', method: null, lines, reproduce: checkAgain(job) }],
    };
  }
  if (isStrategyClass(Class)) return checkMoves(subject);
  if (Class.prototype instanceof Grid) return checkGrid(subject.code, Class, checkAgain(job));
  return Class.prototype instanceof FishStorage ? checkStorage(subject) : checkActor(subject);
}

function adviceOnName({ job, Class }: Subject, { type, BuiltIn }: Lab): Problem[] {
  if (Class.name === BuiltIn.name || job.like === type) return [];
  const advice = `${Class.name} is held to the ${type} lab, whose class must be named ${BuiltIn.name}; rename it.`;
  return [{ kind: 'contract', method: null, lines: [advice], reproduce: checkAgain(job) }];
}

function checkAnswer(subject: Subject, lab: Lab): Findings {
  const { job, Class } = subject;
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
