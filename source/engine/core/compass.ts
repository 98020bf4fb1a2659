import { checkCell, notDirection } from './arguments.js';
import { type Cell, reduceDegrees } from './geometry.js';

/** The eight directions, clockwise from north. */
export const COMPASS = [0, 45, 90, 135, 180, 225, 270, 315] as const;

/** One step in each of the eight directions. */
export const STEPS: readonly Cell[] = [
  { row: -1, col: 0 },
  { row: -1, col: 1 },
  { row: 0, col: 1 },
  { row: 1, col: 1 },
  { row: 1, col: 0 },
  { row: 1, col: -1 },
  { row: 0, col: -1 },
  { row: -1, col: -1 },
];

/** Which of the eight directions is nearest: 0 for north, up to 7 for north-west. */
export function compassPoint(direction: number): number {
  return (reduceDegrees(direction + 22) / 45) | 0;
}

export function stepToward(direction: number): Cell {
  if (!Number.isFinite(direction)) throw notDirection(direction);
  return STEPS[compassPoint(direction)] as Cell;
}

/** As the original cuts the angle to whole degrees first, this is not always the nearest one. */
export function directionToward(from: Cell, to: Cell): number {
  checkCell(to);
  const radians = Math.atan2(from.row - to.row, to.col - from.col);
  const degreesFromEast = Math.trunc((radians * 180) / Math.PI);
  return compassPoint(90 - degreesFromEast) * 45;
}
