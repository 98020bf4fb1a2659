import type { Rgb, Style } from '../terminal/style.js';

/** What a chart needs of a theme. The `experiment` command has one of its own. */
export interface ChartLook {
  readonly muted: Rgb;
  readonly border: Rgb;
  /** For the series, in order. */
  readonly chart: readonly Rgb[];
  readonly ascii: boolean;
  readonly hasColor?: boolean;
}

/** Each has its own ASCII stand-in, so series can be told apart with no colour. */
export const MARKERS = ['●', '■', '▲', '◆', '×', '▼'] as const;

export function seriesStyle({ chart }: ChartLook, series: number): Style {
  return { color: chart[series % chart.length] };
}
