import type { ReactNode } from 'react';
import { MARKS, type Mark, squareName } from '../../engine/tic-tac-toe/board.js';
import type { GameSeries } from '../../game/series.js';
import { Canvas } from '../../terminal/canvas.js';
import type { Surface } from '../../terminal/surface.js';
import { truncate } from '../../terminal/text.js';
import { Panel } from '../kit/panel.js';
import { useTheme } from '../kit/theme.js';
import { markColor } from './paint-mark.js';

interface SeriesProps {
  readonly series: GameSeries;
}

export function ScorePanel({ series }: SeriesProps): ReactNode {
  const theme = useTheme();
  const { game, score } = series;

  function paint(surface: Surface): void {
    const paintRow = (y: number, name: string, count: number, bold: boolean): void => {
      const countStart = surface.width - String(count).length;
      surface.text(5, y, truncate(name, countStart - 6), { bold });
      surface.text(countStart, y, String(count), { bold: true });
    };
    for (const [y, mark] of MARKS.entries()) {
      const isUp = mark === (game.isOver ? game.winner : game.turn);
      const style = { color: markColor(mark, theme), bold: true };
      if (isUp) surface.put(0, y, game.isOver ? '★' : '❯', style);
      surface.put(2, y, mark, style);
      paintRow(y, series.nameOf(mark), winsOf(mark, series), isUp);
    }
    paintRow(MARKS.length, 'Draws', score.draws, false);
  }

  return (
    <Panel title="Score" paddingX={1} flexShrink={0}>
      <Canvas paint={paint} height={MARKS.length + 1} />
    </Panel>
  );
}

export function MovesPanel({ series: { game } }: SeriesProps): ReactNode {
  const theme = useTheme();

  function paint(surface: Surface): void {
    const { moves, winningLine } = game;
    const muted = { color: theme.muted };
    if (moves.length === 0) surface.text(0, 0, 'None yet', muted);
    for (const [y, square] of moves.entries()) {
      const mark = game.markAt(square) ?? 'X';
      const isLast = y === moves.length - 1;
      surface.text(0, y, String(y + 1), muted);
      surface.put(2, y, mark, { color: markColor(mark, theme), bold: true });
      surface.text(5, y, squareName(square), { bold: isLast });
      if (isLast) surface.text(9, y, '• last move', muted);
    }
    if (winningLine === null) return;
    const line = `★ Line ${winningLine.map(squareName).join(' ')}`;
    surface.text(0, moves.length + 1, line, { color: theme.good });
  }

  return (
    <Panel title="Moves" paddingX={1} flexGrow={1} flexBasis={0}>
      <Canvas paint={paint} flexGrow={1} />
    </Panel>
  );
}

/** The names and the score in one row, for a screen too small for the panels. */
export function ScoreLine({ series }: SeriesProps): ReactNode {
  const theme = useTheme();

  function paint(surface: Surface): void {
    const draws = `draws ${series.score.draws}`;
    const share = Math.floor((surface.width - draws.length) / MARKS.length);
    let x = 0;
    for (const mark of MARKS) {
      const wins = ` ${winsOf(mark, series)}  `;
      x = surface.text(x, 0, `${mark} `, { color: markColor(mark, theme), bold: true });
      x = surface.text(x, 0, truncate(series.nameOf(mark), share - wins.length - 2));
      x = surface.text(x, 0, wins, { bold: true });
    }
    surface.text(x, 0, draws, { color: theme.muted });
  }

  return <Canvas paint={paint} height={1} flexShrink={0} marginX={1} />;
}

function winsOf(mark: Mark, { score }: GameSeries): number {
  return mark === 'X' ? score.xWins : score.oWins;
}
