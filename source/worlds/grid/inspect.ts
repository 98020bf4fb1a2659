import { Color } from '../../engine/core/color.js';
import { Position } from '../../engine/fish/position.js';
import { Location } from '../../engine/gridworld/location.js';
import { quote } from '../../formats/wording.js';
import type { ActorView } from '../actor-type.js';
import { nameOf } from '../actor-type.js';
import type { StudentState } from '../student-hooks.js';
import type { Inspection } from '../world.js';
import type { ActorIndex } from './actor-index.js';
import type { Acting } from './grid-adapter.js';
import type { GridKind } from './grid-kind.js';
import { lineageOf } from './methods.js';

const MOST_ITEMS = 4;

/** Reads an actor's fields without running any of its code. */
export function inspectActor<Actor extends Acting>(
  actor: Actor,
  actorIndex: ActorIndex<Actor>,
  gridKind: GridKind<Actor>,
  studentState: StudentState | undefined,
): Inspection {
  const links: ActorView[] = [];

  function show(value: unknown, isNested = false): string {
    if (typeof value === 'string') return quote(value);
    if (typeof value === 'function') return 'a function';
    if (typeof value !== 'object' || value === null) return String(value);
    if (value instanceof Location || value instanceof Position || value instanceof Color) {
      return value.toString();
    }
    if (Array.isArray(value)) {
      if (isNested || value.length > MOST_ITEMS) return `[${value.length} items]`;
      return `[${value.map((item) => show(item, true)).join(', ')}]`;
    }
    if (!actorIndex.actorTypes.isActor(value)) return lineageOf(value)[0] ?? 'an object';
    const other = actorIndex.look(value);
    if (other === null) return 'gone';
    links.push(other);
    return nameOf(other);
  }

  const ownFields = studentState?.fieldsOf(actor) ?? [];
  const fields = [...Object.entries(gridKind.saveState?.(actor) ?? {}), ...ownFields];
  return {
    actorView: actorIndex.viewOf(actor),
    lineage: lineageOf(actor),
    fields: fields.map(([name, value]) => [name, show(value)]),
    links,
  };
}
