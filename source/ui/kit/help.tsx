import { type ReactNode, useState } from 'react';
import { Canvas } from '../../terminal/canvas.js';
import { clamp } from '../../terminal/clamp.js';
import type { Surface } from '../../terminal/surface.js';
import { useTerminalSize } from '../../terminal/terminal-context.js';
import { pad, truncate, widest } from '../../terminal/text.js';
import { inReadingOrder, type Keymap, spellKeys } from './binding.js';
import { Popup } from './popup.js';
import { paintScrollbar } from './scrolling.js';
import { useTheme } from './theme.js';

const GAP = 2;
/** The columns of a pop-up's border and padding, and the rows of its border, header and footer. */
const FRAME = 4;

interface HelpProps {
  readonly keymap: Keymap;
  readonly onClose: () => void;
}

/** Every key of a screen: in two columns if one is too long, and scrolling if two are too wide. */
export function Help({ keymap, onClose }: HelpProps): ReactNode {
  const theme = useTheme();
  const { columns, rows } = useTerminalSize();
  const [scrolled, setScrolled] = useState(0);

  const table = arrange(inReadingOrder(keymap), columns - FRAME, rows - FRAME);
  const length = table[0]?.lines.length ?? 0;
  const hidden = Math.max(0, length - (rows - FRAME));
  const first = Math.min(scrolled, hidden);
  const scroll = (lines: number): void => setScrolled(clamp(first + lines, 0, hidden));

  function paint(surface: Surface): void {
    const right = surface.width - (hidden > 0 ? GAP : 0);
    let left = 0;
    for (const { lines, width } of table) {
      for (const [y, { keys, description }] of lines.slice(first).entries()) {
        const x = surface.text(left, y, keys, { color: theme.accent, bold: true });
        surface.text(x, y, truncate(description, right - x));
      }
      left += width + GAP;
    }
    paintScrollbar(surface, first, length, theme);
  }

  const keys: Keymap = [
    {
      keys: ['up', 'down', 'k', 'j'],
      shownAs: '↑↓',
      label: 'scroll',
      description: 'Scroll',
      enabled: hidden > 0,
      run: (key) => scroll(key === 'up' || key === 'k' ? -1 : 1),
    },
    { keys: ['?', 'q', 'enter'], description: 'Close', run: onClose },
  ];

  return (
    <Popup
      title="Keys"
      width={totalWidth(table) + FRAME + (hidden > 0 ? GAP : 0)}
      keymap={keys}
      onClose={onClose}
    >
      <Canvas
        paint={paint}
        height={length - hidden}
        onMouse={({ action }) => scroll({ wheelUp: -1, wheelDown: 1, click: 0 }[action])}
      />
    </Popup>
  );
}

interface Column {
  readonly lines: readonly { readonly keys: string; readonly description: string }[];
  readonly width: number;
}

function arrange(keymap: Keymap, width: number, height: number): Column[] {
  const half = Math.ceil(keymap.length / 2);
  const halves = [column(keymap.slice(0, half)), column(keymap.slice(half))];
  return keymap.length > height && totalWidth(halves) <= width ? halves : [column(keymap)];
}

function column(keymap: Keymap): Column {
  const keysWidth = widest(keymap.map(spellKeys)) + GAP;
  const lines = keymap.map((binding) => ({
    keys: pad(spellKeys(binding), keysWidth),
    description: binding.description,
  }));
  return { lines, width: keysWidth + widest(lines.map(({ description }) => description)) };
}

function totalWidth(table: readonly Column[]): number {
  return table.reduce((sum, { width }) => sum + width + GAP, -GAP);
}
