// An emulated terminal's screen as SVG. Lines and blocks are drawn as shapes, since few fonts join them.
const WIDTH = 8;
const HEIGHT = 16;
const MARGIN = 12;

/** Paths from the top left corner of a cell. */
const LINES = {
  '─': 'm0 8h8',
  '│': 'm4 0v16',
  '├': 'm4 0v16m0-8h4',
  '┤': 'm4 0v16m0-8h-4',
  '╭': 'm4 16v-4q0-4 4-4',
  '╮': 'm4 16v-4q0-4-4-4',
  '╰': 'm4 0v4q0 4 4 4',
  '╯': 'm4 0v4q0 4-4 4',
};
const BARS = '▁▂▃▄▅▆▇█';

const hex = (rgb) => `#${rgb.toString(16).padStart(6, '0')}`;
const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const box = (y, height) => `m0 ${y}h${WIDTH}v${height}h-${WIDTH}z`;

function shapeOf(character) {
  if (character === '━') return box(7, 3);
  const height = 2 * (BARS.indexOf(character) + 1);
  return height > 0 ? box(HEIGHT - height, height) : undefined;
}

export function svgOf(lines, { cols, rows }) {
  const ground = hex(lines[0].getCell(0).getBgColor());
  const [floors, fills, strokes, texts] = [new Map(), new Map(), new Map(), new Map()];
  const add = (layer, key, part) => layer.set(key, [...(layer.get(key) ?? []), part]);

  for (const [row, line] of lines.entries()) {
    for (let col = 0; col < cols; col++) {
      const cell = line.getCell(col);
      const colors = [cell.getFgColor(), cell.getBgColor()].map(hex);
      const [color, background] = cell.isInverse() ? colors.reverse() : colors;
      const character = cell.getChars().trim();
      const [x, y] = [col * WIDTH, row * HEIGHT];
      const style = `y="${y + 12}" fill="${color}"${cell.isBold() ? ' font-weight="bold"' : ''}`;

      if (background !== ground) add(floors, background, `M${x} ${y}${box(0, HEIGHT)}`);
      if (character === '') continue;
      if (character in LINES) add(strokes, color, `M${x} ${y}${LINES[character]}`);
      else if (shapeOf(character)) add(fills, color, `M${x} ${y}${shapeOf(character)}`);
      else add(texts, style, `<tspan x="${x}">${escaped(character)}</tspan>`);
    }
  }

  const [width, height] = [cols * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" font-size="13" font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace">`,
    `<rect width="${width}" height="${height}" rx="8" fill="${ground}"/>`,
    `<g shape-rendering="crispEdges" transform="translate(${MARGIN} ${MARGIN})">`,
    ...[...floors, ...fills].map(
      ([color, parts]) => `<path fill="${color}" d="${parts.join('')}"/>`,
    ),
    ...[...strokes].map(
      ([color, parts]) =>
        `<path shape-rendering="auto" fill="none" stroke="${color}" d="${parts.join('')}"/>`,
    ),
    ...[...texts].map(([style, parts]) => `<text ${style}>${parts.join('')}</text>`),
    '</g>',
    '</svg>\n',
  ].join('\n');
}
