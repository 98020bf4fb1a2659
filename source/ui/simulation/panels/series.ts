import type { Rgb } from '../../../terminal/style.js';
import type { ActorType } from '../../../worlds/actor-type.js';
import { legible } from '../../kit/legible.js';
import type { Theme } from '../../kit/theme.js';
import type { SimulationController } from '../controller.js';

/** One type's numbers, from the first step to the present. */
export interface TypeHistory {
  readonly actorType: ActorType;
  readonly color: Rgb;
  /** Its colour, unless an earlier type has that. */
  readonly lineColor: Rgb;
  readonly now: number;
  /** At most `points` counts, evenly spread. The last is the present. */
  counts(points: number): number[];
}

/** A type that has died out keeps its line, so that the legend does not jump about. */
export function seriesOf(
  { session, world, stats }: SimulationController,
  theme: Theme,
): TypeHistory[] {
  const history = [
    ...session.timeline.statsHistory.upTo(world.stepCount - 1).map((sample) => sample.stats),
    stats,
  ];
  const colors = new Set<Rgb>();
  let repeats = 0;
  return world.actorTypes.flatMap((actorType) => {
    const key = `count.${actorType.type}`;
    if (!history.some((counted) => key in counted)) return [];
    const counts = (points: number): number[] => {
      const length = Math.min(points, history.length);
      const stride = (history.length - 1) / Math.max(1, length - 1);
      return Array.from({ length }, (_, index) => history[Math.round(index * stride)]?.[key] ?? 0);
    };
    const color = legible(actorType.color, theme.ground);
    const spare = colors.has(color) ? theme.chart[repeats++ % theme.chart.length] : undefined;
    colors.add(color);
    return { actorType, color, lineColor: spare ?? color, now: stats[key] ?? 0, counts };
  });
}
