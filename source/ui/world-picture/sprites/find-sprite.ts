// Which sprite a type of actor has: its class's own, or else that of its nearest ancestor.
import { quote } from '../../../formats/wording.js';
import type { ActorType } from '../../../worlds/actor-type.js';
import { Drawing } from './drawing.js';
import { FISH_ART } from './fish-art.js';
import { GRIDWORLD_ART } from './gridworld-art.js';
import { CLEAR, INK_NAMES } from './inks.js';
import { Sprite } from './sprite.js';

const MOST_PIXELS = 16;
const ART = new Map(Object.entries({ ...GRIDWORLD_ART, ...FISH_ART }));

interface FoundSprite {
  readonly sprite: Sprite;
  /** If so it looks like its parent, and needs its letter to be told apart. */
  readonly isInherited: boolean;
  /** Why a class's own `sprite` was passed over. */
  readonly mistake?: string;
}

const builtIn = new Map<string, Sprite>();
const found = new WeakMap<ActorType, FoundSprite>();

/** Ask only once the type has an actor: until then, Java has not set a class's static fields. */
export function findSprite(actorType: ActorType): FoundSprite {
  let answer = found.get(actorType);
  if (!answer) {
    answer = spriteOfClass(actorType.Class);
    found.set(actorType, answer);
  }
  return answer;
}

function spriteOfClass(Class: { readonly name: string } | null): FoundSprite {
  if (Class === null) return { sprite: builtInSprite('Actor'), isInherited: true };
  // Not `Class.sprite`, which could run a getter with nothing to stop it.
  const field: unknown = Object.getOwnPropertyDescriptor(Class, 'sprite')?.value;
  const lines = linesOf(field);
  const fault = field === undefined || field === null ? undefined : faultIn(lines);
  if (lines && !fault) {
    return { sprite: new Sprite([{ north: Drawing.parse(lines) }]), isInherited: false };
  }
  const fallback = ART.has(Class.name)
    ? { sprite: builtInSprite(Class.name), isInherited: false }
    : { ...spriteOfClass(Object.getPrototypeOf(Class)), isInherited: true };
  return fault ? { ...fallback, mistake: `${Class.name}.sprite ${fault}.` } : fallback;
}

function builtInSprite(className: string): Sprite {
  const sprite = builtIn.get(className) ?? Sprite.parse(ART.get(className) ?? '');
  builtIn.set(className, sprite);
  return sprite;
}

/** From an array of lines or one text, without the blank lines and the indent around them. */
function linesOf(field: unknown): string[] | null {
  const parts: unknown[] = Array.isArray(field) ? field : [field];
  if (!parts.every((part) => typeof part === 'string')) return null;
  const lines = parts.flatMap((part) => part.split('\n')).map((line) => line.trimEnd());
  const drawn = lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
  const indent = drawn.reduce(
    (least, line) => (line ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return drawn.map((line) => line.slice(indent).replaceAll(' ', CLEAR));
}

function faultIn(lines: readonly string[] | null): string | undefined {
  if (lines === null || lines.length === 0) return 'must be lines of text, such as ".##."';
  if (lines.length > MOST_PIXELS || lines.some((line) => line.length > MOST_PIXELS)) {
    return `can be at most ${MOST_PIXELS} lines of ${MOST_PIXELS} characters`;
  }
  const stranger = [...lines.join('')].find((character) => !INK_NAMES.includes(character));
  return stranger && `has ${quote(stranger)}, which is none of ${[...INK_NAMES].join(' ')}`;
}
