import { MAX_ACTORS, MAX_COORDINATE, MAX_SIDE, MIN_COORDINATE } from '../engine/core/limits.js';
import { InputError } from './input-error.js';
import { quote, suggestion, withCommas } from './wording.js';

/** One kind of value, read alike from a flag, a form or a file. */
export interface Field<Value> {
  /** What is accepted, in words: `a whole number from 1 to 4,000`. */
  readonly wanted: string;
  /** Every accepted value, where there are few. */
  readonly choices?: readonly Value[];
  /** Reads typed text or a JSON value. An error begins with `name`. */
  read(value: unknown, name: string): Value;
}

const WHOLE_NUMBER = /^[+-]?\d+$/;
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const FRACTION = /^(\d+)\s*\/\s*(\d+)$/;

export function describeValue(value: unknown): string {
  if (typeof value === 'string') return value.trim() === '' ? 'nothing' : quote(value);
  if (value === undefined) return 'nothing';
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** A field whose `convert` returns undefined for a value that it does not accept. */
export function field<Value>(
  wanted: string,
  convert: (value: unknown) => Value | undefined,
): Field<Value> {
  return {
    wanted,
    read(value, name) {
      const converted = convert(typeof value === 'string' ? value.trim() : value);
      if (converted !== undefined) return converted;
      throw new InputError(`${name} must be ${wanted}, not ${describeValue(value)}.`);
    },
  };
}

export function wholeNumber(min = -Infinity, max = Infinity): Field<number> {
  return field(`a whole number${describeRange(min, max)}`, (value) => {
    const number = typeof value === 'string' && WHOLE_NUMBER.test(value) ? Number(value) : value;
    if (typeof number !== 'number' || !Number.isSafeInteger(number)) return undefined;
    // Adding zero turns -0 into 0.
    return number >= min && number <= max ? number + 0 : undefined;
  });
}

function describeRange(min: number, max: number): string {
  if (max !== Infinity) return ` from ${withCommas(min)} to ${withCommas(max)}`;
  return min === -Infinity ? '' : ` of at least ${withCommas(min)}`;
}

export const chance: Field<number> = field('a chance from 0 to 1, such as 0.2 or 1/7', (value) => {
  const number = typeof value === 'string' ? readDecimalOrFraction(value) : value;
  return typeof number === 'number' && number >= 0 && number <= 1 ? number : undefined;
});

function readDecimalOrFraction(text: string): number | undefined {
  const fraction = FRACTION.exec(text);
  if (fraction) return Number(fraction[1]) / Number(fraction[2]);
  return DECIMAL.test(text) ? Number(text) : undefined;
}

/** One of a few values, in any letter case. */
export function oneOf<const Value extends boolean | number | string>(
  choices: readonly Value[],
): Field<Value> {
  const names = choices.map(String);
  return {
    wanted: names.join(' | '),
    choices,
    read(value, name) {
      const text = typeof value === 'object' ? '' : String(value).trim().toLowerCase();
      const choice = choices.find((candidate) => String(candidate).toLowerCase() === text);
      if (choice !== undefined) return choice;
      throw new InputError(`${name} cannot be ${describeValue(value)}; ${suggestion(text, names)}`);
    },
  };
}

export const trueOrFalse: Field<boolean> = oneOf([true, false]);

export const seedField: Field<number> = wholeNumber(
  Number.MIN_SAFE_INTEGER,
  Number.MAX_SAFE_INTEGER,
);

export const sideField: Field<number> = wholeNumber(1, MAX_SIDE);
export const coordinateField: Field<number> = wholeNumber(MIN_COORDINATE, MAX_COORDINATE);
export const actorCountField: Field<number> = wholeNumber(0, MAX_ACTORS);

/** A value as a user would type it: `1/7`, not `0.14285714285714285`. */
export function spelled(value: boolean | number | string): string {
  const isLongFraction = typeof value === 'number' && String(value).length > 10;
  return isLongFraction && Number.isInteger(1 / value) ? `1/${1 / value}` : String(value);
}
