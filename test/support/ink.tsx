import { stripVTControlCharacters } from 'node:util';
import { Box } from 'ink';
import { render } from 'ink-testing-library';
import { createRef } from 'react';
import { expect, onTestFinished, vi } from 'vitest';
import { KeyDecoder } from '../../source/terminal/keys.js';
import { sendMouse } from '../../source/terminal/layers.js';
import { SizeContext } from '../../source/terminal/terminal-context.js';
import { Keyboard } from '../../source/ui/kit/keyboard.js';
import { PALETTES, ThemeContext } from '../../source/ui/kit/theme.js';
import { KEYS, locate, mouseReport } from './keys.js';

/** Renders a view under ink-testing-library, which is at most 100 columns wide. */
export function renderView(view, { columns = 80, rows = 24, ...theme } = {}) {
  const box = createRef();
  const fullTheme = { ...PALETTES.dark, ascii: false, hasColor: true, hasShades: true, ...theme };
  let size = { columns, rows };
  const tree = () => (
    <SizeContext value={size}>
      <ThemeContext value={fullTheme}>
        <Box ref={box} width={size.columns} height={size.rows} flexDirection="column">
          <Keyboard>{view}</Keyboard>
        </Box>
      </ThemeContext>
    </SizeContext>
  );
  const ink = render(tree());
  onTestFinished(() => ink.unmount());

  const hasExited = () => box.current === null;
  const settle = () => hasExited() || ink.rerender(tree());
  const settled = (act) => (input) => {
    act(input);
    settle();
  };
  const decoder = new KeyDecoder({
    onKey: settled(ink.stdin.write),
    onMouse: settled((mouse) => sendMouse(box.current, mouse)),
  });
  const text = () => stripVTControlCharacters(ink.lastFrame());
  settle();

  return {
    text,
    lines: () => text().split('\n'),
    hasExited,
    /** Sends text as a terminal would, in one chunk. */
    type: (chunk) => decoder.push(chunk),
    /** Presses keys, named as in a keymap. */
    press(...keys) {
      for (const key of keys) {
        if (key === 'esc') settled(ink.stdin.write)('\x1b[27u');
        else decoder.push(KEYS[key] ?? key);
      }
    },
    /** Clicks a cell, counted from 0. */
    click: (x, y) => decoder.push(mouseReport('click', x, y)),
    clickOn: (wanted) => decoder.push(mouseReport('click', ...locate(text(), wanted))),
    resize(columns, rows) {
      size = { columns, rows };
      settle();
    },
    /** Waits for text or a pattern to be shown. */
    until: (wanted) =>
      vi.waitFor(() => expect(text()).toMatch(wanted), { timeout: 100_000, interval: 10 }),
  };
}
