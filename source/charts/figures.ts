import { withCommas } from '../formats/wording.js';

/** To four digits or so, with no trailing zeros: `0.3333`, `19.04`, `1,204,518`. */
export function figure(value: number): string {
  if (Math.abs(value) >= 999.95) return withCommas(Math.round(value));
  return String(Number(Number(value.toPrecision(4)).toFixed(6)));
}

/** For an axis, where room is short: `250`, `20k`, `1.5M`. */
export function shortFigure(value: number): string {
  if (Math.abs(value) >= 1e6) return `${figure(value / 1e6)}M`;
  return Math.abs(value) >= 1e4 ? `${figure(value / 1e3)}k` : figure(value);
}

export function percentage(share: number): string {
  return `${Number((share * 100).toPrecision(3))}%`;
}

/** The least round number, such as 0.2, 5 or 400, that is at least this much. */
export function roundStep(least: number, digits = [1, 2, 4, 5]): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * (digits.find((digit) => digit * power >= least) ?? 10);
}
