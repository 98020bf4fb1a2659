// Finds a real world in which a lab's failure can be watched. In a setup the other actors stand
// still, and a script may step in; in the dashboard everyone acts.
import { seededRandom } from '../../engine/core/seeds.js';
import type { ActorData, Scene } from '../../formats/scene.js';
import { builtInRuntime } from '../../student-code/runtime.js';
import { hexOf } from '../../worlds/actor-fields.js';
import type { ActorView } from '../../worlds/actor-type.js';
import { isBug } from '../boards/grid-state.js';
import { type ProblemScene, replayOf } from '../check/problem.js';
import type { Subject } from '../check/subjects.js';
import type { Failure, Replay } from '../grade/grades.js';
import { runtimeWith } from '../grade/load-classes.js';
import { closest } from '../scenes/compare.js';
import { runScene } from '../scenes/outcome.js';
import type { Lab, Requirement, Setup } from './lab.js';
import { playOn, playSetup } from './play-setup.js';
import type { Turn } from './turn.js';

const STUDENT_SEEDS = 6;
const SOLUTION_SEEDS = 30;

/** What went wrong, and the setup and turn in which it did. An error leaves no turn. */
export interface Shortfall extends Failure {
  readonly method?: string;
  readonly setup?: Setup;
  readonly turn?: Turn;
}

type TurnStart = Pick<Turn, 'before' | 'self' | 'given'>;

export function findReplay(
  subject: Subject,
  lab: Lab,
  requirement: Requirement,
  { setup, turn }: Shortfall,
): Replay | undefined {
  if (setup === undefined) return undefined;
  const { replayMap } = requirement;
  const start = replayMap
    ? startOf(subject, lab, { map: replayMap })
    : (turn ?? startOf(subject, lab, setup));
  if (start === undefined) return undefined;

  const classes = [{ name: subject.Class.name, file: subject.job.file }];
  if (turn === undefined && !replayMap) return replayOf(momentOf(start), classes, []);
  const moment = replayMap
    ? { ...momentOf(start), actorId: start.before.actorViews[0]?.id ?? null }
    : (momentThatShows(subject, lab, requirement, setup, start) ?? momentOf(start));

  const { scene } = moment;
  const run = runScene(runtimeWith(subject.code, classes), { scene, steps: 1 }, scene.seed);
  const seeds = Array.from({ length: SOLUTION_SEEDS }, (_, index) => scene.seed + index);
  const [{ seed }] = closest(
    run,
    seeds.map((other) => runScene(builtInRuntime, { scene, steps: 1 }, other)),
  );
  return { ...replayOf(moment, classes, []), solution: { scene: { ...scene, seed }, classes: [] } };
}

/** The grid as a turn found it. The answer keeps the colour that its constructor gives it. */
export function momentOf({ before, self, given }: TurnStart, seed = 1): ProblemScene {
  // An actor that is given to a constructor must be listed before it.
  const givenFirst = new Set([...(given ? [given] : []), ...before.actorViews]);
  const actors = [...givenFirst].map((actorView): ActorData => {
    const { id, actorType, row, col, direction, color } = actorView;
    const data = { id, type: actorType.type, row, col, direction: direction ?? 0 };
    if (actorType !== self.actorType) return { ...data, color: hexOf(color) };
    return given && id === self.id ? { ...data, args: [{ actor: given.id }] } : data;
  });
  const scene: Scene = {
    kind: 'gridworld',
    size: before.size,
    seed,
    settings: {},
    actors,
    add: [],
    step: 0,
  };
  return { scene, step: 1, actorId: self.id };
}

function startOf(subject: Subject, lab: Lab, setup: Setup): TurnStart | undefined {
  return playSetup(subject, lab, { ...setup, script: (testGrid) => testGrid.provoke(() => {}) }, 0)
    .turns[0];
}

/** A Dementor's victim is private, so a world can only begin with it by giving it. */
function momentThatShows(
  subject: Subject,
  lab: Lab,
  requirement: Requirement,
  setup: Setup,
  start: TurnStart,
): ProblemScene | undefined {
  const victim = lab.type === 'dementor' ? start.before.actorViews.find(isBug) : undefined;
  for (const given of new Set([start.given, victim])) {
    for (let seed = 1; seed <= STUDENT_SEEDS; seed++) {
      const moment = momentOf({ ...start, given }, seed);
      const turns = firstStep(subject, lab, moment.scene, given);
      const isShown = (turn: Turn): boolean =>
        typeof requirement.judge(turn, setup) === 'object' && lab.createJudge()(turn) !== undefined;
      if (turns.some(isShown)) return moment;
    }
  }
  return undefined;
}

function firstStep(
  subject: Subject,
  lab: Lab,
  { size, seed, actors }: Scene,
  given: ActorView | undefined,
): readonly Turn[] {
  return playOn(subject, lab, { size, random: seededRandom(seed) }, (testGrid) => {
    for (const actor of actors) testGrid.place(actor, actor.args && given);
    testGrid.takeSteps(1);
  }).turns;
}
