import { isSameCell } from '../../engine/core/geometry.js';
import { type Actor, Critter } from '../../engine/gridworld/index.js';
import { nameAndCellOf } from '../actor-type.js';
import type { Roster } from '../grid/actor-index.js';
import { type Change, ChangeLog } from '../grid/change-log.js';
import type { Referee } from '../grid/grid-adapter.js';
import { spyOn } from '../grid/methods.js';
import { cellName } from '../phrases.js';
import { type Breach, breachOf, type OnBreach } from '../violation.js';
import type { Sprite } from '../world.js';
import { isList, type Offence, type PhaseCall, POSTCONDITIONS } from './postconditions.js';

interface Turn {
  readonly critter: Critter;
  readonly self: Sprite;
  readonly roster: Roster<Actor>;
}

/** Holds Critters to the promises of their five phases. Its cost follows the changes alone. */
export function contract(onBreach: OnBreach): Referee<Actor> {
  const watched = new WeakSet<Critter>();
  /** Null during a phase too: one that another phase calls is only a helper to it. */
  let turn: Turn | null = null;

  function watch(critter: Critter): void {
    watched.add(critter);
    if (critter.act !== Critter.prototype.act) onBreach(adviceOnAct(critter.constructor.name));
    for (const [method, postconditions] of Object.entries(POSTCONDITIONS)) {
      spyOn(critter, method, (proceed, [argument]) => {
        const current = turn;
        if (current?.critter !== critter) return proceed();
        turn = null;
        const call = record(current, argument, proceed);
        turn = current;
        for (const { rule, offence } of postconditions) {
          const found = offence(call);
          if (found !== undefined) onBreach(breachBy(current.self, method, rule, found));
        }
        return call.result;
      });
    }
  }

  return (actor, roster) => {
    if (!(actor instanceof Critter)) return actor.act();
    if (!watched.has(actor)) watch(actor);
    turn = { critter: actor, self: roster.spriteOf(actor), roster };
    actor.act();
    turn = null;
  };
}

function record({ critter, roster }: Turn, given: unknown, proceed: () => unknown): PhaseCall {
  const argument = isList(given) ? [...given] : given;
  const log = new ChangeLog<Actor>((actor) => roster.look(actor));
  const before = roster.look(critter);
  const result = roster.observing(log, proceed);
  return { critter, before, after: roster.look(critter), argument, result, changes: log.drain() };
}

function breachBy(self: Sprite, method: string, rule: string, offence: Offence): Breach {
  const { className } = self.species;
  const { affected, deed } = describe(offence, self);
  const message = `${className}.${method} broke the rule that ${rule}: ${affected} ${deed}.`;
  return breachOf({ className, method, rule, affected, message, isWarning: false });
}

function describe(offence: Offence, self: Sprite): { affected: string; deed: string } {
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

function adviceOnAct(className: string): Breach {
  const rule = 'a Critter overrides its five phases, not act';
  const message = `${className} overrides act, but ${rule}; for another kind of turn, extend Actor.`;
  return breachOf({ className, method: 'act', rule, affected: null, message, isWarning: true });
}
