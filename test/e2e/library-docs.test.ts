import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectRoot, scratchFolder } from '../support/cli.js';
import { command } from '../support/command.js';
import { typeErrorsIn } from '../support/type-check.js';

const read = (...path) => readFileSync(join(projectRoot, ...path), 'utf8');
const codeIn = (page) =>
  [...read('docs', page).matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);

test.each([
  ['critter-tui', 'gridworld'],
  ['critter-tui/fish', 'fish'],
  ['critter-tui/walk', 'walk'],
  ['critter-tui/tic-tac-toe', 'tic-tac-toe'],
])('the reference names every export of %s', (entry, folder) => {
  const sections = read('docs', 'library.md').split('\n## ');
  const section = sections.find((text) => text.startsWith(`\`${entry}\``));
  const names = read('source', 'engine', folder, 'index.ts').match(/\b[A-Z]\w+/g);
  expect(names.filter((name) => !new RegExp(`\`${name}\\b`).test(section))).toEqual([]);
});

test('the code in the reference and the tutorial type-checks', () => {
  const blocks = [...codeIn('library.md'), ...codeIn('tutorial.md')];
  const files = Object.fromEntries(blocks.map((code, index) => [`block${index}.ts`, code]));
  expect(typeErrorsIn(scratchFolder(files))).toBe('');
});

test("the tutorial's critters keep the contract", async () => {
  const [hound, pointer] = codeIn('tutorial.md');
  const cwd = scratchFolder({ 'a.ts': hound, 'b.ts': pointer });
  const args = ['run', 'bugs', '--seed', '1', '--load', 'a.ts', '--load', 'b.ts'];
  expect(await command(args, { cwd })).toMatchObject({ status: 0, stderr: '' });
});
