// Students' files run without a type check, so the commonest wrong arguments are named here.
import { Color } from './color.js';
import { reduceDegrees } from './geometry.js';

export function checkCoordinates(className: string, row: number, col: number): void {
  if ((row | 0) !== row || (col | 0) !== col) {
    throw new RangeError(`A ${className} needs two whole numbers, not ${row} and ${col}.`);
  }
}

export function checkedDirection(direction: number): number {
  if (!Number.isInteger(direction)) {
    throw new RangeError(`A direction must be a whole number of degrees, not ${direction}.`);
  }
  return reduceDegrees(direction) | 0;
}

export function checkedColor(color: Color | null): Color | null {
  if (color === null || color instanceof Color) return color;
  throw new TypeError(`A colour must be a Color, such as Color.RED, or null, not ${color}.`);
}
