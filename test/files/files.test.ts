import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readInput, readText } from '../../source/files/read.js';
import { SaveError, writeFileSafely } from '../../source/files/write.js';
import { SAVED_WORLD } from '../../source/formats/saved-world.js';
import { scratchFolder } from '../support/cli.js';

const ANY = { name: 'a file', recognises: () => true };

function replaceNextWrite(write) {
  const spy = vi.spyOn(fs, 'writeFileSync').mockImplementationOnce(write);
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
}

function feedStdin(chunks) {
  const stdin = vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from(chunks));
  onTestFinished(() => stdin.mockRestore());
}

describe('reading', () => {
  test('reads a file, and standard input', async () => {
    expect(String(await readInput(join(scratchFolder({ a: '5 6' }), 'a')))).toBe('5 6');
    feedStdin([Buffer.from('5'), Buffer.from(' 6')]);
    expect(String(await readInput('-'))).toBe('5 6');
  });

  test('names a folder and a missing file', async () => {
    const folder = scratchFolder({ 'fish.dat': '' });
    await expect(readInput(folder)).rejects.toThrow('it is a folder.');
    await expect(readInput(join(folder, 'fsh.dat'))).rejects.toThrow(
      `there is no such file; did you mean ${join(folder, 'fish.dat')}?`,
    );
  });

  test('refuses a huge file and endless input by the limit', async () => {
    const path = join(scratchFolder({ a: '' }), 'a');
    fs.truncateSync(path, 128 * 2 ** 20 + 1);
    await expect(readInput(path)).rejects.toThrow('limit of 128 MB');
    const value = Buffer.alloc(2 ** 20);
    feedStdin({ [Symbol.iterator]: () => ({ next: () => ({ value }) }) });
    await expect(readInput('-')).rejects.toThrow('limit of 128 MB');
  });
});

describe('saving', () => {
  function earlierFile() {
    const folder = scratchFolder({ a: 'old' });
    const contents = () =>
      fs.readdirSync(folder).map((name) => [name, fs.readFileSync(join(folder, name), 'utf8')]);
    return { folder, path: join(folder, 'a'), contents };
  }

  test('creates and replaces files', () => {
    const { folder, path, contents } = earlierFile();
    writeFileSafely(path, 'new', ANY);
    writeFileSafely(join(folder, 'b'), 'first', ANY);
    expect(Object.fromEntries(contents())).toEqual({ a: 'new', b: 'first' });
  });

  test.skipIf(process.platform === 'win32')('keeps links and permissions', () => {
    const { folder, path } = earlierFile();
    fs.chmodSync(path, 0o660);
    fs.symlinkSync(path, join(folder, 'link'));
    writeFileSafely(join(folder, 'link'), 'new', ANY);
    expect([fs.readFileSync(path, 'utf8'), fs.statSync(path).mode & 0o777]).toEqual(['new', 0o660]);
  });

  test('refuses a folder, a missing folder and a read-only file', () => {
    const { folder, path, contents } = earlierFile();
    fs.chmodSync(path, 0o444);
    expect(() => writeFileSafely(folder, 'new', ANY)).toThrow('it is a folder.');
    expect(() => writeFileSafely(join(folder, 'x', 'a'), 'new', ANY)).toThrow('there is no folder');
    expect(() => writeFileSafely(path, 'new', ANY)).toThrow(
      new SaveError(`Cannot save ${path}: it is read-only.`),
    );
    expect(contents()).toEqual([['a', 'old']]);
  });

  test('leaves the earlier file whole when the disk fills half way', async () => {
    const { path, contents } = earlierFile();
    replaceNextWrite((draft) => {
      fs.appendFileSync(draft, 'ne');
      throw Object.assign(new Error(), { code: 'ENOSPC' });
    });
    expect(() => writeFileSafely(path, 'new', ANY)).toThrow('the disk is full.');
    await expect.poll(contents).toEqual([['a', 'old']]);
  });

  test.each([
    ['EBUSY', 'another program is using it'],
    ['EPERM', 'permission is denied'],
    ['ENOENT', 'the system does not allow that name'],
  ])("puts Windows's %s in words", (code, words) => {
    const { path } = earlierFile();
    replaceNextWrite(() => {
      throw Object.assign(new Error(), { code, syscall: 'open' });
    });
    expect(() => writeFileSafely(path, 'new', ANY)).toThrow(words);
  });

  // A link gives one file two names, as a disk that ignores letter case does.
  test.skipIf(process.platform !== 'linux')('knows source code by any of its names', () => {
    const folder = scratchFolder({ 'keep.ts': 'class A {}' });
    fs.linkSync(join(folder, 'keep.ts'), join(folder, 'KEEP.TS'));
    fs.symlinkSync('keep.ts', join(folder, 'keep.json'));
    for (const name of ['KEEP.TS', 'keep.json']) {
      expect(() => writeFileSafely(join(folder, name), '{}', SAVED_WORLD)).toThrow('source code');
    }
  });

  test('writes bytes', () => {
    const { path } = earlierFile();
    writeFileSafely(path, Uint8Array.of(0, 255), ANY);
    expect([...fs.readFileSync(path)]).toEqual([0, 255]);
  });

  test.each([
    ['keep.ts', 'export class A {}', 'source code'],
    ['Keep.JAVA', '', 'source code'],
    ['package.json', '{"name": "course", "version": 1}', 'a file that is not a world file'],
    ['notes.dat', 'Feed the\nfish on\nFriday', 'a file that is not a world file'],
    ['cat.png', Buffer.of(0x89, 0x50, 0, 0), 'a file that is not a world file'],
  ])('a world does not replace %s', (name, content, what) => {
    const path = join(scratchFolder({ [name]: content }), name);
    expect(() => writeFileSafely(path, '{}', SAVED_WORLD)).toThrow(`would replace ${what};`);
    expect(fs.readFileSync(path)).toEqual(Buffer.from(content));
  });

  test.each([
    ['pond.json', '{"actors": [],\n "kind": "fish",}'],
    ['pond.json', Buffer.from('\ufeff{"kind":"walk"}', 'utf16le')],
    ['pond.txt', 'Reef\r5 6\r1 2\r\x1a'],
    ['empty', ''],
  ])('a world replaces %s (%#)', (name, content) => {
    const path = join(scratchFolder({ [name]: content }), name);
    writeFileSafely(path, '{}', SAVED_WORLD);
    expect(fs.readFileSync(path, 'utf8')).toBe('{}');
  });
});

test('a source file past the limit is refused unread', () => {
  const file = join(scratchFolder({ 'Huge.java': '' }), 'Huge.java');
  fs.truncateSync(file, 129 * 2 ** 20);
  expect(() => readText(file, 'Huge.java')).toThrow(
    'Cannot read Huge.java: it is past the limit of 128 MB.',
  );
});
