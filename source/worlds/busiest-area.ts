import type { Area, Cell, Size } from '../engine/core/geometry.js';

/** The smallest area that holds all the cells. With none, the origin. */
function boundingArea(cells: readonly Cell[]): Area {
  let { row: top, col: left } = cells[0] ?? { row: 0, col: 0 };
  let [bottom, right] = [top, left];
  for (const { row, col } of cells) {
    [top, bottom] = [Math.min(top, row), Math.max(bottom, row)];
    [left, right] = [Math.min(left, col), Math.max(right, col)];
  }
  return { row: top, col: left, rows: bottom - top + 1, cols: right - left + 1 };
}

/** An area of at most this size that holds all the cells, or else a great many of them. */
export function busiestArea(cells: readonly Cell[], most: Size): Area {
  const whole = boundingArea(cells);
  if (whole.rows <= most.rows && whole.cols <= most.cols) return whole;

  // Windows overlap by half, so a cluster that one splits lies whole in another.
  const [tileRows, tileCols] = [Math.floor(most.rows / 2), Math.floor(most.cols / 2)];
  const windows = new Map<string, Cell[]>();
  for (const cell of cells) {
    const [down, across] = [Math.floor(cell.row / tileRows), Math.floor(cell.col / tileCols)];
    for (const key of [0, 1].flatMap((up) => [
      `${down - up} ${across}`,
      `${down - up} ${across - 1}`,
    ])) {
      const members = windows.get(key);
      if (members) members.push(cell);
      else windows.set(key, [cell]);
    }
  }
  return boundingArea([...windows.values()].reduce((a, b) => (b.length > a.length ? b : a)));
}
