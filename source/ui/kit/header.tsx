import type { ReactNode } from 'react';
import { Canvas } from '../../terminal/canvas.js';
import type { Surface } from '../../terminal/surface.js';
import { displayWidth, truncate } from '../../terminal/text.js';
import { useTheme } from './theme.js';

const NAME = 'critter-tui';
const SEPARATOR = ' › ';
const GAP = 2;
const LEAST_TITLE = 10;

export interface HeaderProps {
  /** Follows the program's name: `critter-tui › Circus`. */
  readonly title?: string;
  /** At the right, and cut from the end. A function is asked on every frame. */
  readonly status?: string | (() => string);
}

export function Header({ title = '', status = '' }: HeaderProps): ReactNode {
  const theme = useTheme();

  function paint(surface: Surface): void {
    const leastTitle = Math.min(LEAST_TITLE, displayWidth(truncate(title || NAME, surface.width)));
    const shownStatus = truncate(
      typeof status === 'string' ? status : status(),
      surface.width - leastTitle - GAP,
    );
    const statusStart = surface.width - displayWidth(shownStatus);
    const room = statusStart - GAP;
    const shownTitle = truncate(title, room);

    let x = 0;
    // On a narrow screen, the program's name gives way to the title.
    if (title === '' || NAME.length + SEPARATOR.length + displayWidth(shownTitle) <= room) {
      x = surface.text(x, 0, NAME, { color: theme.accent, bold: true });
      if (title !== '') x = surface.text(x, 0, SEPARATOR, { color: theme.muted });
    }
    surface.text(x, 0, shownTitle, { bold: true });
    surface.text(statusStart, 0, shownStatus, { color: theme.muted });
  }

  return <Canvas paint={paint} height={1} flexShrink={0} marginX={1} />;
}
