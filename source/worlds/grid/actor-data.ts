// Actors to and from plain data.

import type { ActorData, Json } from '../../formats/scene.js';
import { colorFromHex, hexOf } from '../actor-fields.js';
import { hasColor } from '../actor-type.js';
import { readFields, restoreFields, saveFields } from '../own-fields.js';
import type { Roster } from './actor-index.js';
import type { Role } from './actor-types.js';
import type { Acting, Ecology } from './grid-adapter.js';

export function saveActor<Actor extends Acting>(
  actor: Actor,
  roster: Roster<Actor>,
  ecology: Ecology<Actor>,
): ActorData {
  const sprite = roster.spriteOf(actor);
  const { id, species, row, col, direction, color } = sprite;
  const data: Record<string, Json> = { id, type: species.type, row, col };
  if (direction !== null) data.direction = direction;
  if (hasColor(sprite)) data.color = hexOf(color);
  for (const [name, value] of Object.entries(ecology.memoryOf?.(actor) ?? {})) {
    data[name] = typeof value === 'number' ? value : (roster.lookAtAny(value)?.id ?? null);
  }
  if (species.isUsers) {
    data.state = saveFields(actor, (value) =>
      roster.cast.isActor(value) ? (roster.look(value)?.id ?? null) : undefined,
    );
  }
  return data as ActorData;
}

/** Makes an actor and puts it in its cell, under the next id unless it has its own. */
export function placeActor<Actor extends Acting>(
  data: ActorData,
  { habitat, cast, supervisor }: Roster<Actor>,
): Actor {
  const role = cast.roleNamed(data.type) as Role<Actor>;
  const args = (role.argumentsFor?.(data) ?? []) as never[];
  const actor = supervisor && role.isUsers ? supervisor.make(role, args) : new role.Class(...args);
  if (data.direction !== undefined) habitat.setDirection?.(actor, data.direction);
  if (data.color !== undefined) habitat.setColor?.(actor, colorFromHex(data.color));
  if (data.id !== undefined) habitat.nextId = data.id;
  habitat.add(actor, data);
  return actor;
}

/** Places them all first, because their fields may refer to one another. */
export function placeActors<Actor extends Acting>(
  actorData: readonly ActorData[],
  roster: Roster<Actor>,
  ecology: Ecology<Actor>,
): void {
  const actors = actorData.map((data) => placeActor(data, roster));
  let byId: Map<number | undefined, Actor | undefined> | undefined;
  const actorWithId = (id: number): Actor | null => {
    byId ??= new Map(actorData.map((data, index) => [data.id, actors[index]]));
    return byId.get(id) ?? null;
  };
  for (const [index, data] of actorData.entries()) {
    const actor = actors[index] as Actor;
    ecology.remind?.(actor, data, actorWithId);
    if (data.state !== undefined)
      restoreFields(actor, readFields(data.state, 'state', actorWithId));
  }
}
