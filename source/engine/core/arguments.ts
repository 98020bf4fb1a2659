// Students' files run without a type check, so the commonest wrong arguments are named here.
// Here and on the engine's other busy paths, errors are worded in functions of their own, which
// keeps the checks short enough for the compiler to inline.
import { Color } from './color.js';
import { type Cell, reduceDegrees } from './geometry.js';

export function notCoordinates(className: string, row: number, col: number): Error {
  const wanted =
    Number.isInteger(row) && Number.isInteger(col)
      ? 'numbers that fit in 32 bits'
      : 'whole numbers';
  return new RangeError(`A ${className} needs two ${wanted}, not ${shown(row)} and ${shown(col)}.`);
}

export function checkedDirection(direction: number): number {
  if (!Number.isInteger(direction)) throw notDirection(direction);
  return reduceDegrees(direction) | 0;
}

export function checkedColor(color: Color | null): Color | null {
  if (color === null || color instanceof Color) return color;
  throw notColor(color);
}

/** Something else in a cell's place would compare as outside every grid, and nobody would know. */
export function checkCell(cell: Cell): void {
  if (!(Number.isFinite(cell.row) && Number.isFinite(cell.col))) throw notCell(cell);
}

function notCell(value: Cell): Error {
  const isCellLike = typeof value === 'object' && ('row' in value || 'col' in value);
  const given = isCellLike ? `${shown(value.row)} and ${shown(value.col)}` : shown(value);
  return new TypeError(`A cell with a number for its row and its column is needed, not ${given}.`);
}

/** Text has quotes, or "90" would look like a number. */
function shown(value: unknown): string {
  return typeof value === 'string' ? `"${value}"` : String(value);
}

export function notDirection(value: unknown): Error {
  return new RangeError(`A direction must be a whole number of degrees, not ${shown(value)}.`);
}

function notColor(value: unknown): Error {
  return new TypeError(`A colour must be a Color, such as Color.RED, or null, not ${value}.`);
}
