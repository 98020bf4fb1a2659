import type { ReactNode } from 'react';
import { Canvas } from '../../terminal/canvas.js';
import type { Mouse } from '../../terminal/keys.js';
import type { Surface } from '../../terminal/surface.js';
import { useTerminalSize } from '../../terminal/terminal-context.js';
import { useTheme } from '../kit/theme.js';
import { useHasKeys } from '../kit/use-keymap.js';

interface TabsProps {
  readonly names: readonly string[];
  readonly index: number;
  readonly onChoose: (index: number) => void;
}

/** Numbered tabs on one line. On a narrow screen, only the chosen one keeps its name. */
export function Tabs({ names, index, onChoose }: TabsProps): ReactNode {
  const theme = useTheme();
  const hasKeys = useHasKeys();
  const { columns } = useTerminalSize();
  const labelsWith = (hasAllNames: boolean): string[] =>
    names.map((name, at) => {
      if (at === index) return `❯ ${at + 1} ${name}  `;
      return hasAllNames ? `  ${at + 1} ${name}  ` : ` ${at + 1} `;
    });
  const labels = labelsWith(labelsWith(true).join('').length <= columns - 2);
  const endOf = (at: number): number => labels.slice(0, at + 1).join('').length;

  function paint(surface: Surface): void {
    const chosen = { color: theme.accent, background: theme.selection, bold: true };
    for (const [at, label] of labels.entries()) {
      surface.text(endOf(at - 1), 0, label, at === index ? chosen : { color: theme.muted });
    }
  }

  function onMouse({ action, x }: Mouse): void {
    const clicked = labels.findIndex((_, at) => x < endOf(at));
    if (hasKeys && action === 'click' && clicked !== -1) onChoose(clicked);
  }

  return <Canvas paint={paint} onMouse={onMouse} height={1} flexShrink={0} marginX={1} />;
}
