// Edits keep the same actor objects, so that the private fields of users' classes survive them.
import { type Cell, isSameCell, isWithin, type Size } from '../../engine/core/geometry.js';
import { colorFromHex } from '../actor-fields.js';
import type { Edit } from '../world.js';
import { placeActor } from './actor-data.js';
import type { Roster } from './actor-index.js';
import type { Acting, Habitat } from './grid-adapter.js';

export function editActors<Actor extends Acting>(
  edit: Exclude<Edit, { action: 'configure' }>,
  roster: Roster<Actor>,
): void {
  const { habitat, cast } = roster;
  if (edit.action === 'clear') {
    for (const actor of roster.actors) habitat.erase(actor);
    return;
  }
  if (edit.action === 'add') {
    if (!cast.roleNamed(edit.type)) return;
    vacate(habitat, edit.cell);
    placeActor({ type: edit.type, row: edit.cell.row, col: edit.cell.col }, roster);
    return;
  }

  const actor = habitat.at(edit.cell);
  if (actor === null) return;
  if (edit.action === 'erase') habitat.erase(actor);
  if (edit.action === 'turn') habitat.setDirection?.(actor, edit.direction);
  if (edit.action === 'recolor') habitat.setColor?.(actor, colorFromHex(edit.color));
  if (edit.action === 'move' && !isSameCell(edit.cell, edit.to)) {
    const { nextId } = habitat;
    habitat.nextId = roster.spriteOf(actor).id;
    habitat.erase(actor);
    vacate(habitat, edit.to);
    habitat.add(actor, edit.to);
    habitat.nextId = nextId;
  }
}

/** Takes the actors that fit into an empty habitat. One whose type has a new class is made anew. */
export function moveHouse<Actor extends Acting>(
  from: Roster<Actor>,
  to: Roster<Actor>,
  size: Size | null,
): void {
  for (const actor of from.actors) {
    const { id, species, row, col } = from.spriteOf(actor);
    from.habitat.erase(actor);
    if (!isWithin(size, { row, col })) continue;
    const role = to.cast.roleNamed(species.type);
    to.habitat.nextId = id;
    if (species.isUsers || role?.isUsers || role?.Class === actor.constructor) {
      to.habitat.add(actor, { row, col });
    } else if (role) {
      placeActor({ type: species.type, row, col }, to);
    }
  }
  to.habitat.nextId = from.habitat.nextId;
}

function vacate<Actor>(habitat: Habitat<Actor>, cell: Cell): void {
  const occupant = habitat.at(cell);
  if (occupant !== null) habitat.erase(occupant);
}
