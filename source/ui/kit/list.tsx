import { type ReactNode, useRef } from 'react';
import { Canvas } from '../../terminal/canvas.js';
import { clamp } from '../../terminal/clamp.js';
import type { Mouse } from '../../terminal/keys.js';
import type { Rgb } from '../../terminal/style.js';
import type { Surface } from '../../terminal/surface.js';
import { displayWidth, truncate } from '../../terminal/text.js';
import { paintChosen } from './paint-text.js';
import { firstShown, paintScrollbar } from './scrolling.js';
import { type Palette, useTheme } from './theme.js';
import { useHasKeys } from './use-keymap.js';

export interface ListItem {
  readonly label: string;
  /** Muted, at the right, if there is room. */
  readonly detail?: string;
  readonly color?: Rgb;
}

interface ListProps {
  readonly items: readonly ListItem[];
  /** The highlighted item, or -1. */
  readonly index: number;
  /** By default a line an item. It shrinks to fit. */
  readonly height?: number;
  readonly onMove: (index: number) => void;
  readonly onClick: (index: number) => void;
}

/** The look of a scrolling list, and its mouse. `<Select>` adds the keys. */
export function List({ items, index, height, onMove, onClick }: ListProps): ReactNode {
  const theme = useTheme();
  const hasKeys = useHasKeys();
  const first = useRef(0);

  function paint(surface: Surface): void {
    first.current = firstShown(index, items.length, surface.height);
    const width = surface.width - (items.length > surface.height ? 2 : 0);
    for (const [y, item] of items.slice(first.current, first.current + surface.height).entries()) {
      paintItem(surface.region(0, y, width, 1), item, first.current + y === index, theme);
    }
    paintScrollbar(surface, first.current, items.length, theme);
  }

  function onMouse({ action, y }: Mouse): void {
    if (!hasKeys) return;
    if (action !== 'click')
      onMove(clamp(index + (action === 'wheelUp' ? -1 : 1), 0, items.length - 1));
    else if (first.current + y < items.length) onClick(first.current + y);
  }

  return <Canvas paint={paint} onMouse={onMouse} height={height ?? items.length} minHeight={1} />;
}

function paintItem(line: Surface, item: ListItem, isChosen: boolean, palette: Palette): void {
  if (isChosen) paintChosen(line, palette);
  const label = truncate(item.label, line.width - 2);
  const end = line.text(2, 0, label, { color: item.color, bold: isChosen });
  const detail = truncate(item.detail ?? '', line.width - end - 3);
  line.text(line.width - 1 - displayWidth(detail), 0, detail, { color: palette.muted });
}
