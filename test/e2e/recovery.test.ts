import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli.js';
import { startInTerminal } from '../support/pty.js';

test('edits outlive Ctrl-C, a closed terminal and a crash, until the user gives them up', async () => {
  const home = scratchFolder();
  let terminal = startInTerminal(['open', 'gridworld', '--paused'], { home });
  await terminal.until('step 0');
  const endings = [
    () => terminal.press('ctrl+c'),
    () => terminal.hangUp(),
    () => terminal.signal('SIGKILL'),
  ];
  for (const [round, end] of endings.entries()) {
    const rocks = new RegExp(`rock +${round + 1}\\b`);
    terminal.press('n', ...'l'.repeat(round), 'a', 'rock', 'enter');
    await terminal.until(rocks);
    end();
    await terminal.exited;

    terminal = startInTerminal([], { home });
    await terminal.until('❯ Unsaved work…');
    terminal.press('enter', 'enter');
    await terminal.until(new RegExp(`\\(edited\\).*step ${round + 1}`));
    await terminal.until(rocks);
  }
  terminal.press('q', 'y');
  expect(await terminal.exited).toBe(0);
  expect(readdirSync(home, { recursive: true }).join()).not.toContain('.jsonl');
});
