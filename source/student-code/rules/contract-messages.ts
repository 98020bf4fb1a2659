// What a student is told of a phase that breaks its promise.
import { isSameCell } from '../../engine/core/geometry.js';
import { type ActorView, nameAndCellOf } from '../../worlds/actor-type.js';
import type { Change } from '../../worlds/grid/change-log.js';
import { cellName } from '../../worlds/phrases.js';
import { type Violation, violationOf } from '../../worlds/violation.js';
import type { Offence } from './postconditions.js';

export function violationBy(
  self: ActorView,
  method: string,
  rule: string,
  offence: Offence,
): Violation {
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

export function adviceOnAct(className: string): Violation {
  const rule = 'a Critter overrides its five phases, not act';
  const message = `${className} overrides act, but ${rule}; for another kind of turn, extend Actor.`;
  return violationOf({ className, method: 'act', rule, affected: null, message, isWarning: true });
}

export function adviceOnField(
  { actorType: { className } }: ActorView,
  method: string,
  broken: string,
  changed: ActorView,
  field: string,
): Violation {
  const affected = nameAndCellOf(changed);
  const rule = `${broken}, fields included`;
  const message = `${className}.${method} changed the field ${field} of ${affected}, but ${rule}.`;
  return violationOf({ className, method, rule, affected, message, isWarning: true });
}
