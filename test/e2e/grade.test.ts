import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runTasksInChild } from '../../source/grading/process/run-tasks.js';
import { cli, scratchFolder } from '../support/cli.js';
import { command } from '../support/command.js';
import { zipOf } from '../support/zip.js';

const jumper = (turn, name = 'Jumper') => `import info.gridworld.actor.*;
import info.gridworld.grid.*;
public class ${name} extends Actor {
  public void act() {
    Location to = getLocation().getAdjacentLocation(getDirection()).getAdjacentLocation(getDirection());
    if (getGrid().isValid(to)) moveTo(to);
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
  'jumper/solution/jumper.ts': script('this.setDirection(45); // secret'),
  'jumper/assignment.yaml': `title: Jumper
solution: solution/jumper.ts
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
  ['Canvas', 1, (student, id, file) => `${student}_${id}_900${id}_${file.replace('.', '-1.')}`],
  ['Moodle', 4, (student, id, file) => `${student}_${id}_assignsubmission_file/${file}`],
])('a zip from %s becomes the same gradebook and feedback on %i cores', (_, cores, nameOf) => {
  const files = Object.entries(WORK).map(([student, [file, text]], id) => [
    nameOf(student, id, file),
    text,
  ]);
  const cwd = scratchFolder({
    ...ASSIGNMENT,
    'all.zip': zipOf(Object.fromEntries(files)),
    'cores.cjs': `require('node:os').availableParallelism = () => ${cores};`,
  });
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(join(cwd, 'cores.cjs'))}` };
  const { status, stdout } = cli(['grade', 'jumper', 'all.zip', '--out', 'marks'], { cwd, env });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^partly +2 +✓✗$.*^ +5 +Jumper: Turns$/ms);

  const read = (path) => readFileSync(join(cwd, 'marks', path), 'utf8');
  expect(read('grades.csv').split('\n')).toEqual([
    '\ufeffsubmission,score,outOf,Jumper: Jumps,Jumper: Turns,id,late,notes',
    expect.stringMatching(/^empty,0,3.5,0,0,5,,"There is no class Jumper: .* only notes.txt."$/),
    'looping,2,3.5,2,0,4,,',
    expect.stringMatching(/^misnamed,0,3.5,0,0,2,,.*Jumpr.java has Jumpr/),
    'partly,2,3.5,2,0,1,,',
    'right,3.5,3.5,2,1.5,0,,',
    expect.stringMatching(/^uncompilable,0,3.5,0,0,3,,"?Jumper.java:7 does not compile/),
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

test('a crash costs only its own task', async () => {
  const folder = scratchFolder({
    'jumper.ts': script('process.kill(process.pid, "SIGKILL");'),
    'runner.ts': script('{}').replace('Jumper', 'Runner'),
  });
  const tasks = ['Jumper', 'Runner'].map((name) => ({
    kind: 'check',
    classes: [{ name, file: join(folder, `${name.toLowerCase()}.ts`) }],
    solution: [],
  }));
  expect(await runTasksInChild(tasks, folder)).toEqual([
    { failure: { lines: ['Jumper ended or crashed the whole program.'] } },
    {},
  ]);
});

test.each([
  [['wizzard', 'all'], 'did you mean "wizard"?'],
  [['all', 'jumper'], 'name the assignment first'],
  [['labs', 'none'], 'no such file'],
  [['labs', 'all', '--out', 'all'], 'not a gradebook'],
])('%j is bad input', async (args, message) => {
  const cwd = scratchFolder({ 'all/ann/a.ts': '', 'all/grades.csv': 'my own marks' });
  expect(await command(['grade', ...args], { cwd })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
