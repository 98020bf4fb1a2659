import { describe, expect, test } from 'vitest';
import { labNearlyNamed } from '../../../source/grading/labs/labs.js';
import {
  answer,
  CLEAN,
  checkSource,
  gradeFiles,
  graderFor,
  playBoth,
  sentencesOf,
} from '../../support/check.js';

const ANY_OTHER = 'Makes no other mistake, in worlds of every kind';

const UNUSUAL_SLIPS = {
  wizard: ['product.setColor(old.getColor());', ''],
  dementor: ['this.setColor(null);', ''],
  phoenix: ['this.setColor(null);', ''],
};

describe.each([
  ['wizard', 'WizardCritter', 'wizard-critter.ts', 'sorcerer.js', ['Sorcerer']],
  ['dementor', 'Dementor', 'dementor.ts', 'wraith.js', ['Wraith']],
  ['phoenix', 'Phoenix', 'phoenix.ts', 'firebird.js', ['Bird', 'Firebird']],
])('answers to the %s lab', (like, className, plain, unusual, unusualClasses) => {
  test('one with other names, orders and random numbers passes', async () => {
    const findings = await checkSource(answer(unusual), { like, name: unusual });
    expect(findings).toEqual(Object.fromEntries(unusualClasses.map((name) => [name, CLEAN])));
  });

  test.each([
    ['plain TypeScript', plain],
    ['plain Java', `java/${className}.java`],
    ['terse Java', `java-terse/${className}.java`],
  ])('one in %s earns full marks', async (_, file) => {
    expect(await gradeFiles(await graderFor(like), { [file]: answer(file) })).toMatchObject({
      lost: [],
    });
  });

  test('an unusual one that forgets nothing but one rule keeps its other marks', async () => {
    const source = answer(unusual, UNUSUAL_SLIPS[like])
      .replace(', WizardCritter }', ' }')
      .replaceAll(unusualClasses.at(-1), className);
    const { lost } = await gradeFiles(await graderFor(like), { [unusual]: source });
    expect(lost).toEqual([expect.stringContaining('colour')]);
  });

  test('an empty subclass earns under a third', async () => {
    const source = `import { Critter } from 'critter-tui'; export class ${className} extends Critter {}`;
    const { score, outOf } = await gradeFiles(await graderFor(like), { [plain]: source });
    expect(score).toBeLessThan(outOf / 3);
  });

  test('extending the built-in answer fails', async () => {
    const source = `import { ${className} } from 'critter-tui';
      export class Mine extends ${className} {}`;
    const { Mine } = await checkSource(source, { like });
    expect(sentencesOf(Mine.problems)).toEqual([
      expect.stringContaining(`extends the built-in ${className}`),
    ]);
  });

  test('a class of that name that is no Critter fails', async () => {
    const findings = await checkSource(`export class ${className} {}`);
    expect(sentencesOf(findings[className].problems)).toEqual([
      `${className} must extend Critter to be a ${like}.`,
    ]);
  });
});

test('a class that builds on a built-in answer is not held to its lab', async () => {
  const source = "import { Phoenix } from 'critter-tui'; export class Mine extends Phoenix {}";
  expect(await checkSource(source)).toEqual({ Mine: CLEAN });
});

test('two answers in one file are judged apart', async () => {
  const body = (source) => source.replace(/^import.*/, '');
  const source = [
    "import { Actor, Bug, Color, Critter, Flower, Location, Rock } from 'critter-tui';",
    body(answer('phoenix.ts')),
    body(answer('dementor.ts', ['if (this.getGrid() === null) return null;', ''])),
  ].join('\n');
  const { Phoenix, Dementor } = await checkSource(source);
  expect(Phoenix).toEqual(CLEAN);
  expect(Dementor.problems).toMatchObject([{ kind: 'exception', method: 'getMoveLocations' }]);
});

test('a near miss is held to the lab, and told of its name', async () => {
  const { Dementer } = await checkSource(
    "import { Critter } from 'critter-tui'; export class Dementer extends Critter {}",
  );
  expect(Dementer.problems).toMatchObject([{ kind: 'behaviour' }]);
  expect(sentencesOf(Dementer.warnings)).toEqual([
    expect.stringContaining('held to the dementor lab, whose class must be named'),
  ]);
});

test.each([
  ['Wizard', 'wizard'],
  ['PhoenixCritter', 'phoenix'],
  ['Pheonix', 'phoenix'],
])('%s is a near miss of the %s lab', (name, lab) => {
  expect(labNearlyNamed(name).type).toBe(lab);
});

test.each(['LizardCritter', 'BlusterCritter', 'Mentor'])('%s is no near miss', (name) => {
  expect(labNearlyNamed(name)).toBeUndefined();
});

test.each([
  ['throws', 'if (refuges.length > 0)', '', ['Moves any other actor out of its way']],
  [
    'rounds distances',
    'Math.sqrt(',
    '((square) => Math.trunc(Math.sqrt(square) * 2) / 2)(',
    [ANY_OTHER],
  ],
  [
    'shares a victim with the others',
    'private victim: Actor | null;',
    'static prey; get victim() { return Dementor.prey; } set victim(prey) { Dementor.prey = prey; }',
    [ANY_OTHER],
  ],
])('an answer that %s pays for it once', async (_, old, replacement, lost) => {
  const files = { 'dementor.ts': answer('dementor.ts', [old, replacement]) };
  expect(await gradeFiles(await graderFor('dementor'), files)).toMatchObject({ lost });
});

test('a failure can be watched, in a world where the built-in answer does otherwise', async () => {
  const source = answer('dementor.ts', [
    'blocker.moveTo(refuges[0])',
    'blocker.removeSelfFromGrid()',
  ]);
  const { failures } = await gradeFiles(await graderFor('dementor'), { 'dementor.ts': source });
  const [mine, right] = await playBoth(failures[0].replay);
  expect([mine.population, right.population]).toEqual([2, 3]);
  expect(Object.keys(failures[0].boards.looks)).toEqual(['before', 'expected', 'got']);
  expect(failures[0].replay.method).toBe('processActors');
});

test('a difference comes with a picture', async () => {
  const source = answer('dementor.ts', [
    'this.victim.setColor(Color.WHITE)',
    'this.victim.setDirection(0)',
  ]);
  const { Dementor } = await checkSource(source);
  expect(Dementor.problems[0].lines).toMatchInlineSnapshot(`
    [
      "Dementor.processActors did not turn its victim, the bug at (0, 3), white, though it is adjacent.",
      "This is the dementor at (0, 2), on a 1×4 grid:",
      "before             after",
      "   0  1  2  3         0  1  2  3",
      " 0 ·  ·  D→ B↘      0 ·  ·  D→ B↑",
      "D dementor  B bug",
    ]
  `);
});
