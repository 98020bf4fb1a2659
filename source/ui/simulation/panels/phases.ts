import { capitalised } from '../../../formats/letter-case.js';
import type { Explanation } from '../../../playback/session.js';
import { truncate } from '../../../terminal/text.js';
import { nameOf } from '../../../worlds/actor-type.js';
import { paintLines, wrap } from '../../kit/paint-text.js';
import { firstShown } from '../../kit/scrolling.js';
import type { Theme } from '../../kit/theme.js';
import type { Section } from './section.js';

/** The methods of a turn, each under the class that supplied it, and what the present one did. */
export function phaseSections(
  { subject, phases }: Explanation,
  current: number,
  theme: Theme,
  mostLines: number,
): Section[] {
  const count = Math.min(phases.length, Math.max(1, mostLines >> 1));
  const first = firstShown(current, phases.length, count);
  const list: Section = {
    title: `${capitalised(nameOf(subject))}'s turn`,
    height: 2 * count,
    paint(surface) {
      for (const [index, { method }] of phases.slice(first, first + count).entries()) {
        const dot = method.lastIndexOf('.');
        const isCurrent = first + index === current;
        const y = 2 * index;
        if (isCurrent) {
          surface.fill(0, y, surface.width, 2, { background: theme.selection });
          surface.put(0, y, '❯', { color: theme.accent, bold: true });
        }
        surface.text(2, y, `${first + index + 1} ${method.slice(dot + 1)}`, { bold: isCurrent });
        const supplier = truncate(`from ${method.slice(0, dot)}`, surface.width - 4);
        surface.text(4, y + 1, supplier, { color: theme.muted });
      }
    },
  };
  const summary: Section = {
    title: 'What happens',
    paint(surface) {
      const told = phases.slice(0, current + 1).map(({ summary }) => wrap(summary, surface.width));
      const latest = told.pop() ?? [];
      // The story so far stays above, for as long as it all fits.
      const earlier = told.flatMap((lines) => [...lines, '']);
      const top = earlier.length + latest.length <= surface.height ? earlier.length : 0;
      if (top > 0) paintLines(surface, 0, earlier, { color: theme.muted });
      paintLines(surface, top, latest);
    },
  };
  return [list, summary];
}
