// The built program, in a folder with no package.json.
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, projectRoot, scratchFolder } from '../support/cli.js';
import { command } from '../support/command.js';
import { startInTerminal } from '../support/pty.js';

const PACER = `import { Bug } from 'critter-tui';
export class Pacer extends Bug {
  #steps = 0;
  constructor(readonly turns: number[]) { super(); }
  override act() { this.setDirection(this.turns[this.#steps++ % this.turns.length]); }
}`;

function folderWith(files = {}) {
  const folder = scratchFolder(files);
  cpSync(join(projectRoot, 'examples'), folder, { recursive: true });
  return folder;
}

async function run(cwd, ...args) {
  const { status, stdout, stderr } = await command(['run', ...args, '--json'], { cwd });
  expect([status, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

test("a driver on a student's grid is saved, and resumes given the grid's file", async () => {
  const cwd = folderWith();
  const straight = await run(cwd, 'sparse-driver.ts', '--seed', '4', '--steps', '30');
  await run(cwd, 'sparse-driver.ts', '--seed', '4', '--steps', '12', '--save', 'part.json');
  const resumed = await run(cwd, 'part.json', '--load', 'sparse-grid.ts', '--steps', '18');
  expect([resumed.actors, resumed.random]).toEqual([straight.actors, straight.random]);
  expect(await command(['run', 'part.json'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"SparseGrid"; name its file with --load'),
  });
});

test("an experiment's trial is the driver's run with that seed", async () => {
  const cwd = folderWith();
  const { stdout } = await command(['experiment', 'lab-driver.ts', '--trials', '2', '--csv'], {
    cwd,
  });
  const [names, , values] = stdout.split(/\r?\n/).map((line) => line.split(','));
  const trial = Object.fromEntries(names.map((name, index) => [name, values[index]]));
  const { stats } = await run(cwd, 'lab-driver.ts', `--seed=${trial.seed}`);
  expect(stats.meanRow).toBeCloseTo(Number(trial.meanRow), 3);
});

test('arguments come from a file and from a flag', async () => {
  const actors = [{ type: 'pacer', row: 0, col: 0, args: [[3, 90]] }];
  const file = JSON.stringify({ kind: 'gridworld', rows: 1, cols: 3, actors });
  const cwd = scratchFolder({ 'pacer.ts': PACER, 'world.json': file });
  const flags = ['--load', 'pacer.ts', '--add', 'pacer([0,270])=2', '--steps', '2'];
  const directions = (await run(cwd, 'world.json', ...flags)).actors.map(
    ({ direction }) => direction,
  );
  expect(directions).toEqual([90, 270, 270]);
});

test('the palette asks for arguments, and a method call is undone', async () => {
  const cwd = scratchFolder({ 'pacer.ts': PACER });
  const args = ['open', 'gridworld', '--paused', '--load', 'pacer.ts', '--add', 'rock=0'];
  const terminal = startInTerminal(args, { cwd });
  await terminal.until('Population');
  terminal.send('apacer\r');
  await terminal.until('new Pacer(turns)');
  terminal.send('90, 180\r');
  await terminal.until('turns [90, 180]');
  terminal.press('.', 'enter');
  await terminal.until(/Called act\(\)/);
  expect(terminal.text()).toContain('facing east');
  terminal.press('u');
  await terminal.until('facing north');
  terminal.press('a', 'enter');
  await terminal.until(/turns +90, 180/);
});

test('a game is played, rewound and reloaded', async () => {
  const game = (word) => `import { ActorWorld } from 'critter-tui';
    class Typist extends ActorWorld {
      #keys = [];
      keyPressed(key) { this.setMessage('${word} ' + (this.#keys.push(key), this.#keys.join('+')) + '.'); return true; }
      locationClicked() { return true; }
    }
    new Typist().show();`;
  const cwd = scratchFolder({ 'game.ts': game('Got') });
  const terminal = startInTerminal(['open', 'game.ts', '--paused'], { cwd });
  const pressUntil = async (keys, wanted) => {
    terminal.press(...keys);
    await terminal.until(wanted);
  };
  await terminal.until('i play');
  await pressUntil(['i', 'q', 'up'], /Got Q\+UP\..*PLAYING/s);
  await pressUntil(['esc'], 'i play');
  await pressUntil(['n', 'i', 'N'], 'Got Q+UP+shift N.');
  await pressUntil(['esc'], 'i play');
  await pressUntil(['b'], 'Got Q+UP.');
  await pressUntil(['n'], 'Got Q+UP+shift N.');
  writeFileSync(join(cwd, 'game.ts'), game('Had'));
  await terminal.until('Had Q+UP+shift N.');
  await pressUntil(['r', 'i', 'x'], 'Had X.');
});

test('exec gives a program its arguments, its input and its exit code', () => {
  const cwd = scratchFolder({
    'main.ts': `import { createInterface } from 'node:readline';
      import { TicTacToe } from 'critter-tui/tic-tac-toe';
      const game: TicTacToe = new TicTacToe();
      for await (const line of createInterface({ input: process.stdin })) game.play(Number(line));
      console.log(game.winner, process.argv.slice(2).join(' '));
      process.exit(7);`,
    'fails.ts': "import { Location } from 'critter-tui';\nnew Location(0.5, 1);",
  });
  const input = '1\n4\n2\n5\n3\n';
  expect(cli(['exec', 'main.ts', '--help', 'me'], { cwd, input })).toEqual({
    status: 7,
    stdout: 'X --help me\n',
    stderr: '',
  });
  expect(cli(['exec', 'fails.ts'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^RangeError: A Location needs.*\n {2}at fails.ts:2\n$/),
  });
});

test('the starters for a driver and a grid run as they are', async () => {
  const cwd = scratchFolder();
  expect((await command(['new', 'Zoo', '--extends', 'driver'], { cwd })).stdout).toContain(
    'open zoo.ts',
  );
  expect(await run(cwd, 'zoo.ts', '--steps', '0')).toMatchObject({ message: 'Zoo', nextId: 4 });
  expect((await command(['new', 'Flat', '--extends', 'grid'], { cwd })).stdout).toContain(
    'check flat.ts',
  );
  expect((await command(['check', 'flat.ts'], { cwd })).status).toBe(0);
});
