import type { ReactNode } from 'react';
import { Canvas } from '../../terminal/canvas.js';
import type { Surface } from '../../terminal/surface.js';
import { paintLines, wrap } from '../kit/paint-text.js';
import { useTheme } from '../kit/theme.js';

/** What the highlighted entry is, under a rule. */
export function Description({ text }: { readonly text: string }): ReactNode {
  const theme = useTheme();

  function paint(surface: Surface): void {
    surface.fill(0, 1, surface.width, 1, { color: theme.faint }, '─');
    paintLines(surface, 3, wrap(text, surface.width), { color: theme.muted });
  }

  return <Canvas paint={paint} flexGrow={1} />;
}
