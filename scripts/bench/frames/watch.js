// The whole process's CPU while a built dashboard runs in a pseudo-terminal.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';

const PROBE = new URL('cpu-probe.js', import.meta.url).href;
const END_OF_FRAME = '\x1b[?2026l';
const WARM_UP_STEPS = 45;
const STEPS = 120;
const PAUSED_MS = 1000;

/** Milliseconds of CPU: for a step, for a frame, and for a second while paused. */
export async function watch(root, args, [cols, rows]) {
  const folder = mkdtempSync(join(tmpdir(), 'critter-tui-bench-'));
  const file = join(folder, 'cpu');
  const env = {
    ...process.env,
    LC_ALL: 'C.UTF-8',
    COLORTERM: 'truecolor',
    NO_COLOR: '',
    CPU_FILE: file,
  };
  const command = [
    '--import',
    PROBE,
    join(root, 'dist', 'cli.js'),
    'open',
    ...args,
    '--seed',
    '1',
    '--speed',
    '30',
  ];
  const child = spawn(process.execPath, command, { name: 'xterm-256color', cols, rows, env });
  const screen = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  let frames = 0;
  child.onData((data) => {
    frames += data.split(END_OF_FRAME).length - 1;
    screen.write(data);
  });
  const header = () => screen.buffer.active.getLine(0).translateToString();
  const step = () => Number(/step (\d+)/.exec(header())?.[1] ?? 0);

  async function readingWhen(isDue) {
    while (!isDue()) await sleep(5);
    writeFileSync(file, '');
    child.kill('SIGUSR2');
    while (readFileSync(file, 'utf8') === '') await sleep(1);
    return { ms: 1000 * Number(readFileSync(file, 'utf8')), step: step(), frames };
  }

  const start = await readingWhen(() => step() >= WARM_UP_STEPS);
  const end = await readingWhen(() => step() >= start.step + STEPS);
  child.write(' ');
  await readingWhen(() => header().includes('paused'));
  await sleep(PAUSED_MS / 2);
  const paused = await readingWhen(() => true);
  await sleep(PAUSED_MS);
  const later = await readingWhen(() => true);
  child.kill();
  rmSync(folder, { recursive: true });
  return {
    step: (end.ms - start.ms) / (end.step - start.step),
    frame: (end.ms - start.ms) / (end.frames - start.frames),
    paused: ((later.ms - paused.ms) * 1000) / PAUSED_MS,
  };
}
