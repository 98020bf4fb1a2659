import xterm from '@xterm/headless';
import fc from 'fast-check';
import { Box, Text } from 'ink';
import { render } from 'ink-testing-library';
import { expect, onTestFinished, test } from 'vitest';
import { Canvas } from '../../source/terminal/canvas.js';
import { Compositor } from '../../source/terminal/compositor.js';
import { InkHost } from '../../source/terminal/ink-host.js';
import { colorCodes } from '../../source/terminal/palette.js';
import { rectangle } from '../../source/terminal/rectangle.js';

const LOOK = { depth: 'truecolor', ascii: false };
const SIZE = { columns: 20, rows: 6 };

function canvas(paint, { columns, rows } = SIZE) {
  const area = rectangle(0, 0, columns, rows);
  return [{ area, visible: area, background: -1, painter: { paint } }];
}

async function cellsAfter(output) {
  const screen = new xterm.Terminal({
    cols: SIZE.columns,
    rows: SIZE.rows,
    allowProposedApi: true,
  });
  await new Promise((resolve) => screen.write(output, resolve));
  return Array.from({ length: SIZE.columns * SIZE.rows }, (_, index) => {
    const line = screen.buffer.active.getLine(Math.floor(index / SIZE.columns));
    const cell = line.getCell(index % SIZE.columns);
    return [cell.getChars(), cell.getFgColor(), cell.getBgColor(), cell.isBold()].join();
  });
}

test('a canvas looks the same composited and as text, clipped and under a pop-up', () => {
  const paint = (surface) => {
    surface.fill(0, 0, surface.width, surface.height, { background: 0x102030 }, '·');
    surface.text(1, 1, `日本 ${surface.width}`, { color: 0xff8000, bold: true });
  };
  const scene = (
    <Box width={20} height={6}>
      <Box width={14} height={5} borderStyle="round" overflow="hidden">
        <Canvas width={16} height={9} flexShrink={0} paint={paint} />
      </Box>
      <Box
        position="absolute"
        marginLeft={10}
        marginTop={2}
        width={8}
        height={3}
        backgroundColor="#000080"
      >
        <Text color="#00ff00">up</Text>
        <Canvas flexGrow={1} paint={(surface) => surface.put(1, 1, '✿', { underline: true })} />
      </Box>
    </Box>
  );
  const host = new InkHost(scene, SIZE);
  const plain = render(scene);
  onTestFinished(() => {
    host.unmount();
    plain.unmount();
  });
  plain.rerender(scene);

  const { frame, layers } = host.draw();
  const composited = new Compositor(SIZE, LOOK).update(frame, layers);
  expect(frame).not.toContain('16');
  expect(composited).toContain('16');
  expect(composited).toBe(new Compositor(SIZE, LOOK).update(plain.lastFrame(), []));
});

test('a series of updates leaves the screen as one whole frame would', async () => {
  const color = fc.constantFrom(undefined, 0xff0000, 0x0000ff);
  const style = fc.record({ color, background: color, bold: fc.boolean() });
  const stroke = fc.tuple(
    fc.integer({ min: -3, max: 21 }),
    fc.nat(2),
    fc.constantFrom('ab', '日本', '\x1b[H', '✿'),
    style,
  );
  const layers = (strokes) =>
    canvas((surface) => {
      for (const one of strokes) surface.text(...one);
    });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(stroke), { minLength: 1 }), async (frames) => {
      const compositor = new Compositor(SIZE, LOOK);
      const updates = frames.map((strokes) => compositor.update('', layers(strokes)));
      const whole = new Compositor(SIZE, LOOK).update('', layers(frames.at(-1)));
      expect(await cellsAfter(updates.join(''))).toEqual(await cellsAfter(whole));
    }),
  );
});

test('five changed cells take under 500 bytes, and none take none', () => {
  const size = { columns: 200, rows: 50 };
  const compositor = new Compositor(size, { ...LOOK, color: 0xffffff, background: 0x101010 });
  const five = canvas((surface) => {
    for (let n = 1; n <= 5; n++) surface.put(n * 30, n * 9, '✿', { color: n * 0x203010 });
  }, size);
  compositor.update('', []);
  expect(Buffer.byteLength(compositor.update('', five))).toBeLessThan(500);
  expect(compositor.update('', five)).toBe('');
});

test('colours are reduced to the nearest that the terminal has', () => {
  expect(colorCodes('256', 0xff0000, 0x808080, true)).toEqual(['38;5;196', '48;5;244']);
  expect(colorCodes('16', 0xff7a85, 0x14161c, true)).toEqual(['91', '40']);
});

test('in 16 colours, text never has the colour of its background', () => {
  fc.assert(
    fc.property(fc.nat(0xffffff), fc.nat(0xff), (color, difference) => {
      const [text, background] = colorCodes('16', color, color ^ difference, true);
      expect(Number(text) + 10).not.toBe(Number(background));
    }),
  );
});
