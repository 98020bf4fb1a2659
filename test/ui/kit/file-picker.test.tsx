import { join, sep } from 'node:path';
import { expect, test, vi } from 'vitest';
import { SAVED_WORLD } from '../../../source/formats/saved-world.js';
import { FilePicker } from '../../../source/ui/kit/file-picker.js';
import { Screen } from '../../../source/ui/kit/screen.js';
import { unquoted } from '../../../source/ui/kit/typed-path.js';
import { scratchFolder } from '../../support/cli.js';
import { renderView } from '../../support/ink.js';

function show(props, files = { 'reef.json': '', 'labs/fish.dat': '' }) {
  const folder = scratchFolder(files);
  const onPick = vi.fn();
  const view = renderView(
    <Screen>
      <FilePicker initialFolder={folder} onPick={onPick} onClose={() => {}} {...props} />
    </Screen>,
  );
  return { ...view, folder, onPick };
}

test.each([
  ['browsing', ['down', 'enter', 'down', 'enter']],
  ['part of each name', ['la', 'enter', 'FI', 'enter']],
  ['its path', ['labs/fish.dat', 'enter']],
  ['its folder and then its name', ['labs/', 'enter', 'fish.dat', 'enter']],
])('a file is opened by %s', (_, keys) => {
  const picker = show({ mode: 'open' });
  picker.press(...keys);
  expect(picker.onPick).toHaveBeenCalledExactlyOnceWith(join(picker.folder, 'labs', 'fish.dat'));
});

test('a missing file and a missing folder are reported', () => {
  const picker = show({ mode: 'open', initialFolder: join(scratchFolder(), 'gone') });
  expect(picker.text()).toContain('Cannot read');
  picker.type('nothing\r');
  expect(picker.text()).toContain('There is no file "nothing".');
  expect(picker.onPick).not.toHaveBeenCalled();
});

test('saving asks before overwriting, and only then', () => {
  const picker = show({ mode: 'save', initialName: 'reef.json' });
  picker.press('enter', 'enter');
  expect(picker.text()).toContain('"reef.json" already exists.');
  picker.press('n');
  expect(picker.onPick).not.toHaveBeenCalled();
  picker.press('enter', 'y', 'new.json', 'enter');
  expect(picker.onPick.mock.calls.flat()).toEqual(
    ['reef.json', 'new.json'].map((name) => join(picker.folder, name)),
  );
});

test.skipIf(process.platform === 'win32')('a hostile file name is shown as text', () => {
  const picker = show({ mode: 'open' }, { 'a\x1b[2J\nb': '' });
  expect(picker.text()).toContain(String.raw`a\x1b[2J\nb`);
  expect(picker.lines()).toHaveLength(24);
});

test('Tab completes as far as the names agree', () => {
  const files = { 'Labs/pond-a.json': '', 'Labs/pond-b.json': '', 'reef.json': '' };
  const picker = show({ mode: 'save' }, files);
  picker.press('l', 'tab', 'tab');
  expect(picker.text()).toContain(`Labs${sep}pond-█`);
  expect(picker.text()).toContain('pond-b.json');
  picker.press('b', 'tab', 'enter', 'y');
  expect(picker.onPick).toHaveBeenCalledExactlyOnceWith(join(picker.folder, 'Labs', 'pond-b.json'));
});

test.each(['open', 'save'])('a dropped file is taken to %s', (mode) => {
  const picker = show({ mode, initialName: mode === 'save' ? 'x' : '' }, { 'my labs/a b.dat': '' });
  const path = join(picker.folder, 'my labs', 'a b.dat');
  picker.type(`"${path}" \ry`);
  expect(picker.onPick).toHaveBeenCalledExactlyOnceWith(path);
});

test.each([
  ['darwin', String.raw`/Users/Zoë/Bob\'s\ pond\ \(1\).json `, "/Users/Zoë/Bob's pond (1).json"],
  ['linux', String.raw`'/home/Bob'\''s pond.json' `, "/home/Bob's pond.json"],
  ['linux', "Bob's pond.json", "Bob's pond.json"],
  ['win32', String.raw`"C:\My Labs\(1).json"`, String.raw`C:\My Labs\(1).json`],
  ['win32', String.raw`& 'c:\Bob''s\.a.json'`, String.raw`c:\Bob's\.a.json`],
  ['win32', String.raw`\\server\labs\_a.json`, String.raw`\\server\labs\_a.json`],
])('on %s, %s is unquoted', (platform, dropped, path) => {
  expect(unquoted(dropped, platform)).toBe(path);
});

test('source code is refused, and not offered to be overwritten', () => {
  const picker = show({ mode: 'save', saves: SAVED_WORLD, initialName: 'a.ts' }, { 'a.ts': 'x' });
  picker.press('enter');
  expect(picker.text()).toContain('Cannot save');
  expect(picker.text()).not.toContain('Overwrite?');
});
