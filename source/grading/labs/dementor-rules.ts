// A judge for each of a Dementor's rules alone. In their setups the victim is never in doubt: the
// choice is between actors in different directions, or else the victim is the one bug.
import { directionToward } from '../../engine/core/compass.js';
import { isSameCell } from '../../engine/core/geometry.js';
import type { ActorView } from '../../worlds/actor-type.js';
import { isAmong, isBug } from '../boards/grid-state.js';
import { compareAnswer, compareBystanders } from './comparisons.js';
import * as hunt from './dementor-hunt.js';
import { closestPrey, everyone, wentFor } from './dementor-judge.js';
import type { Requirement } from './lab.js';
import type { Turn } from './turn.js';

type RuleJudge = Requirement['judge'];

export const judgeSight: RuleJudge = (turn) =>
  turn.answers.getActors ? compareAnswer(turn, 'getActors', everyone(turn.self)) : 'unseen';

export const judgeChoice: RuleJudge = (turn) => {
  const [victim] = closestPrey(turn);
  if (victim) return judgePursuit(turn, victim, false);
  // Whether it leaves at all is another rule. Here it must not take scenery for prey.
  const changed = compareBystanders(turn, []);
  return changed ? hunt.judgeLeaving(turn) : 'unseen';
};

export const judgeLoyalty: RuleJudge = (turn) => {
  const [closest] = closestPrey(turn);
  const kept = turn.before.actorViews.find(
    (actor) => isBug(actor) || actor.actorType.type === 'phoenix',
  );
  const victim = kept ?? closest;
  if (victim === undefined) return 'unseen';
  // Its first choice, with nobody else to choose, says nothing of this rule.
  const isAlone = turn.before.actorViews.length === 2;
  return kept && isAlone ? 'unseen' : judgePursuit(turn, victim, kept !== undefined);
};

export const judgeLeaving: RuleJudge = (turn) =>
  closestPrey(turn).length === 0 ? hunt.judgeLeaving(turn) : 'unseen';

export const judgeWhitening = withVictim((turn, victim) => {
  const dealt = beforeMoving(turn);
  if (isSameCell(hunt.cellToward(turn.self, victim), victim)) return hunt.judgeKiss(dealt, victim);
  return compareBystanders(dealt, []) ?? 'unseen';
});

export const judgeClearing = withVictim((turn, victim) => {
  const dealt = beforeMoving(turn);
  const blocker = turn.before.at(hunt.cellToward(turn.self, victim));
  if (blocker === undefined || blocker === victim) return 'unseen';
  return hunt.judgeClearing(dealt, blocker) ?? compareBystanders(dealt, [blocker, victim]);
});

export const judgeAdvance = withVictim((turn, victim) =>
  isUndisturbed(victim, beforeMoving(turn)) ? hunt.judgeAdvance(turn, victim) : 'unseen',
);

export const judgeFacing = withVictim((turn, victim) =>
  isUndisturbed(victim, turn) ? hunt.judgeFacing(turn, victim) : 'unseen',
);

/** One that has left the grid shows nothing of how it hunts. */
function withVictim(judge: (turn: Turn, victim: ActorView) => ReturnType<RuleJudge>): RuleJudge {
  return (turn) => {
    const victim = turn.before.actorViews.find(isBug);
    const { after } = beforeMoving(turn);
    return victim && after.find(turn.self) ? judge(turn, victim) : 'unseen';
  };
}

function isUndisturbed(victim: ActorView, { after }: Turn): boolean {
  return after.at(victim)?.id === victim.id;
}

function beforeMoving(turn: Turn): Turn {
  return { ...turn, after: turn.answers.getMoveLocations?.board ?? turn.after };
}

function judgePursuit(turn: Turn, victim: ActorView, isKept: boolean): ReturnType<RuleJudge> {
  if (isAfter(turn, victim)) return undefined;
  const { self, before, after } = turn;
  const hunted = before.actorViews.find((actor) => actor !== self && isAfter(turn, actor));
  return hunted || !after.find(self) ? wentFor(turn, hunted, victim, isKept) : 'unseen';
}

/** Either sign will do, since moving and facing are rules of their own. */
function isAfter({ self, after, answers }: Turn, actor: ActorView): boolean {
  const now = after.find(self);
  if (now === undefined) return false;
  const offered = answers.getMoveLocations?.cells ?? [now];
  const hasTurned = now.direction !== self.direction;
  return (
    (offered.length === 1 && isAmong(hunt.cellToward(self, actor), offered)) ||
    (hasTurned && now.direction === directionToward(now, actor))
  );
}
