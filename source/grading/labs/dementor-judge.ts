// A Dementor's victim is private, so the judge keeps a list of everyone that it could be, and
// strikes off those that a turn does not fit.
import type { ActorView } from '../../worlds/actor-type.js';
import { named } from '../boards/grid-state.js';
import { compareAnswer, type RightCells } from './comparisons.js';
import { judgeHunt, judgeLeaving } from './dementor-hunt.js';
import type { Deviation, Judge, Turn, Verdict } from './turn.js';

const OWN_KIND = 'The built-in Dementors hunt one another, but the lab does not say.';

export function createDementorJudge(): Judge {
  const casesById = new Map<number, VictimTracker>();
  return (turn) => {
    const { self, given } = turn;
    const record = casesById.get(self.id) ?? new VictimTracker(given);
    casesById.set(self.id, record);
    return compareAnswer(turn, 'getActors', everyone(self)) ?? record.judge(turn);
  };
}

export function everyone(self: ActorView): RightCells {
  return {
    needed: ({ actorViews }) => actorViews.filter(({ id }) => id !== self.id),
    optional: () => [self],
    rule: 'every actor on the grid',
  };
}

/** What is known of one Dementor. */
class VictimTracker {
  #suspects: ActorView[];
  /** From then on, one that spares its own kind may have any victim. */
  #hasMetOwnKind = false;

  constructor(given: ActorView | undefined) {
    this.#suspects = given ? [given] : [];
  }

  judge(turn: Turn): Verdict {
    const kept = this.#suspects.flatMap((suspect) => turn.before.find(suspect) ?? []);
    const mayChoose = kept.length === 0 || kept.length < this.#suspects.length;
    const suspects = [...new Set([...kept, ...(mayChoose ? closestPrey(turn) : [])])];
    this.#hasMetOwnKind ||= suspects.some(({ actorType }) => actorType === turn.self.actorType);

    const verdicts = suspects.map((suspect) => judgeHunt(turn, suspect));
    this.#suspects = suspects.filter((_, index) => isAccepted(verdicts[index]));
    if (this.#suspects.length > 0)
      return verdicts.includes(undefined) ? undefined : verdicts.find(isAccepted);

    const [victim] = suspects;
    const mayLeave = mayChoose && closestPrey(turn).length === 0;
    const leaving = mayLeave ? judgeLeaving(turn) : undefined;
    const deviation =
      victim === undefined || (mayLeave && !leaving)
        ? leaving
        : (wrongVictim(turn, victim, kept.length > 0) ?? verdicts[0]);
    return deviation && this.#hasMetOwnKind ? { ...deviation, excuse: OWN_KIND } : deviation;
  }
}

function isAccepted(verdict: Verdict): boolean {
  return verdict === undefined || verdict.excuse !== undefined;
}

/** More than one if there is a tie. */
export function closestPrey({ self, before }: Turn): ActorView[] {
  const prey = before.actorViews.filter((actor) => actor !== self && !actor.actorType.isScenery);
  const distance = ({ row, col }: ActorView): number =>
    (row - self.row) ** 2 + (col - self.col) ** 2;
  const shortest = Math.min(...prey.map(distance));
  return prey.filter((actor) => distance(actor) === shortest);
}

/** Whether the turn makes sense as a hunt for someone else, or for nobody. */
function wrongVictim(turn: Turn, victim: ActorView, isKept: boolean): Deviation | undefined {
  const { self, before, after } = turn;
  const hunted = before.actorViews.find((actor) => actor !== self && !judgeHunt(turn, actor));
  if (hunted === undefined && after.find(self)) return undefined;
  return wentFor(turn, hunted, victim, isKept);
}

/** With no `hunted`, it left the grid. */
export function wentFor(
  { given }: Turn,
  hunted: ActorView | undefined,
  victim: ActorView,
  isKept: boolean,
): Deviation {
  const deed = hunted ? `went for ${named(hunted)}` : 'gave up and left the grid';
  let duty = `hunt ${named(victim)}, the closest in a straight line that is no rock or flower`;
  if (given?.id === victim.id) duty = `hunt ${named(victim)}, the victim given to its constructor`;
  else if (isKept) duty = `keep its victim, ${named(victim)}`;
  return { method: 'processActors', text: `${deed}, but should ${duty}.` };
}
