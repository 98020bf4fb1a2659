import { isSameCell } from '../../engine/core/geometry.js';
import { type Actor, Critter } from '../../engine/gridworld/index.js';
import type { ActorView } from '../../worlds/actor-type.js';
import { nameAndCellOf } from '../../worlds/actor-type.js';
import type { ActorIndex } from '../../worlds/grid/actor-index.js';
import { type Change, ChangeLog } from '../../worlds/grid/change-log.js';
import { spyOn } from '../../worlds/grid/methods.js';
import { cellName } from '../../worlds/phrases.js';
import { type OnViolation, type Violation, violationOf } from '../../worlds/violation.js';
import { isList, type Offence, type PhaseCall, POSTCONDITIONS } from './postconditions.js';

interface CritterTurn {
  readonly critter: Critter;
  readonly self: ActorView;
  readonly actorIndex: ActorIndex<Actor>;
}

/** Holds Critters to the promises of their five phases. Its cost follows the changes alone. */
export function contract(
  onViolation: OnViolation,
): (critter: Critter, actorIndex: ActorIndex<Actor>) => void {
  const watched = new WeakSet<Critter>();
  /** Null during a phase too: one that another phase calls is only a helper to it. */
  let turn: CritterTurn | null = null;

  function watch(critter: Critter): void {
    watched.add(critter);
    if (critter.act !== Critter.prototype.act) onViolation(adviceOnAct(critter.constructor.name));
    for (const [method, postconditions] of Object.entries(POSTCONDITIONS)) {
      spyOn(critter, method, (proceed, [argument]) => {
        const current = turn;
        if (current?.critter !== critter) return proceed();
        turn = null;
        const call = record(current, argument, proceed);
        turn = current;
        for (const { rule, offence } of postconditions) {
          const found = offence(call);
          if (found !== undefined) onViolation(violationBy(current.self, method, rule, found));
        }
        return call.result;
      });
    }
  }

  return (actor, actorIndex) => {
    if (!watched.has(actor)) watch(actor);
    turn = { critter: actor, self: actorIndex.viewOf(actor), actorIndex };
    actor.act();
    turn = null;
  };
}

function record(
  { critter, actorIndex }: CritterTurn,
  given: unknown,
  proceed: () => unknown,
): PhaseCall {
  const argument = isList(given) ? [...given] : given;
  const log = new ChangeLog<Actor>((actor) => actorIndex.look(actor));
  const before = actorIndex.look(critter);
  const result = actorIndex.observing(log, proceed);
  return {
    critter,
    before,
    after: actorIndex.look(critter),
    argument,
    result,
    changes: log.drain(),
  };
}

function violationBy(self: ActorView, method: string, rule: string, offence: Offence): Violation {
  const { className } = self.actorType;
  const { affected, deed } = describe(offence, self);
  const message = `${className}.${method} broke the rule that ${rule}: ${affected} ${deed}.`;
  return violationOf({ className, method, rule, affected, message, isWarning: false });
}

function describe(offence: Offence, self: ActorView): { affected: string; deed: string } {
  if (typeof offence === 'string') return { affected: nameAndCellOf(self), deed: offence };
  const affected = nameAndCellOf(offence.before ?? offence.after ?? self);
  return { affected, deed: whatBecameOf(offence) };
}

function whatBecameOf({ before, after, hasLeft }: Change): string {
  if (before === null) return 'was added';
  if (after === null) return 'was removed';
  if (!isSameCell(before, after)) {
    return `${hasLeft ? 'was removed and came back at' : 'moved to'} ${cellName(after)}`;
  }
  return before.direction === after.direction ? 'changed colour' : 'turned';
}

function adviceOnAct(className: string): Violation {
  const rule = 'a Critter overrides its five phases, not act';
  const message = `${className} overrides act, but ${rule}; for another kind of turn, extend Actor.`;
  return violationOf({ className, method: 'act', rule, affected: null, message, isWarning: true });
}
