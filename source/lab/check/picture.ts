import type { Area } from '../../engine/core/geometry.js';
import { arrowOf } from '../../worlds/arrows.js';
import type { Board } from './board.js';

const GAP = '     ';
const CELL_WIDTH = 3;

/** Boards side by side under their titles, with numbered rows and columns, and then a legend. */
export function drawBoards(area: Area, boards: Readonly<Record<string, Board>>): string[] {
  const panels = Object.entries(boards).map(([title, board]) => [title, ...draw(area, board)]);
  const width = Math.max(...panels.flat().map((line) => line.length));
  const lines = (panels[0] ?? []).map((_, index) =>
    panels
      .map((panel) => (panel[index] ?? '').padEnd(width))
      .join(GAP)
      .trimEnd(),
  );
  const legend = Object.values(boards).flatMap(({ sprites }) =>
    sprites.map(({ species }) => `${species.glyph} ${species.type}`),
  );
  return [...lines, [...new Set(legend)].join('  ')];
}

function draw(area: Area, board: Board): string[] {
  const cols = Array.from({ length: area.cols }, (_, index) => area.col + index);
  const line = (label: string, cells: readonly string[]): string =>
    label.padStart(2) + cells.map((cell) => cell.padStart(CELL_WIDTH)).join('');
  const rows = Array.from({ length: area.rows }, (_, index) => {
    const row = area.row + index;
    const sprites = cols.map((col) => board.at({ row, col }));
    return line(
      String(row),
      sprites.map((sprite) => (sprite ? sprite.species.glyph + arrowOf(sprite) : '· ')),
    );
  });
  return [
    line(
      '',
      cols.map((col) => `${col} `),
    ),
    ...rows,
  ];
}
