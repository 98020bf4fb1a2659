// The fields of a user's class, to and from the `state` of a world file. Every object is tagged,
// as in {"location": [3, 4]}, so a field can never be mistaken for part of the format.
import { Color } from '../engine/core/color.js';
import { MAX_STATE_DEPTH } from '../engine/core/limits.js';
import { Position } from '../engine/fish/position.js';
import { Location } from '../engine/gridworld/location.js';
import { coordinateField, describeValue, oneOf } from '../formats/fields.js';
import { InputError } from '../formats/input-error.js';
import { isJsonObject, type Json } from '../formats/scene.js';
import { quote, suggestion } from '../formats/wording.js';
import { actorReferenceField, colorField, colorFromHex } from './actor-fields.js';

const TAGS = ['location', 'position', 'color', 'actor', 'number', 'object'];
const unwritableNumber = oneOf(['NaN', 'Infinity', '-Infinity']);

/** The id of an actor in the world, null for one that has left it, and undefined for no actor. */
type IdOf = (value: unknown) => number | null | undefined;
type ActorWithId = (id: number, path: string) => unknown;

/** Leaves out any field that holds something else than plain data, such as a Map or a function. */
export function saveFields(owner: object, idOf: IdOf): Json {
  function save(value: unknown, depth: number): Json | undefined {
    checkDepth(depth, `The state of a ${owner.constructor.name}`);
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
    if (typeof value === 'number') return Number.isFinite(value) ? value : { number: `${value}` };
    if (typeof value !== 'object') return undefined;
    if (value instanceof Location) return { location: [value.row, value.col] };
    if (value instanceof Position) return { position: [value.row, value.col] };
    if (value instanceof Color) return { color: value.toString() };
    if (Array.isArray(value)) {
      const items = Array.from(value, (item) => save(item ?? null, depth + 1));
      return items.includes(undefined) ? undefined : (items as Json[]);
    }
    const id = idOf(value);
    if (id !== undefined) return { actor: id };
    return value.constructor === Object ? { object: saveAll(value, depth + 1) } : undefined;
  }

  function saveAll(object: object, depth: number): Json {
    const saved = Object.entries(object).map(([key, value]) => [key, save(value, depth)]);
    return Object.fromEntries(saved.filter(([, value]) => value !== undefined));
  }

  return saveAll(owner, 1);
}

/** The fields that a `state` holds. An error begins with `path`. */
export function readFields(
  state: Json,
  path: string,
  actorWithId: ActorWithId,
): Record<string, unknown> {
  function read(value: Json, at: string, depth: number): unknown {
    checkDepth(depth, path);
    if (Array.isArray(value)) return value.map((item, i) => read(item, `${at}[${i}]`, depth + 1));
    if (!isJsonObject(value)) return value;
    const [[tag = '', content = null] = [], ...others] = Object.entries(value);
    if (others.length > 0 || !TAGS.includes(tag)) {
      throw new InputError(
        `${at} needs exactly one tag, not ${quote(tag)}; ${suggestion(tag, TAGS)}`,
      );
    }
    return readTagged(tag, content, `${at}.${tag}`, depth);
  }

  function readTagged(tag: string, content: Json, at: string, depth: number): unknown {
    if (tag === 'location') return new Location(...readPair(content, at));
    if (tag === 'position') return new Position(...readPair(content, at));
    if (tag === 'color') return colorFromHex(colorField.read(content, at));
    if (tag === 'number') return Number(unwritableNumber.read(content, at));
    if (tag === 'object') return readAll(content, at, depth + 1);
    const id = actorReferenceField.read(content, at);
    return id === null ? null : actorWithId(id, at);
  }

  function readAll(object: Json, at: string, depth: number): Record<string, unknown> {
    if (!isJsonObject(object)) {
      throw new InputError(`${at} must be an object, not ${describeValue(object)}.`);
    }
    return Object.fromEntries(
      Object.entries(object).map(([key, value]) => [key, read(value, `${at}.${key}`, depth)]),
    );
  }

  return readAll(state, path, 1);
}

/** A name that the class uses for a method or an accessor is refused, so a file cannot hide one. */
export function restoreFields(owner: object, fields: Record<string, unknown>): void {
  for (const [key, value] of Object.entries(fields)) {
    if (key in owner && !Object.hasOwn(owner, key)) {
      throw new InputError(
        `${quote(key)} cannot be in the state of a ${owner.constructor.name}: it is not a field.`,
      );
    }
    Reflect.set(owner, key, value);
  }
}

function readPair(value: Json, at: string): [number, number] {
  if (!Array.isArray(value) || value.length !== 2) {
    throw new InputError(`${at} must be a row and a column, such as [3, 4].`);
  }
  return [coordinateField.read(value[0], `${at}[0]`), coordinateField.read(value[1], `${at}[1]`)];
}

function checkDepth(depth: number, what: string): void {
  if (depth > MAX_STATE_DEPTH) {
    throw new InputError(`${what} is nested deeper than the limit of ${MAX_STATE_DEPTH}.`);
  }
}
