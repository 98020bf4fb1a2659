import type { Field } from '../formats/fields.js';
import type { Json } from '../formats/scene.js';
import { cellName } from './phrases.js';
import type { Sprite } from './world.js';

/** A type of actor, as files, flags and the legend know it. */
export interface Species {
  /** `box-bug` */
  readonly type: string;
  /** `BoxBug` */
  readonly className: string;
  readonly glyph: string;
  /** Its natural look, as 0xRRGGBB. */
  readonly color: number;
  /** What an actor may have in a world file beside its id, type, row and column. */
  readonly fields: Readonly<Record<string, Field<Json>>>;
  /** Scenery shows no heading, and its comings and goings are routine. */
  readonly isScenery?: boolean;
  /** Its actors have no colours, and are drawn in a variety so that one is easier to follow. */
  readonly isMotley?: boolean;
  readonly isUsers?: boolean;
  /** A user's class that turned up in a run, though no loaded file exports it. */
  readonly isUnexported?: boolean;
}

/** By its type or its class name, in any case: `box-bug`, `BoxBug`, `BOX_BUG`. */
export function findSpecies(species: readonly Species[], name: string): Species | undefined {
  const exact = species.find(({ type }) => type === name);
  if (exact) return exact;
  const wanted = lettersOf(name);
  return species.find(({ type, className }) => [type, className].map(lettersOf).includes(wanted));
}

function lettersOf(name: string): string {
  return name.replace(/[\s_-]/g, '').toLowerCase();
}

/** Whether it has a colour to save and to edit, if only the natural one. */
export function hasColor({ species, direction }: Sprite): boolean {
  return direction !== null || 'color' in species.fields;
}

/** `box-bug #7` */
export function nameOf({ species, id }: Sprite): string {
  return `${species.type} #${id}`;
}

/** `box-bug #7 at (2, 3)` */
export function nameAndCellOf(sprite: Sprite): string {
  return `${nameOf(sprite)} at ${cellName(sprite)}`;
}
