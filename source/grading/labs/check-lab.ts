import { isSameCell } from '../../engine/core/geometry.js';
import { cellName, sizeName } from '../../worlds/phrases.js';
import { named } from '../grid-state.js';
import { checkAgain } from '../job.js';
import { drawBoards } from '../picture.js';
import { excused, type Findings, type Problem, problemFrom } from '../problem.js';
import type { Subject } from '../subjects.js';
import type { Difference, Lab, Setup } from './lab.js';
import { perform } from './perform.js';
import type { Turn } from './test-grid.js';

/** Once round the compass. */
const SEEDS = 8;
/** A fair coin comes down the same way this often once in two thousand million tries. */
const SEEDS_FOR_CHANCE = 32;

interface Finding {
  readonly problem: Problem;
  readonly excuse: string | undefined;
}

/** The first difference from the lab's rules, and each kind of warning once. */
export function checkLab(subject: Subject, lab: Lab): Findings {
  const warnings = new Map<string, Problem>();
  for (const setup of lab.setups) {
    if (setup.excuse !== undefined && warnings.has(setup.excuse)) continue;
    for (const { problem, excuse = setup.excuse } of findingsIn(subject, lab, setup)) {
      if (excuse === undefined) return { problems: [problem], warnings: [...warnings.values()] };
      if (!warnings.has(excuse)) warnings.set(excuse, excused(problem, excuse));
    }
  }
  return { problems: [], warnings: [...warnings.values()] };
}

function* findingsIn(subject: Subject, lab: Lab, setup: Setup): Generator<Finding> {
  const { ifAlwaysTheSame } = setup;
  const openings: Turn[] = [];
  for (let seed = 0; seed < (ifAlwaysTheSame ? SEEDS_FOR_CHANCE : SEEDS); seed++) {
    const { turns, error } = perform(subject, lab, setup, seed);
    const judge = setup.judge ?? lab.createJudge();
    for (const turn of turns) {
      const difference = judge(turn);
      if (difference) yield illustrated(subject, difference, turn);
    }
    if (error !== undefined) {
      yield { problem: problemFrom(error, checkAgain(subject.job)), excuse: undefined };
      return;
    }
    openings.push(...turns.slice(0, 1));
  }
  if (ifAlwaysTheSame && openings[0] && new Set(openings.map(outcomeOf)).size === 1) {
    yield illustrated(subject, ifAlwaysTheSame, openings[0]);
  }
}

/** Where it went or, if it stayed, how it turned. */
function outcomeOf({ self, after }: Turn): string {
  const now = after.find(self) ?? self;
  return isSameCell(self, now) ? String(now.direction) : cellName(now);
}

function illustrated(
  { job, Class }: Subject,
  { method, text, excuse }: Difference,
  { self, before, after }: Turn,
): Finding {
  const grid = before.size ? `a ${sizeName(before.size)} grid` : 'part of an unbounded grid';
  const lines = [
    `${Class.name}.${method} ${text}`,
    `This is ${named(self)}, on ${grid}:`,
    ...drawBoards(self, { before, after }),
  ];
  return { problem: { kind: 'behaviour', method, lines, reproduce: checkAgain(job) }, excuse };
}
