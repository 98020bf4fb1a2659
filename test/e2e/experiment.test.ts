import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { cli, cliPath, scratchFolder } from '../support/cli.js';
import { command } from '../support/command.js';
import { hurryLoops } from '../support/hurry-loops.js';
import { startInTerminal } from '../support/pty.js';

const experiment = (args, options) =>
  command(['experiment', '--jobs', '1', ...args.split(' ')], options);
const jsonLines = async (args) =>
  (await experiment(`${args} --json`)).stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

async function csvRows(args, options) {
  const [header, ...lines] = (await experiment(`${args} --csv`, options)).stdout.trim().split('\n');
  const names = header.split(',');
  return lines.map((line) =>
    Object.fromEntries(line.split(',').map((cell, at) => [names[at], cell])),
  );
}

async function expectReplay(row, args, options) {
  const { stdout } = await command(
    ['run', ...args.split(' '), '--seed', row.seed, '--json'],
    options,
  );
  for (const [stat, value] of Object.entries(JSON.parse(stdout).stats)) {
    expect(Number(row[stat]), stat).toBe(value);
  }
}

/** The arguments of the last command that the program suggested. */
const suggested = (text) => [...text.matchAll(/ (run .*)/g)].at(-1)[1].split(' ');

describe('data', () => {
  test('--json has the documented shape, and for a walk the exact answer', async () => {
    const number = expect.any(Number);
    const [summary] = await jsonLines('walk --seed=-7');
    expect(Object.keys(summary)).toEqual(['trials', 'seed', 'metrics', 'exact']);
    expect(summary).toMatchObject({ trials: 1000, seed: -7 });
    expect(summary.metrics.moves).toEqual({
      mean: number,
      sd: number,
      min: 0,
      max: number,
      ci95: [number, number],
    });
    expect(summary.metrics).not.toHaveProperty('meanRow');
    expect(summary.exact).toEqual({
      mean: expect.closeTo(19.040365, 6),
      sd: expect.closeTo(23.02474, 6),
    });
  });

  test('an experiment is the same for any --jobs', async () => {
    const output = async (jobs) =>
      (await experiment(`reef --trials 60 --steps 10 --seed 3 --json --jobs ${jobs}`)).stdout;
    expect(await output(3)).toBe(await output(1));
  });

  test('--first-trial splits an experiment', async () => {
    const part = (flags) => csvRows(`walk --seed 5 ${flags}`);
    expect([...(await part('--trials 4')), ...(await part('--trials 6 --first-trial 5'))]).toEqual(
      await part('--trials 10'),
    );
  });

  test('an absent count is 0, and a mean position leaves out the empty trials', async () => {
    const args = 'reef --rows 3 --cols 3 --steps 8 --trials 40 --seed 1';
    const rows = await csvRows(args);
    const living = rows.filter(({ meanRow }) => meanRow !== '');
    expect(rows.find(({ population }) => population === '0')).toMatchObject({
      'count.fish': '0',
      meanRow: '',
    });
    const mean = living.reduce((sum, { meanRow }) => sum + Number(meanRow), 0) / living.length;
    expect((await jsonLines(args))[0].metrics.meanRow.mean).toBe(mean);
  });

  test('sweeps run every combination, with typed settings', async () => {
    const lines = await jsonLines(
      'sea --trials 2 --sweep size=4,5x6 --sweep add.fish=1,3 --sweep Order=ID',
    );
    expect(lines.map(({ settings, metrics }) => [settings, metrics.population.mean])).toEqual([
      [{ size: 4, 'add.fish': 1, order: 'id' }, 1],
      [{ size: 4, 'add.fish': 3, order: 'id' }, 3],
      [{ size: '5x6', 'add.fish': 1, order: 'id' }, 1],
      [{ size: '5x6', 'add.fish': 3, order: 'id' }, 3],
    ]);
  });
});

describe('run --seed replays a trial', () => {
  test.each(['walk --rows 6 --cols 9', 'circus --steps 20', 'reef --steps 20 --unbounded'])(
    'of %s',
    async (args) => {
      await expectReplay((await csvRows(`${args} --trials 3`))[2], args);
    },
  );

  test('of a saved run', async () => {
    const cwd = scratchFolder();
    await command(['run', 'reef', '--steps', '5', '--save', 'reef.json'], { cwd });
    const rows = await csvRows('reef.json --steps 9 --trials 3', { cwd });
    expect(rows[0].meanCol).not.toBe(rows[2].meanCol);
    await expectReplay(rows[2], 'reef.json --steps 9', { cwd });
  });

  test('of a sweep, by the command that the summary prints', async () => {
    const sweeps =
      '--sweep size=7,9 --sweep deathChance=1/7,0.3 --sweep add.slow-fish=2 --sweep steps=12';
    const { stdout } = await experiment(`reef --trials 5 ${sweeps}`);
    const { stats } = JSON.parse((await command([...suggested(stdout), '--json'])).stdout);
    expect(stdout).toContain(`had the highest population, ${stats.population}.`);
  });
});

describe('the summary', () => {
  test('sets the walk beside theory, in a table and a histogram', async () => {
    const { stdout, stderr } = await experiment('walk --seed 1');
    expect(stdout).toContain('Random walk, 10×10: 1,000 trials, seed 1.');
    expect(stdout).toMatch(/Mean +SD +95% interval +Min +Max\nmoves .*\n +exact +19\.04 +23\.02\n/);
    expect(stdout).toMatch(/█ simulated +● exact\n[\s\S]*●[\s\S]*\n +0 +8 +16 /);
    expect(stderr).toBe('');
  });

  test.each([
    ['walk --rows 1 --cols 1 --trials 1', 'Trials by moves'],
    ['fish --trials 5 --chart meancol', 'Trials by meanCol'],
    ['sea --trials 2', 'Trials by population'],
    ['walk --sweep rows=2,4,8 --sweep cols=3,9', 'Mean moves by rows'],
    ['fish --trials 2 --sweep order=id,row-major', 'Mean meanRow by order'],
    ['reef --trials 3 --sweep deathChance=0,1', 'Died out'],
  ])('of %s is plain ASCII under --ascii', async (args, caption) => {
    const { status, stdout } = await experiment(`${args} --ascii --seed 1`);
    expect(status).toBe(0);
    expect(stdout).toContain(caption);
    expect(stdout).not.toMatch(/[^\n -~]|\?|NaN|Infinity|undefined/);
  });
});

describe("users' classes", () => {
  const withActor = (body, base = 'Actor') => ({
    cwd: scratchFolder({
      'odd.js': `import { ${base} } from 'critter-tui';\nlet turns = 0;\nexport class Odd extends ${base} {\n  ${body}\n}`,
    }),
  });
  const ARGS = 'gridworld --load odd.js --add odd=1 --steps 2 --seed 1';

  test('start afresh in each trial, and print to stderr', async () => {
    const options = withActor('act() { console.log(++turns); }');
    expect((await experiment(`${ARGS} --trials 3 --json`, options)).stderr).toBe(
      '1\n2\n'.repeat(3),
    );
  });

  test.each([
    ['throws', "throw new Error('Unlucky');", /Unlucky/],
    ['hangs', 'while (true) {}', /odd\.js:4/],
  ])('a trial that %s is reported with a command that replays it', async (_, fault, cause) => {
    const options = withActor(`act() { if (Math.random() < 0.05) ${fault} }`);
    const { status, stdout, stderr } = await experiment(`${ARGS} --json`, options);
    expect(status).toBe(1);
    expect(stderr).toMatch(cause);
    const [, trial, seed] = /Trial (\d+) \(seed (\d+)\) failed/.exec(stderr);
    expect(JSON.parse(stdout).trials).toBe(trial - 1);
    expect(suggested(stderr)).toContain(seed);
    hurryLoops();
    expect(await command(suggested(stderr), options)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(cause),
    });
  });

  test('a trial that takes its thread down is named', () => {
    const options = withActor(
      'act() { if (Math.random() < 0.05) for (const all = []; ; ) all.push(Array(1e6).fill(1)); }',
    );
    const env = { NODE_OPTIONS: '--max-old-space-size=100' };
    const { status, stderr } = cli(`experiment ${ARGS}`.split(' '), { ...options, env });
    expect(status).toBe(1);
    expect(stderr).toMatch(/Trial \d+ \(seed \d+\) failed.*It ran out of memory/s);
  });

  test('a broken rule is told once, and fails the experiment when it ends', async () => {
    const options = withActor(
      'getActors() { this.setDirection(this.getDirection() + 45); return []; }',
      'Critter',
    );
    const { status, stdout, stderr } = await experiment(`${ARGS} --trials 4 --json`, options);
    expect(stderr.match(/Trial \d+ \(seed \d+\) broke a rule/g)).toHaveLength(1);
    expect(JSON.parse(stdout).trials).toBe(4);
    expect(status).toBe(1);
  });
});

describe('stopping early', () => {
  test('Ctrl-C clears the progress bar, and prints what has finished', async () => {
    const terminal = startInTerminal(['experiment', 'walk', '--trials', '100000000'], { rows: 40 });
    await terminal.until(/of 100,000,000 trials, .* left/);
    terminal.send('\x03');
    expect(await terminal.exited).toBe(130);
    const [, finished] = /Stopped after ([\d,]+) of 100,000,000 trials/.exec(terminal.text());
    expect(terminal.lines()[0]).toMatch(new RegExp(`^Random walk, 10×10: ${finished} trial`));
  });

  test('--csv streams, and a closed pipe ends it quietly', async () => {
    const child = spawn(process.execPath, [
      cliPath,
      'experiment',
      'walk',
      '--trials',
      '100000000',
      '--csv',
    ]);
    onTestFinished(() => void child.kill());
    const errors = child.stderr.toArray();
    expect(String((await once(child.stdout, 'data'))[0])).toMatch(/^trial,seed,moves,/);
    child.stdout.destroy();
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(await errors).toEqual([]);
  });
});

test.each([
  ['walk --trials 100000001', /from 1 to 100,000,000/],
  ['walk --trials 100000000 --sweep size=2,3', /200,000,000 trials, more than the limit/],
  ['walk --sweep size=4,4001', /from 1 to 4,000/],
  ['walk --sweep size=4 --sweep rows=3', /Two sweeps vary "rows"/],
  ['walk --sweep size', /needs a name and a value/],
  ['walk --json --csv', /cannot be used with/],
  ['walk --chart move', /did you mean "moves"/],
  ['reef --sweep deathChanse=0.1', /did you mean "deathChance"/],
  ['reef --sweep deathChance=0.1,,0.2', /not nothing/],
  ['sea --sweep add.fish=5,500', /do not fit/],
])('%s is refused before any trial runs', async (args, reason) => {
  expect(await experiment(args)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(reason),
  });
});

test("PowerShell's spelling of a sweep, and Excel's mark", async () => {
  const args = ['experiment', 'walk', '--seed', '1', '--trials', '2', '--sweep'];
  const { stdout } = await command([...args, 'size=3,4', '--csv']);
  expect((await command([...args, 'size=3 4', '--bom'])).stdout).toBe(`\ufeff${stdout}`);
});

test('one trial has no interval, and the table says so', async () => {
  expect((await command(['experiment', 'circus', '--trials', '1'])).stdout).toContain(
    'none for 1 trial',
  );
});
