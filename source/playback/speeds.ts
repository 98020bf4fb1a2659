import { type Field, field } from '../formats/fields.js';

/** In steps a second. */
const SPEEDS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, Infinity];

export const USUAL_SPEED = 5;

export function faster(speed: number): number {
  return SPEEDS.find((next) => next > speed) ?? speed;
}

export function slower(speed: number): number {
  return SPEEDS.findLast((next) => next < speed) ?? speed;
}

export const speedField: Field<number> = field('at least 1 step a second, or max', (value) => {
  if (String(value).toLowerCase() === 'max') return Infinity;
  return Number(value) >= 1 ? Number(value) : undefined;
});
