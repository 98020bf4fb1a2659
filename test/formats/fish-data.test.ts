import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeText } from '../../source/formats/decode-text.js';
import { formatFishData } from '../../source/formats/fish-data/format.js';
import { parseFishData } from '../../source/formats/fish-data/parse.js';
import { InputError } from '../../source/formats/input-error.js';

function read(text) {
  const warnings = [];
  return { ...parseFishData(text, 'f', (message) => warnings.push(message)), warnings };
}

function write(changes) {
  const warnings = [];
  const size = { rows: 9, cols: 9 };
  const scene = { kind: 'fish', size, seed: 1, settings: {}, actors: [], add: [], step: 0 };
  const text = formatFishData({ ...scene, ...changes }, (message) => warnings.push(message));
  return { text, warnings };
}

const CLASSIC = {
  rules: 'classic',
  size: { rows: 5, cols: 6 },
  actors: [
    { type: 'fish', row: 3, col: 4 },
    { type: 'fish', row: 0, col: 1 },
  ],
};

describe('reading', () => {
  test.each([
    '5 6\n3 4\n0 1\n',
    '5 6 3 4 0 1',
    '5\n6\n3\n4\n0\n1',
    '5\t6\n\n3\u00a04 \n0;1',
    '# a\n5 6 // b 7\n3 4# c\n0 1//',
    'sep=;\n"5";"6";;\n;;;\n"3";"4";;\n0;1;;',
    '"5,6"\n"3,4"\n"0,1"',
    'rows,cols\n5.0,6.0\nrow,col\n3.00,4\n+0,01',
    '5 6\nwhere they start\n3 4\n0 1',
  ])('reads the classic file %j', (text) => {
    expect(read(text)).toEqual({ ...CLASSIC, warnings: [] });
  });

  test.each([
    'bounded 5 6\nDarterFish 3 4 Northeast\nFish 0 1 100\n',
    'BOUNDED,5,6,\nclass,row,col,direction\ndarterfish,3,4,NE\nFISH,0,1,100 degrees',
    'bounded\n5 6 DarterFish 3 4\nNorth-East Fish 0 1 -260',
    'bounded 5 6\ndarter-fish 3 4 north east\nFish 0 1 460°',
  ])('reads the breeding file %j', (text) => {
    expect(read(text)).toEqual({
      rules: 'breeding',
      size: { rows: 5, cols: 6 },
      actors: [
        { type: 'darter-fish', row: 3, col: 4, direction: 45 },
        { type: 'fish', row: 0, col: 1, direction: 100 },
      ],
      warnings: [],
    });
  });

  test.each(['2024 aquarium', 'My fish', 'Lab 3', 'Bounded reef', '2024-05-01', '水族館 2'])(
    'skips the title %j, and says so',
    (title) => {
      const warnings = [`f, line 1: skipped "${title}", which looks like a title.`];
      expect(read(`${title}\n5 6\n3 4\n0 1`)).toEqual({ ...CLASSIC, warnings });
      expect(read(`${title}\nrow,col\n5 6\n3 4\n0 1`)).toEqual({ ...CLASSIC, warnings });
    },
  );

  test('skips classic fish on taken and outside cells', () => {
    expect(read('5 6\n3 4\n3 4\n5 0\n0 1')).toEqual({
      ...CLASSIC,
      warnings: [
        'f, line 3: skipped a fish, as (3,4) is taken by the fish on line 2.',
        'f, line 4: skipped a fish, as (5,0) is outside the 5x6 environment.',
      ],
    });
  });

  test('counts the skipped fish after the first ten', () => {
    const { warnings } = read(`5 6\n${'-1 0\n'.repeat(25)}`);
    expect(warnings.slice(10)).toEqual(['f: skipped 15 more fish on taken or outside cells.']);
  });

  test.each([
    ['ten ten\n3 4\n1 1', 'line 1: skipped "ten ten", which looks like a title'],
    ['col,row\n5,6\n1,2', 'line 1: this heading puts the column first'],
    ['5,6\n1,\n2,3\n4,0\n,1', 'line 2: the row 1 takes its column from line 3'],
  ])('warns that %j may not mean what it says', (text, words) => {
    expect(read(text).warnings).toEqual([expect.stringContaining(words)]);
  });

  test.each(['l0 10', '10 1O', '10x10', '10 by 10', '10.5 10', '10 rows 10 cols'])(
    'does not take the mistyped size %j for a title or a heading',
    (size) => {
      expect(() => read(`${size}\n3 4\n1 1`)).toThrow('f, line 1: expected a size');
      expect(() => read(`Reef\n${size}\n3 4\n1 1`)).toThrow('f, line 2: expected a size');
    },
  );

  test.each([
    ['# nothing', 'f is empty.'],
    ['5', 'line 1: the number of columns must be'],
    ['4001 5', 'line 1: the number of rows must be a whole number from 1 to 4,000'],
    ['5 6\n1 2\nend', 'line 3: a fish\'s row must be a whole number, not "end".'],
    ['5 6\n1 2\n3\n', 'line 3: the row 3 has no column'],
    ['5 6\n1 2\n#REF!,#N/A', 'line 3: a fish\'s row must be a whole number, not "#REF!"'],
    ['2000,2000\n"1,000","1,001"', 'not "1,000"'],
    ['boundd 5 6\nFish 1 1 N', 'did you mean "bounded"?'],
    ['unbounded\nDartFish 1 1 N', 'line 2: "DartFish" is not a class of fish; did you mean "Dart'],
    ['unbounded\nFish 1 1 Nrth', 'line 2: "Nrth" is not a direction; did you mean "North"?'],
    ['unbounded\nFish 1 1 4.5', 'line 2: "4.5" is not a direction'],
    ['unbounded\nFish 1 1\nFish 2 2 N', 'line 2: this fish has no direction.'],
    ['unbounded\nFish\nFish 2 2 N', 'line 2: this fish has no row.'],
    ['unbounded\nFish 1 1 N\nFish 1 1 S', 'line 3: (1,1) is taken by the fish on line 2.'],
    ['unbounded\nFish 2147483648 1 N', 'to 2,147,483,647'],
    ['bounded 2 2\nFish 2 0 N', 'line 2: (2,0) is outside the 2x2 environment.'],
  ])('refuses %j', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test('refuses the first fish past the limit', () => {
    const cells = Array.from({ length: 1e6 + 1 }, (_, n) => `${n >> 10} ${n & 1023}`);
    expect(() => read(`1024 1024\n${cells.join('\n')}`)).toThrow(
      'line 1000002: this fish is past the limit of 1,000,000 actors.',
    );
  });

  test('gives data or an input error for any bytes', () => {
    const words = 'bounded unbounded Fish SlowFish N east degrees 0 3 12 -1 1e9 , " # // \n \n row';
    const jumble = fc.array(fc.constantFrom(...words.split(' ')), { maxLength: 20 });
    const files = fc.oneof(
      fc.uint8Array(),
      jumble.map((parts) => Buffer.from(parts.join(' '))),
    );
    fc.assert(
      fc.property(files, (bytes) => {
        try {
          expect(read(decodeText(bytes, 'f')).rules).toMatch(/classic|breeding/);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect(error.message).toMatch(/^f(, line [1-9]\d*:| is)/);
        }
      }),
      { numRuns: 3000 },
    );
  });
});

describe('writing', () => {
  test('lists fish by id, and says what is not kept', () => {
    const actors = [
      { id: 7, type: 'fish', row: 0, col: 0, direction: 100, color: '#102030' },
      { id: 2, type: 'slow-fish', row: 1, col: 2, direction: 225 },
    ];
    const settings = { rules: 'breeding', storage: 'heap', breedChance: 1 / 7 };
    expect(write({ actors, settings, step: 3 })).toEqual({
      text: 'bounded 9 9\nSlowFish 1 2 Southwest\nFish 0 0 100\n',
      warnings: [
        expect.stringContaining('the seed, the step, the ids, the colours or the setting storage;'),
      ],
    });
  });

  test.each([
    [{ kind: 'walk' }, 'a walk world'],
    [{ size: null }, 'an unbounded world under classic rules'],
    [{ actors: [{ type: 'shark', row: 0, col: 0 }] }, 'the type "shark"'],
  ])('refuses %j', (changes, what) => {
    expect(() => write(changes)).toThrow(`cannot hold ${what}`);
  });

  test('reads back what it wrote', () => {
    const cell = { row: fc.nat(8), col: fc.nat(8) };
    const type = fc.constantFrom('fish', 'darter-fish', 'slow-fish');
    const size = fc.constant({ rows: 9, cols: 9 });
    const school = (fish) =>
      fc.uniqueArray(fc.record(fish), { selector: ({ row, col }) => row * 9 + col });
    const worlds = fc.oneof(
      fc.tuple(fc.constant('classic'), size, school({ ...cell, type: fc.constant('fish') })),
      fc.tuple(
        fc.constant('breeding'),
        fc.option(size),
        school({ ...cell, type, direction: fc.nat(359) }),
      ),
    );
    fc.assert(
      fc.property(worlds, ([rules, size, actors]) => {
        const { text } = write({ settings: { rules }, size, actors });
        expect(read(text)).toEqual({ rules, size, actors, warnings: [] });
      }),
    );
  });
});
