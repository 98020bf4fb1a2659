// A world as plain text.

import type { Area } from '../../engine/core/geometry.js';
import { plural, withCommas } from '../../formats/wording.js';
import { arrowOf } from '../../worlds/arrows.js';
import { busiestArea } from '../../worlds/busiest-area.js';
import { sizeName } from '../../worlds/phrases.js';
import type { Sprite, World } from '../../worlds/world.js';
import type { Kind } from '../../worlds/world-kind.js';
import { print } from '../kit/output.js';
import { formatTable } from '../kit/table.js';

/** The most that is shown of an unbounded world: it fits a terminal of 80 columns. */
const CROP = { rows: 30, cols: 40 };

/** Two columns a cell, so that it looks square: a glyph, and an arrow for the heading. */
export function printGrid(world: World): void {
  const area = shownArea(world);
  for (const line of lines(world, area, '· ', (sprite) => sprite.glyph + arrowOf(sprite))) {
    print(line.trimEnd());
  }
  if (world.size !== null) return;
  const rows = `rows ${area.row} to ${area.row + area.rows - 1}`;
  const cols = `columns ${area.col} to ${area.col + area.cols - 1}`;
  const shown = `${withCommas(world.sprites(area).length)} of ${plural(world.population, 'actor')}`;
  print(`This unbounded world is cropped to its busiest part: ${rows}, ${cols}, with ${shown}.`);
}

/** A character a cell, in a frame. */
export function printFrame(world: World): void {
  const area = shownArea(world);
  const edge = `+${'-'.repeat(area.cols)}+`;
  const inside = [...lines(world, area, ' ', ({ glyph }) => glyph)].map((line) => `|${line}|`);
  print([edge, ...inside, edge].join('\n'));
}

export function printSummary(world: World, kind: Kind): void {
  const stats = world.stats();
  const facts = [`Step ${world.stepCount}`, sizeName(world.size), `seed ${world.seed}`];
  print(`${facts.join(', ')}: population ${withCommas(world.population)}.`);
  const legend = world.species.flatMap(({ type, glyph }) => {
    const count = stats[`count.${type}`];
    return count === undefined ? [] : [[`  ${glyph} ${type}`, withCommas(count)]];
  });
  if (legend.length > 0) print(formatTable(legend));
  const { meanRow, meanCol } = stats;
  if (meanRow !== undefined && meanCol !== undefined) {
    print(`Mean row ${meanRow.toFixed(2)}, mean column ${meanCol.toFixed(2)}.`);
  }
  for (const remark of kind.remarks?.(stats) ?? []) print(remark);
  if (world.ending !== null) print(world.ending);
}

function shownArea(world: World): Area {
  return world.size ? { row: 0, col: 0, ...world.size } : busiestArea(world.sprites(), CROP);
}

function* lines(
  world: World,
  area: Area,
  empty: string,
  draw: (sprite: Sprite) => string,
): Generator<string> {
  for (let row = area.row; row < area.row + area.rows; row++) {
    const cells = new Array<string>(area.cols).fill(empty);
    for (const sprite of world.sprites({ ...area, row, rows: 1 })) {
      cells[sprite.col - area.col] = draw(sprite);
    }
    yield cells.join('');
  }
}
