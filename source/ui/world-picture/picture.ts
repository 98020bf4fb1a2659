import type { Area, Cell } from '../../engine/core/geometry.js';
import { mix, type Rgb } from '../../terminal/style.js';
import type { ActorView } from '../../worlds/actor-type.js';
import type { CellMark, World } from '../../worlds/world.js';
import type { Theme, Tone } from '../kit/theme.js';

/** What is to be painted of a world. Any of it may lie outside the view. */
export interface Picture {
  readonly actorViews: readonly ActorView[];
  readonly signs: readonly Sign[];
  /** Oldest first. */
  readonly trail: readonly Cell[];
  readonly cursor: Cell | null;
}

export interface Sign extends Cell {
  readonly role: CellMark['role'] | 'link' | 'end';
}

/** Each sign has its own symbol, so none is told by colour alone. */
export const SIGNS: Readonly<Record<Sign['role'], { symbol: string; tone: Tone }>> = {
  seen: { symbol: '?', tone: 'warning' },
  changed: { symbol: '!', tone: 'danger' },
  option: { symbol: '+', tone: 'accent' },
  choice: { symbol: '@', tone: 'good' },
  link: { symbol: '×', tone: 'danger' },
  end: { symbol: '✗', tone: 'danger' },
};

/** Whether the terminal can show half blocks in two shades at once. */
export function hasPixels(theme: Theme): boolean {
  return theme.hasShades && !theme.ascii;
}

/** The ground of a world, a shade off that of the screen. */
export function floorOf(theme: Theme): Rgb {
  return theme.hasShades ? mix(theme.ground, theme.text, 0.04) : theme.ground;
}

/** An actor's colour, before it is lifted to show on the floor. */
export function colorOf({ id, color, actorType }: ActorView, theme: Theme): Rgb {
  const variety = actorType.isMotley && id > 1 ? theme.chart[(id - 1) % theme.chart.length] : null;
  return color ?? variety ?? actorType.color;
}

/** The newest of a trail is the strongest. */
export function trailStrength(index: number, length: number): number {
  return 0.25 + 0.75 * 0.93 ** (length - 1 - index);
}

/** A world as it stands, with no cursor. */
export function pictureOf(world: World, area: Area): Picture {
  const trail = world.trail?.() ?? [];
  const last = trail.at(-1);
  const signs = last && world.ending !== null ? [{ ...last, role: 'end' as const }] : [];
  return { actorViews: world.actorViews(area), signs, trail, cursor: null };
}
