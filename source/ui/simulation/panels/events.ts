import { truncate } from '../../../terminal/text.js';
import { paintLines, paintRight } from '../../kit/paint-text.js';
import type { Theme } from '../../kit/theme.js';
import type { Desk } from '../desk.js';
import type { Section } from './section.js';

/** The latest at the bottom, and those of the present step brightest. */
export function eventsSection({ session, world }: Desk, theme: Theme): Section {
  return {
    title: 'Events',
    paint(surface) {
      const events = session.timeline.events.latest(surface.height);
      if (events.length === 0) paintLines(surface, 0, ['None yet'], { color: theme.muted });
      // The last digits are enough to tell recent steps apart.
      const stamps = events.map(({ step }) =>
        step < 10_000 ? `${step}` : `…${`${step}`.slice(-3)}`,
      );
      const left = (stamps.at(-1)?.length ?? 0) + 1;
      for (const [y, { step, brief, times }] of events.entries()) {
        const color = step >= world.stepCount ? theme.text : theme.muted;
        paintRight(surface, left - 1, y, stamps[y] ?? '', { color: theme.muted });
        const repeats = times > 1 ? ` ×${times}` : '';
        const room = surface.width - left - repeats.length;
        const text = brief.length > room ? brief.replace(' → ', '→') : brief;
        surface.text(left, y, truncate(text, room) + repeats, { color });
      }
    },
  };
}
