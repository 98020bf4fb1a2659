import { type ReactNode, useRef } from 'react';
import { Canvas } from '../../terminal/canvas.js';
import type { Mouse } from '../../terminal/keys.js';
import type { Surface } from '../../terminal/surface.js';
import { useTheme } from '../kit/theme.js';
import { layOutBoard, squareUnder } from './board-layout.js';
import { type BoardPicture, paintBoard } from './paint-board.js';

interface BoardProps extends BoardPicture {
  readonly onClick?: (square: number) => void;
}

/** The board, as large as the room that it is given. */
export function Board({ onClick, ...picture }: BoardProps): ReactNode {
  const theme = useTheme();
  const paintedSize = useRef({ width: 0, height: 0 });

  function paint(surface: Surface): void {
    paintedSize.current = { width: surface.width, height: surface.height };
    paintBoard(surface, picture, theme);
  }

  function click({ action, x, y }: Mouse): void {
    const square = squareUnder(x, y, layOutBoard(paintedSize.current));
    if (action === 'click' && square !== undefined) onClick?.(square);
  }

  return <Canvas paint={paint} onMouse={click} flexGrow={1} flexBasis={0} />;
}
