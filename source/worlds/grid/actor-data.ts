// Actors to and from plain data.

import type { ActorData, Json } from '../../formats/scene.js';
import { colorFromHex, hexOf } from '../actor-fields.js';
import type { ActorType } from '../actor-type.js';
import { hasColor } from '../actor-type.js';
import { readArguments } from '../calls/arguments.js';
import { actorFinder } from '../calls/find-actor.js';
import { readFields, restoreFields, saveFields } from '../own-fields.js';
import type { ActorIndex } from './actor-index.js';
import type { Acting } from './grid-adapter.js';
import type { GridKind } from './grid-kind.js';

export function saveActor<Actor extends Acting>(
  actor: Actor,
  actorIndex: ActorIndex<Actor>,
  gridKind: GridKind<Actor>,
): ActorData {
  const actorView = actorIndex.viewOf(actor);
  const { id, actorType, row, col, direction, color } = actorView;
  const data: Record<string, Json> = { id, type: actorType.type, row, col };
  if (direction !== null) data.direction = direction;
  if (hasColor(actorView)) data.color = hexOf(color);
  for (const [name, value] of Object.entries(gridKind.saveState?.(actor) ?? {})) {
    data[name] = typeof value === 'number' ? value : (actorIndex.lookAtAny(value)?.id ?? null);
  }
  if (actorType.isUsers) {
    data.state = saveFields(actor, (value) =>
      actorIndex.actorTypes.isActor(value) ? (actorIndex.look(value)?.id ?? null) : undefined,
    );
  }
  return data as ActorData;
}

/** Makes an actor and puts it in its cell, under the next id unless it has its own. */
export function placeActor<Actor extends Acting>(
  data: ActorData,
  actorIndex: ActorIndex<Actor>,
): Actor {
  const { adapter, actorTypes, ruleChecker } = actorIndex;
  const actorType = actorTypes.named(data.type) as ActorType<Actor>;
  const given =
    data.args && readArguments(data.args, `${data.type}: args`, actorFinder(actorIndex));
  const args = (given ?? actorType.argumentsFor?.(data) ?? []) as never[];
  const actor =
    ruleChecker && actorType.isUsers
      ? ruleChecker.make(actorType, args)
      : new actorType.Class(...args);
  if (data.direction !== undefined) adapter.setDirection?.(actor, data.direction);
  if (data.color !== undefined) adapter.setColor?.(actor, colorFromHex(data.color));
  if (data.id !== undefined) adapter.nextId = data.id;
  adapter.add(actor, data);
  return actor;
}

/** Places them all first, because their fields may refer to one another. */
export function placeActors<Actor extends Acting>(
  actorData: readonly ActorData[],
  actorIndex: ActorIndex<Actor>,
  gridKind: GridKind<Actor>,
): void {
  const actors = actorData.map((data) => placeActor(data, actorIndex));
  let byId: Map<number | undefined, Actor | undefined> | undefined;
  const actorWithId = (id: number): Actor | null => {
    byId ??= new Map(actorData.map((data, index) => [data.id, actors[index]]));
    return byId.get(id) ?? null;
  };
  for (const [index, data] of actorData.entries()) {
    const actor = actors[index] as Actor;
    gridKind.restoreState?.(actor, data, actorWithId);
    if (data.state !== undefined)
      restoreFields(actor, readFields(data.state, 'state', actorWithId));
  }
}
