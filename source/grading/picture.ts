import { type Area, type Cell, contains } from '../engine/core/geometry.js';
import { arrowOf } from '../worlds/arrows.js';
import type { GridState } from './grid-state.js';

const GAP = '     ';
const CELL_WIDTH = 3;
/** How far from the focus an unbounded grid is shown, so that two fit in 80 columns. */
const REACH = 5;

/** Boards side by side under their titles, with numbered rows and columns, and then a legend. */
export function drawBoards(focus: Cell, boards: Readonly<Record<string, GridState>>): string[] {
  const area = shownArea(focus, Object.values(boards));
  const panels = Object.entries(boards).map(([title, board]) => [title, ...draw(area, board)]);
  const width = Math.max(...panels.flat().map((line) => line.length));
  const lines = (panels[0] ?? []).map((_, index) =>
    panels
      .map((panel) => (panel[index] ?? '').padEnd(width))
      .join(GAP)
      .trimEnd(),
  );
  const legend = Object.values(boards).flatMap(({ actorViews }) =>
    actorViews
      .filter((actorView) => contains(area, actorView))
      .map(({ actorType }) => `${actorType.glyph} ${actorType.type}`),
  );
  return [...lines, [...new Set(legend)].join('  ')];
}

function shownArea(focus: Cell, boards: readonly GridState[]): Area {
  const size = boards[0]?.size;
  if (size) return { row: 0, col: 0, ...size };
  const near = boards.flatMap((board) =>
    board.actorViews.filter((actorView) => contains(board.extent(focus, REACH), actorView)),
  );
  const rows = [focus, ...near].map(({ row }) => row);
  const cols = [focus, ...near].map(({ col }) => col);
  const [row, col] = [Math.min(...rows), Math.min(...cols)];
  return { row, col, rows: Math.max(...rows) - row + 1, cols: Math.max(...cols) - col + 1 };
}

function draw(area: Area, board: GridState): string[] {
  const cols = Array.from({ length: area.cols }, (_, index) => area.col + index);
  const line = (label: string, cells: readonly string[]): string =>
    label.padStart(2) + cells.map((cell) => cell.padStart(CELL_WIDTH)).join('');
  const rows = Array.from({ length: area.rows }, (_, index) => {
    const row = area.row + index;
    const actorViews = cols.map((col) => board.at({ row, col }));
    return line(
      String(row),
      actorViews.map((actorView) =>
        actorView ? actorView.actorType.glyph + arrowOf(actorView) : '· ',
      ),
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
