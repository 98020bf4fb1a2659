import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, scratchFolder } from '../support/cli.js';
import { zipOf } from '../support/zip.js';

const jumper = (turn, name = 'Jumper') => `import info.gridworld.actor.*;
import info.gridworld.grid.*;
public class ${name} extends Actor {
  public void act() {
    Location secret = getLocation().getAdjacentLocation(getDirection()).getAdjacentLocation(getDirection());
    if (getGrid().isValid(secret)) moveTo(secret);
    else ${turn}
  }
}`;
const RIGHT = jumper('setDirection(getDirection() + 45);');
const script = (turn) => `import { Actor } from 'critter-tui';
export class Jumper extends Actor {
  act() {
    const to = this.location.getAdjacentLocation(this.getDirection()).getAdjacentLocation(this.getDirection());
    if (this.grid.isValid(to)) this.moveTo(to);
    else ${turn}
  }
}`;
const ASSIGNMENT = {
  'jumper/solution/Jumper.java': RIGHT,
  'jumper/assignment.yaml': `title: Jumper
solution: solution/Jumper.java
criteria:
  - {class: Jumper, name: Jumps, points: 2, scene: {kind: gridworld, rows: 3, cols: 1, actors: [{type: jumper, row: 2, col: 0}]}}
  - {class: Jumper, name: Turns, points: 1.5, scene: {kind: gridworld, rows: 1, cols: 1, actors: [{type: jumper, row: 0, col: 0}]}}
`,
};
const WORK = {
  right: ['Jumper.java', RIGHT],
  partly: ['jumper.ts', script('this.setDirection(90);')],
  misnamed: ['Jumpr.java', jumper('setDirection(45);', 'Jumpr')],
  uncompilable: ['Jumper.java', jumper('setDirection("45");')],
  looping: ['Jumper.java', jumper('while (true) {}')],
  empty: ['notes.txt', ''],
};

test.each([
  ['Canvas', (student, id, file) => `${student}_${id}_900${id}_${file.replace('.', '-1.')}`],
  ['Moodle', (student, id, file) => `${student}_${id}_assignsubmission_file/${file}`],
])('a zip from %s becomes a gradebook and feedback', (_, nameOf) => {
  const files = Object.entries(WORK).map(([student, [file, text]], id) => [
    nameOf(student, id, file),
    text,
  ]);
  const cwd = scratchFolder({ ...ASSIGNMENT, 'all.zip': zipOf(Object.fromEntries(files)) });
  const { status, stdout } = cli(['grade', 'jumper', 'all.zip', '--out', 'marks'], { cwd });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^partly +2 +✓✗$.*^ +5 +Jumper: Turns$/ms);

  const read = (path) => readFileSync(join(cwd, 'marks', path), 'utf8');
  expect(read('grades.csv').split('\n')).toEqual([
    '\ufeffsubmission,score,outOf,Jumper: Jumps,Jumper: Turns,id,late,notes',
    'empty,0,3.5,0,0,5,,',
    'looping,2,3.5,2,0,4,,',
    'misnamed,0,3.5,0,0,2,,',
    'partly,2,3.5,2,0,1,,',
    'right,3.5,3.5,2,1.5,0,,',
    'uncompilable,0,3.5,0,0,3,,',
    '',
  ]);
  expect(read('feedback/right.md')).toContain('**3.5 of 3.5**');
  expect(read('feedback/partly.md')).toMatch(/before +expected +got\n.*\n 0 J↑ +0 J↗ +0 J→/);
  expect(read('feedback/partly.md')).not.toContain('secret');
  expect(read('feedback/misnamed.md')).toContain('Jumpr.java has Jumpr');
  expect(read('feedback/uncompilable.md')).toMatch(/^Jumper.java:7 does not compile/m);
  expect(read('feedback/looping.md')).toContain('look for an endless loop');
  expect(read('feedback/empty.md')).toContain('only notes.txt');
  expect(JSON.parse(read('feedback/partly/02-turns.json'))).toMatchObject({
    rows: 1,
    actors: [{ type: 'jumper' }],
  });
});

test('names and messages stay text, and a crash costs only its own criterion', () => {
  const zip = zipOf({
    '=1+1 [a](b)_1_assignsubmission_file/jumper.ts': script('throw new Error("<b>\\x1b[2J```");'),
    'nul_2_assignsubmission_file/jumper.ts': script('this.setDirection(45);').replace(
      'this.moveTo(to)',
      'process.kill(process.pid, "SIGKILL")',
    ),
  });
  const cwd = scratchFolder({ ...ASSIGNMENT, 'all.zip': zip });
  const { stdout } = cli(
    ['grade', 'jumper/assignment.yaml', 'all.zip', '--json', '--out', 'marks'],
    { cwd },
  );
  expect(JSON.parse(stdout)[1]).toEqual({
    submission: 'nul',
    score: 1.5,
    outOf: 3.5,
    criteria: [
      {
        class: 'Jumper',
        name: 'Jumps',
        points: 2,
        earned: 0,
        message: 'Jumper ended or crashed the whole program.',
      },
      { class: 'Jumper', name: 'Turns', points: 1.5, earned: 1.5, message: null },
    ],
  });
  expect(readFileSync(join(cwd, 'marks/grades.csv'), 'utf8')).toContain("\n'=1+1 [a](b),2,");
  expect(readdirSync(join(cwd, 'marks/feedback'))).toContain('_nul.md');
  const page = readFileSync(join(cwd, 'marks/feedback/=1+1 [a](b).md'), 'utf8');
  expect(page).toContain('\\=1+1 \\[a\\](b)');
  expect(page).toContain('\\<b\\>\ufffd\\[2J\\`\\`\\`');
  expect(page).toContain('````text');
});

test('new writes an assignment that works, with the same marks on one core as on many', () => {
  const cwd = scratchFolder();
  expect(cli(['new', 'Hopper', '--assignment'], { cwd }).status).toBe(0);
  const outputs = [1, 4].map((cores) => {
    const preload = join(cwd, 'cores.cjs');
    writeFileSync(
      preload,
      `require('node:os').availableParallelism = () => ${cores}; require('node:module').syncBuiltinESMExports();`,
    );
    const env = { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` };
    return cli(['grade', 'hopper', 'hopper/submissions', '--json'], { cwd, env }).stdout;
  });
  expect(JSON.parse(outputs[0]).map(({ score }) => score)).toEqual([5, 3]);
  expect(outputs[1]).toBe(outputs[0]);
});

test.each([
  [['wizzard', 'all'], 'did you mean "wizard"?'],
  [['all', 'jumper'], 'name the assignment first'],
  [['labs', 'none'], 'no such file'],
  [['labs', 'all', '--out', 'all'], 'not a gradebook'],
])('%j is bad input', (args, message) => {
  const cwd = scratchFolder({ 'all/ann/a.ts': '', 'all/grades.csv': 'my own marks' });
  expect(cli(['grade', ...args], { cwd })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
