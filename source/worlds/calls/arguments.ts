// The arguments of a constructor or a method, as plain data. They are JSON, in which an object
// with one of four keys stands for one of ours, as in {"location": [3, 4]}.
import { Color } from '../../engine/core/color.js';
import type { Cell } from '../../engine/core/geometry.js';
import { Position } from '../../engine/fish/position.js';
import { Location } from '../../engine/gridworld/location.js';
import { coordinateField, describeValue } from '../../formats/fields.js';
import { InputError } from '../../formats/input-error.js';
import { parseJson } from '../../formats/json.js';
import { isJsonObject, type Json } from '../../formats/scene.js';
import { listed, plural, quote, suggestion } from '../../formats/wording.js';
import { colorField, colorFromHex, idField } from '../actor-fields.js';
import {
  exampleFor,
  type Parameter,
  parameterList,
  type ValueKind,
  wantedBy,
} from './parameter.js';
import { constructorsOf, requiredParameters } from './signatures.js';

/** Finds the actor that an argument names by its id or its cell, or throws. */
export type FindActor = (which: number | Cell, path: string) => unknown;

const TAGS = ['location', 'position', 'color', 'actor'] as const;
const COLOR_NAMES = Object.keys(Color).filter((name) => /^[a-z]/.test(name));

/** Fresh values each time, so that no two actors share a list. An error begins with `path`. */
export function readArguments(args: readonly Json[], path: string, find: FindActor): unknown[] {
  return args.map((value, index) => readArgument(value, `${path}[${index}]`, find));
}

export function readArgument(value: Json, path: string, find: FindActor): unknown {
  if (Array.isArray(value)) return readArguments(value, path, find);
  if (!isJsonObject(value)) return value;
  const tag = tagOf(value);
  if (tag === undefined) {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, readArgument(item, `${path}.${key}`, find)]),
    );
  }
  const [content = null, at] = [value[tag], `${path}.${tag}`];
  if (content === null) return null;
  if (tag === 'color') return readColor(content, path);
  if (tag === 'actor' && !Array.isArray(content)) return find(idField.read(content, at), at);
  const cell = readCell(content, at);
  if (tag === 'actor') return find(cell, at);
  return new (tag === 'location' ? Location : Position)(cell.row, cell.col);
}

function tagOf(object: object): (typeof TAGS)[number] | undefined {
  const keys = Object.keys(object);
  return keys.length === 1 ? TAGS.find((tag) => tag === keys[0]) : undefined;
}

function readCell(value: Json, path: string): Cell {
  if (!Array.isArray(value) || value.length !== 2) {
    throw new InputError(`${path} must be a row and a column, such as [3, 4].`);
  }
  const [row, col] = value.map((item, index) => coordinateField.read(item, `${path}[${index}]`));
  return { row, col } as Cell;
}

/** `#ff8800`, or one of Java's names in any of its spellings: `red`, `Color.LIGHT_GRAY`. */
function readColor(value: Json, path: string): Color | null {
  if (typeof value !== 'string' || value.startsWith('#')) {
    return colorFromHex(colorField.read(value, path));
  }
  const letters = value.toLowerCase().replace(/^color\.|[\s_-]/g, '');
  const name = COLOR_NAMES.find((known) => known.toLowerCase() === letters);
  if (name !== undefined) return Reflect.get(Color, name);
  throw new InputError(`${path} cannot be ${quote(value)}; ${suggestion(value, COLOR_NAMES)}`);
}

/** `pacer([0, 270])`, as `--add` and a world file's `add` write it. A bare type has no `args`. */
export function parseTypeWithArguments(text: string, where: string): [type: string, args?: Json[]] {
  const at = text.indexOf('(');
  if (at < 0) return [text];
  if (!text.endsWith(')')) throw new InputError(`${where}: ${quote(text)} lacks its closing ).`);
  const type = text.slice(0, at).trim();
  try {
    return [type, parseJson(`[${text.slice(at + 1, -1)}]`, '') as Json[]];
  } catch {
    throw new InputError(
      `${where}: the arguments in ${quote(text)} must be JSON values with commas between, such as ` +
        '3, [0, 90], "text" or {"color": "red"}.',
    );
  }
}

/** Refuses arguments that are not well formed, or that none of the class's constructors takes. */
export function checkConstructorArguments(
  Class: { readonly name: string },
  args: readonly Json[],
  path: string,
): void {
  readArguments(args, path, () => null);
  const constructors = constructorsOf(Class);
  const fitting = constructors.filter((parameters) => takes(parameters, args.length));
  const objections = fitting.map((parameters) => objectionTo(parameters, args));
  if (objections.includes(undefined)) return;
  const ways = constructors.map((parameters) => Class.name + parameterList(parameters));
  const count = `${listed(ways, 'or')} cannot take ${plural(args.length, 'argument')}`;
  throw new InputError(`${path}: ${objections[0] ?? count}.`);
}

function takes(parameters: readonly Parameter[], count: number): boolean {
  const most = parameters.at(-1)?.name.startsWith('...') ? Infinity : parameters.length;
  return count <= most && parameters.slice(count).every(({ isOptional }) => isOptional);
}

function objectionTo(parameters: readonly Parameter[], args: readonly Json[]): string | undefined {
  const index = parameters.findIndex(
    (parameter, at) => at < args.length && !suits(args[at] as Json, parameter),
  );
  const parameter = parameters[index];
  if (parameter === undefined) return undefined;
  return `${parameter.name} takes a value such as ${exampleFor(parameter)}, not ${describeValue(args[index])}`;
}

/** False only where the parameter's type rules the value out. */
export function suits(value: Json, parameter: Parameter): boolean {
  const { kind, isList } = wantedBy(parameter);
  if (value === null) return isList || (kind !== 'number' && kind !== 'boolean');
  const isItem = (item: Json): boolean =>
    kind === undefined || item === null || kindOfValue(item) === kind;
  return isList ? Array.isArray(value) && value.every(isItem) : isItem(value);
}

function kindOfValue(value: Json): ValueKind | undefined {
  if (typeof value === 'string') return 'text';
  if (typeof value === 'number') return 'number';
  if (typeof value === 'boolean') return 'boolean';
  return isJsonObject(value) ? tagOf(value) : undefined;
}

/** What to tell of a class that was made without the arguments that it needs. */
export function adviceOnArguments(Class: object, type: string): string {
  const parameters = requiredParameters(Class);
  const values = parameters.map(exampleFor).join(', ');
  const names = listed(
    parameters.map(({ name }) => name),
    'and',
  );
  return `pass ${names} with --add '${type}(${values})=1', or with "args": [${values}] in a world file`;
}
