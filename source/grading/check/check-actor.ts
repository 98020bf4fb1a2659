import { BreedingFish, Fish } from '../../engine/fish/index.js';
import type { Scene } from '../../formats/scene.js';
import { runArguments } from '../../playback/run-arguments.js';
import type { Runtime } from '../../student-code/runtime.js';
import { studentRuntimeOf } from '../../student-code/student-runtime.js';
import type { ActorType } from '../../worlds/actor-type.js';
import { fish } from '../../worlds/fish/kind.js';
import { gridworld } from '../../worlds/gridworld/kind.js';
import type { StudentClass } from '../../worlds/student-class.js';
import type { World } from '../../worlds/world.js';
import { excused, type Findings, type Problem, problemFrom } from './problem.js';
import type { Subject } from './subjects.js';
import { actorTrials, fishTrials, type SampleRun, sceneOf, withEveryoneColored } from './trials.js';

const NO_COLOR = 'That happens only beside a Dementor or a Phoenix, whose colour is null.';

/** Runs an actor or a fish through the trials, until one of them stops it. */
export function checkActor(subject: Subject): Findings {
  const { job, code, Class, lab } = subject;
  const waived = lab && lab.BuiltIn.name !== Class.name ? (lab.waivedRules ?? []) : [];
  const problems: Problem[] = [];
  const warnings: Problem[] = [];
  const heard = new Set<string>();
  let run: TrialRun;

  const runtime = studentRuntimeOf(code, ({ key, rule, method, message, isWarning }) => {
    if (heard.has(key) || waived.includes(rule)) return;
    heard.add(key);
    (isWarning ? warnings : problems).push({
      kind: 'contract',
      method,
      lines: [message],
      ...run.whereabouts(),
    });
  });

  for (const trial of trialsFor(subject, runtime.classes)) {
    run = new TrialRun(trial, sceneOf(trial, runtime.classes), job.file);
    const problem = run.play(runtime);
    if (problem === undefined) continue;
    // Outside the labs, no course tells a student that a colour can be null.
    const colored = problem.kind === 'exception' && !lab && withEveryoneColored(run.scene);
    if (!colored || new TrialRun(trial, colored, job.file).play(runtime)) {
      problems.push(problem);
      break;
    }
    if (!heard.has(NO_COLOR)) warnings.push(excused(problem, NO_COLOR));
    heard.add(NO_COLOR);
  }
  // An optional parameter looks like a required one, so that advice is kept only as a clue.
  const isUseful = ({ method }: Problem): boolean =>
    method !== 'constructor' || problems.length > 0;
  return { problems, warnings: warnings.filter(isUseful) };
}

class TrialRun {
  #world: World | undefined;

  constructor(
    readonly trial: SampleRun,
    readonly scene: Scene,
    readonly file: string,
  ) {}

  /** Gives the error that cut it short, if one did. */
  play(runtime: Runtime): Problem | undefined {
    try {
      const world = runtime.create(this.scene);
      this.#world = world;
      runtime.guard(world, () => {
        while (world.stepCount < this.trial.steps) world.step();
      });
      return undefined;
    } catch (error) {
      return { ...problemFrom(error, []), ...this.whereabouts() };
    }
  }

  /** How to see again what is happening now. */
  whereabouts(): Pick<Problem, 'reproduce' | 'moment'> {
    const { trial, scene, file } = this;
    const step = this.#world ? this.#world.stepCount + 1 : 0;
    return {
      reproduce: runArguments({ ...trial, steps: step, load: [file] }),
      moment: this.#world && { scene, step, actorId: this.#world.acting?.id ?? null },
    };
  }
}

function trialsFor({ Class, args, lab }: Subject, classes: readonly StudentClass[]): SampleRun[] {
  const isFish = Class.prototype instanceof Fish;
  const rules = Class.prototype instanceof BreedingFish ? 'breeding' : 'classic';
  const actorTypes = isFish
    ? fish.actorTypes({ rules }, classes)
    : gridworld.actorTypes({}, classes);
  const users = actorTypes.filter(({ isStudentType }) => isStudentType);
  const { type } = users.find(({ className }) => className === Class.name) as ActorType;
  const taken = users.map((other) => other.type);
  const own = args ? `${type}(${JSON.stringify(args).slice(1, -1)})` : type;
  if (isFish) return fishTrials(own, taken, rules);
  // A lab has many worlds of its own, so one seed of each of these is enough.
  return actorTrials(own, taken).filter(({ seed }) => !lab || seed === 1);
}
