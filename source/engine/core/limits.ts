export const MAX_SIDE = 4000;
/** A row or a column has 32 bits, as in Java. */
export const MIN_COORDINATE = -(2 ** 31);
export const MAX_COORDINATE = 2 ** 31 - 1;
export const MAX_ACTORS = 1_000_000;
export const MAX_FILE_BYTES = 128 * 2 ** 20;
export const MAX_STATE_DEPTH = 64;
export const MAX_TRIALS = 100_000_000;

/** Thrown in place of adding one actor too many. */
export class PopulationLimitError extends RangeError {
  constructor() {
    super(`The population reached the limit of ${MAX_ACTORS.toLocaleString('en-US')} actors.`);
  }
}

export function checkSides(rows: number, cols: number): void {
  if (!isSide(rows) || !isSide(cols)) {
    throw new RangeError(
      `Rows and columns must be whole numbers from 1 to ${MAX_SIDE}, not ${rows} and ${cols}.`,
    );
  }
}

function isSide(cells: number): boolean {
  return Number.isInteger(cells) && cells >= 1 && cells <= MAX_SIDE;
}
