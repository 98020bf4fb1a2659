import { runArguments } from '../../playback/run-arguments.js';
import { builtInRuntime } from '../../student-code/runtime.js';
import { studentRuntimeOf } from '../../student-code/student-runtime.js';
import type { ActorView } from '../../worlds/actor-type.js';
import { storageName } from '../../worlds/fish/storages.js';
import { cellName } from '../../worlds/phrases.js';
import type { World } from '../../worlds/world.js';
import { GridState } from '../boards/grid-state.js';
import { boardsOf, drawBoards } from '../boards/picture.js';
import { checkAgain } from './job.js';
import {
  excused,
  type Findings,
  failing,
  NOTHING_WRONG,
  type Problem,
  problemFrom,
} from './problem.js';
import type { Subject } from './subjects.js';
import { fishTrials, type SampleRun, sceneOf } from './trials.js';

const NO_EDGES = 'It was in an unbounded sea, which matrix cannot hold either.';

/** A storage must give the runs that the built-in ones give. */
export function checkStorage(subject: Subject): Findings {
  const trials = ['classic', 'breeding'].flatMap((rules) => fishTrials('fish', [], rules));
  const problem = firstProblem(
    subject,
    trials.filter(({ unbounded }) => !unbounded),
  );
  if (problem) return failing(problem);
  const shortfall = firstProblem(
    subject,
    trials.filter(({ unbounded }) => unbounded),
  );
  return shortfall ? { problems: [], warnings: [excused(shortfall, NO_EDGES)] } : NOTHING_WRONG;
}

function firstProblem(subject: Subject, trials: readonly SampleRun[]): Problem | undefined {
  for (const trial of trials) {
    const problem = compareRuns(subject, trial);
    if (problem) return problem;
  }
  return undefined;
}

function compareRuns(subject: Subject, plain: SampleRun): Problem | undefined {
  const { job, code, Class } = subject;
  const storage = storageName(Class.name);
  const trial: SampleRun = { ...plain, set: [...(plain.set ?? []), ['storage', storage]] };
  const runtime = studentRuntimeOf(
    code,
    () => {},
    (exported) => exported.map((found) => found.class).filter(({ name }) => name === Class.name),
  );
  const model = builtInRuntime.create(sceneOf(plain, []));
  try {
    const world = runtime.create(sceneOf(trial, runtime.classes));
    return runtime.guard(world, () => {
      while (model.stepCount < trial.steps) {
        model.step();
        world.step();
        const lines = describeDifference(Class.name, model, world);
        if (lines) return { kind: 'behaviour', method: null, lines, reproduce: checkAgain(job) };
      }
      return undefined;
    });
  } catch (error) {
    return problemFrom(error, runArguments({ ...trial, steps: model.stepCount, load: [job.file] }));
  }
}

function describeDifference(className: string, model: World, world: World): string[] | undefined {
  const expected = new GridState(model.size, model.actorViews());
  const actual = new GridState(world.size, world.actorViews());
  const fish = firstMissing(expected, actual) ?? firstMissing(actual, expected);
  if (fish === undefined) return undefined;

  const place = (board: GridState): string => {
    const found = board.find(fish);
    return found ? `at ${cellName(found)}` : 'not in the sea';
  };
  const modelName = String(model.settings.storage);
  return [
    `${className} gives another run than ${modelName}: after step ${model.stepCount}, fish ` +
      `#${fish.id} is ${place(actual)}, but with ${modelName} it is ${place(expected)}.`,
    'A storage must find just the fish that are in it, and must not call Math.random().',
    ...drawBoards(boardsOf(model.size, fish, { [modelName]: expected.looks, yours: actual.looks })),
  ];
}

function firstMissing({ actorViews }: GridState, other: GridState): ActorView | undefined {
  const key = (fish: ActorView): string => `${fish.id} ${cellName(fish)}`;
  const present = new Set(other.actorViews.map(key));
  return actorViews.find((fish) => !present.has(key(fish)));
}
