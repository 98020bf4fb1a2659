// An argument as a person types it into a form: `2, 3` for a location, `red` for a colour.
import { Location } from '../../engine/gridworld/location.js';
import { describeValue, type Field } from '../../formats/fields.js';
import { InputError } from '../../formats/input-error.js';
import { parseJson } from '../../formats/json.js';
import type { Json } from '../../formats/scene.js';
import { readArgument, suits } from './arguments.js';
import { type Parameter, type ValueKind, wantedBy } from './parameter.js';

const CELL = /^[([]?\s*(-?\d+)\s*[,\s]\s*(-?\d+)\s*[)\]]?$/;
/** An item of a list: a cell in round brackets, a quoted text, or a word. */
const ITEM = /\([^)]*\)|"[^"]*"|[^\s,[\]{}]+/g;
/** What Java puts before a value's brackets: `new Location`, `new int[]`. */
const NEW = /\bnew\s+\w+(\[\])?\s*(?=[({])/g;
const DIRECTION = /^(?:Location\.)?([A-Z_]+)$/;

const WANTED: Readonly<Record<ValueKind, readonly [one: string, many: string]>> = {
  number: ['a number', 'numbers, such as 0, 90'],
  boolean: ['true or false', 'a list of true and false'],
  text: ['any text', 'words, or texts in quotes'],
  location: ['a row and a column, such as 2, 3', 'cells, such as (2, 3) (2, 4)'],
  position: ['a row and a column, such as 2, 3', 'cells, such as (2, 3) (2, 4)'],
  color: ['a colour, such as red or #ff8800', 'colours, such as red, #ff8800'],
  actor: ["an actor's id or cell, such as #7 or 2, 3", 'actors, such as #7 (2, 3)'],
};
const ANY_VALUE = 'a JSON value, such as 3, [0, 90], "text" or {"color": "red"}';

/** Its value is undefined for an optional parameter that is left blank. */
export function argumentField(parameter: Parameter): Field<Json | undefined> {
  const { kind: wantedKind, isList } = wantedBy(parameter);
  const kind = wantedKind === 'grid' ? undefined : wantedKind;
  const form = kind === undefined ? ANY_VALUE : WANTED[kind][isList ? 1 : 0];
  const wanted = parameter.isOptional ? `${form}, or nothing for its default` : form;

  function convert(text: string): Json | undefined {
    if (text === 'null' || kind === undefined) return jsonIn(text);
    const bare = kind === 'text' ? text : text.replace(NEW, '');
    if (!isList) return readOne(bare, kind);
    const items = (bare.match(ITEM) ?? []).map((item) => readOne(item, kind));
    return items.includes(undefined) ? undefined : (items as Json[]);
  }

  return {
    wanted,
    read(typed, name) {
      const text = String(typed).trim();
      if (text === '' && parameter.isOptional) return undefined;
      const value = convert(text);
      if (value === undefined || !suits(value, parameter)) {
        throw new InputError(`${name} must be ${wanted}, not ${describeValue(text)}.`);
      }
      readArgument(value, name, () => null);
      return value;
    },
  };
}

function readOne(text: string, kind: ValueKind): Json | undefined {
  if (kind === 'text') return text.replace(/^"(.*)"$/, '$1');
  if (kind === 'boolean') return jsonIn(text);
  if (kind === 'number')
    return Reflect.get(Location, DIRECTION.exec(text)?.[1] ?? '') ?? jsonIn(text);
  if (kind === 'color') return { color: text };
  if (kind === 'actor' && /^#?\d+$/.test(text)) return { actor: Number(text.replace('#', '')) };
  const cell = CELL.exec(text)?.slice(1).map(Number);
  return cell && { [kind]: cell };
}

function jsonIn(text: string): Json | undefined {
  try {
    return parseJson(text, '');
  } catch {
    return undefined;
  }
}

/** The arguments that a form's answers make. Only the last ones can be left out. */
export function argumentsFrom(
  parameters: readonly Parameter[],
  answers: readonly (Json | undefined)[],
): Json[] {
  const args = answers.slice(0, answers.findLastIndex((answer) => answer !== undefined) + 1);
  const blank = parameters[args.indexOf(undefined)];
  if (blank) throw new InputError(`${blank.name} cannot be blank when a later one is given.`);
  return args as Json[];
}
