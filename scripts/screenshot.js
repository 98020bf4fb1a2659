// Makes docs/dashboard.svg: runs the built program in a pseudo-terminal, and draws its screen.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { root } from './bundle-options.js';
import { svgOf } from './screen-to-svg.js';

const SIZE = { cols: 108, rows: 30 };
const ARGS = ['open', 'circus', '--rows', '24', '--cols', '37', '--seed', '4', '--paused'];
/** Runs ahead, and comes back, so that the timeline has a future to show. */
const KEYS = 'g30\rg16\r\t\t';
const END_OF_FRAME = '\x1b[?2026l';
const READY = /step 16 .*esc menu/s;

await import('./build.js');

const screen = new xterm.Terminal({ ...SIZE, allowProposedApi: true });
const env = { ...process.env, LC_ALL: 'C.UTF-8', COLORTERM: 'truecolor', NO_COLOR: '' };
const cli = join(root, 'dist', 'cli.js');
const child = spawn(process.execPath, [cli, ...ARGS, '--theme', 'dark'], {
  ...SIZE,
  env,
  name: 'xterm-256color',
});

const lines = () => Array.from({ length: SIZE.rows }, (_, y) => screen.buffer.active.getLine(y));
const shows = (pattern) =>
  new Promise((resolve) => {
    screen.onWriteParsed(() => {
      if (
        pattern.test(
          lines()
            .map((line) => line.translateToString())
            .join('\n'),
        )
      )
        resolve();
    });
  });

// Only whole frames reach the screen, so the picture is never of half of one.
let pending = '';
child.onData((data) => {
  pending += data;
  if (!pending.endsWith(END_OF_FRAME)) return;
  screen.write(pending);
  pending = '';
});
await shows(/esc menu/);
child.write(KEYS);
await shows(READY);
writeFileSync(join(root, 'docs', 'dashboard.svg'), svgOf(lines(), SIZE));
child.kill();
