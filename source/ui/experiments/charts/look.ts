import type { Style } from '../../../terminal/style.js';
import type { Theme } from '../../kit/theme.js';

/** What a chart needs of a theme. The `experiment` command has one of its own. */
export type ChartLook = Pick<Theme, 'muted' | 'border' | 'chart' | 'ascii'>;

/** Each has its own ASCII stand-in, so series can be told apart with no colour. */
export const MARKERS = ['●', '■', '▲', '◆', '×', '▼'] as const;

export function seriesStyle({ chart }: ChartLook, series: number): Style {
  return { color: chart[series % chart.length] };
}
