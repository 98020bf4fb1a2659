import { BreedingFish, Fish } from '../engine/fish/index.js';
import { runArguments } from '../playback/run-arguments.js';
import { studentRuntimeOf } from '../student-code/student-runtime.js';
import type { ActorType } from '../worlds/actor-type.js';
import { fish } from '../worlds/fish/kind.js';
import { gridworld } from '../worlds/gridworld/kind.js';
import type { StudentClass } from '../worlds/world-kind.js';
import { checkAgain } from './job.js';
import { type Findings, type Problem, problemFrom } from './problem.js';
import type { Subject } from './subjects.js';
import { actorTrials, fishTrials, type SampleRun, sceneOf } from './trials.js';

/** Runs an actor or a fish through the trials, until one of them stops it. */
export function checkActor(subject: Subject): Findings {
  const { job, code, Class, lab } = subject;
  const waived = lab && lab.BuiltIn.name !== Class.name ? (lab.waivedRules ?? []) : [];
  const problems: Problem[] = [];
  const warnings: Problem[] = [];
  const heard = new Set<string>();
  let reproduce = (): string[] => checkAgain(job);

  const runtime = studentRuntimeOf(code, ({ key, rule, method, message, isWarning }) => {
    if (heard.has(key) || waived.includes(rule)) return;
    heard.add(key);
    const problem: Problem = { kind: 'contract', method, lines: [message], reproduce: reproduce() };
    (isWarning ? warnings : problems).push(problem);
  });

  try {
    for (const trial of trialsFor(subject, runtime.classes)) {
      let step = 0;
      reproduce = () => runArguments({ ...trial, steps: step, load: [job.file] });
      const world = runtime.create(sceneOf(trial, runtime.classes));
      runtime.guard(world, () => {
        for (step = 1; step <= trial.steps; step++) world.step();
      });
    }
  } catch (error) {
    problems.push(problemFrom(error, reproduce()));
  }
  // An optional parameter looks like a required one, so that advice is kept only as a clue.
  const isUseful = ({ method }: Problem): boolean =>
    method !== 'constructor' || problems.length > 0;
  return { problems, warnings: warnings.filter(isUseful) };
}

function trialsFor({ Class }: Subject, classes: readonly StudentClass[]): SampleRun[] {
  const isFish = Class.prototype instanceof Fish;
  const rules = Class.prototype instanceof BreedingFish ? 'breeding' : 'classic';
  const actorTypes = isFish
    ? fish.actorTypes({ rules }, classes)
    : gridworld.actorTypes({}, classes);
  const users = actorTypes.filter(({ isUsers }) => isUsers);
  const { type } = users.find(({ className }) => className === Class.name) as ActorType;
  const taken = users.map((other) => other.type);
  return isFish ? fishTrials(type, taken, rules) : actorTrials(type, taken);
}
