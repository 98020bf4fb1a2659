import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadSubjects } from '../../../source/grading/check/subjects.js';
import { checkLab } from '../../../source/grading/labs/check-lab.js';
import { gradeRequirement } from '../../../source/grading/labs/grade-requirement.js';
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
import { scratchFolder } from '../../support/cli.js';

async function subjectOf(name, ...edits) {
  const file = join(scratchFolder({ [name]: answer(name, ...edits) }), name);
  return (await loadSubjects({ file, allFiles: [file] })).subjects[0];
}

/** Each row is a mistake, the text that it replaces, its own text, and what is said for each criterion lost. */
function testMistakes(file, mistakes) {
  test.each(mistakes)('marks down one that %s', async (_, old, replacement, ...messages) => {
    const subject = await subjectOf(file, [old, replacement]);
    const { lab } = subject;
    expect(checkLab(subject, lab).problems).toHaveLength(1);
    const failures = lab.requirements.flatMap((_, at) => gradeRequirement(subject, lab, at) ?? []);
    expect(sentencesOf(failures)).toEqual(
      messages.map((message) => expect.stringMatching(message)),
    );
  });
}

function testWarnings(file, variations) {
  test.each(variations)('only warns one that %s', async (_, old, replacement, message) => {
    const subject = await subjectOf(file, [old, replacement]);
    const { problems, warnings } = checkLab(subject, subject.lab);
    expect(sentencesOf(problems)).toEqual([]);
    expect(sentencesOf(warnings)).toEqual([expect.stringMatching(message)]);
  });
}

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

describe('the wizard lab', () => {
  testMistakes('wizard-critter.ts', [
    [
      'mixes up two spells',
      'product = new Bug()',
      'product = new Flower()',
      /turned the rock at \(2, 1\) into a flower, but should turn it into a plain bug/,
    ],
    ['loses the colour', 'product.setColor(actor.getColor());', '', /should keep the colour #/],
    [
      'loses a null colour',
      'product.setColor(',
      'if (actor.getColor()) product.setColor(',
      /dementor .* should keep the colour null/,
    ],
    [
      'loses the direction',
      'product.setDirection(actor.getDirection());',
      '',
      /should keep the direction/,
    ],
    [
      'transmutes wizards',
      'if (actor instanceof WizardCritter) continue;',
      '',
      /turned the wizard at \(0, 1\) into a rock, but should leave it alone/,
    ],
    [
      'transmutes plain actors',
      'else continue;',
      'else product = new Rock();',
      /turned the actor .* should leave it alone/,
    ],
    [
      'misses subclasses',
      'actor instanceof Bug',
      'actor.constructor === Bug',
      /left the box-bug at \(0, 0\) as it was/,
    ],
    [
      'only eats',
      'product.putSelfInGrid(this.grid, place);',
      '',
      /removed the bug at \(0, 1\), but should turn it into a plain flower/,
      /No turn could show this/,
      /No turn could show this/,
    ],
    [
      'makes wizards',
      'product = new Critter()',
      'product = new WizardCritter()',
      /into a wizard, but should turn it into a plain critter/,
    ],
    [
      'walks',
      'return cells;',
      'return super.getMoveLocations();',
      /getMoveLocations left out the empty cell/,
    ],
    ['misses the last row', 'row <= bottom', 'row < bottom', /left out the empty cell \(1, 0\)/],
    [
      'takes the grid for square',
      'grid.getNumCols() - 1',
      'Math.min(grid.getNumRows(), grid.getNumCols()) - 1',
      /left out the empty cell \(0, 2\)/,
    ],
    [
      'offers taken cells',
      'if (grid.get(new Location(row, col)) === null)',
      '',
      /included the wizard at \(0, 0\)/,
    ],
    ['forgets unbounded grids', 'grid.getNumRows() > 0', 'true', /within 5 rows and 5 columns/],
    [
      'reaches too far',
      'location.col + 5',
      'location.col + 6',
      /included the empty cell \(-5, 6\)/,
    ],
    [
      'picks the first cell',
      'getMoveLocations()',
      'selectMoveLocation(cells) { return cells[0] ?? this.location; } getMoveLocations()',
      /always chose the same cell/,
    ],
    [
      'assumes a 10×10 grid',
      'grid.getNumCols() - 1',
      'Math.min(10, grid.getNumCols()) - 1',
      /getMoveLocations left out the empty cell \(0, 10\)/,
    ],
    [
      'never picks the last cell',
      'getMoveLocations()',
      'selectMoveLocation(cells) { return cells[Math.floor(Math.random() * (cells.length - 1))] ?? this.location; } getMoveLocations()',
      /selectMoveLocation never chose \(2, 2\)/,
    ],
    [
      'picks a cell beside it if it can',
      'getMoveLocations()',
      'selectMoveLocation(cells) { const near = super.getMoveLocations(); return super.selectMoveLocation(near.length ? near : cells); } getMoveLocations()',
      /selectMoveLocation never chose \(0, 3\)/,
    ],
    [
      'turns',
      'getMoveLocations()',
      'makeMove(to) { this.setDirection(this.location.getDirectionToward(to)); this.moveTo(to); } getMoveLocations()',
      /should keep its direction/,
    ],
  ]);

  test("accepts one that imports the student's own Phoenix", async () => {
    const source = answer(
      'wizard-critter.ts',
      ['\n\nexport', "\nimport { Phoenix } from './phoenix.js';\nexport"],
      ['actor instanceof Critter', 'actor instanceof Phoenix || actor instanceof Critter'],
    );
    const beside = { 'phoenix.ts': answer('phoenix.ts') };
    expect(await checkSource(source, { beside })).toEqual({ WizardCritter: CLEAN });
  });
});

describe('the dementor lab', () => {
  const isLost = 'this.victim === null || this.victim.getGrid() === null';
  const distance = 'Math.sqrt(rows * rows + cols * cols)';
  testMistakes('dementor.ts', [
    ['keeps its colour', 'this.setColor(null);', '', /should call setColor\(null\)/],
    [
      'sees only its neighbours',
      'this.grid.getOccupiedLocations()',
      'this.grid.getOccupiedAdjacentLocations(this.location)',
      /getActors left out the bug at \(0, 3\)/,
    ],
    [
      'chooses anew on every turn',
      isLost,
      'true',
      /went for the critter at \(0, 1\), but should keep its victim, the bug/,
    ],
    ['ignores its argument', 'victim ?? null', 'null', /the victim given to its constructor/],
    [
      'sees only 10 cells',
      'actor === this || ',
      'actor === this || this.getDistance(actor.location) >= 10 || ',
      /gave up and left the grid, but should hunt the bug/,
    ],
    [
      'throws at a blocker that is boxed in',
      'if (refuges.length > 0)',
      '',
      /processActors failed: .*needs a Location/,
    ],
    [
      'hunts flowers',
      ' || actor instanceof Flower) continue',
      ') continue',
      /with nobody to hunt it should remove itself/,
    ],
    ['hunts itself', 'actor === this || ', '', /Dementor\.\w+ .*should/],
    [
      'hunts the farthest',
      'this.getDistance(actor.location) <',
      'this.getDistance(actor.location) >',
      /went for the bug at \(0, 0\), but should hunt the critter at \(0, 5\)/,
    ],
    [
      'counts steps along the axes',
      distance,
      '(Math.max(Math.abs(rows), Math.abs(cols)) < 2 ? 1 : Math.abs(rows) + Math.abs(cols))',
      /closest in a straight line/,
    ],
    [
      'counts diagonal steps as one',
      distance,
      'Math.max(Math.abs(rows), Math.abs(cols))',
      /closest in a straight line/,
    ],
    [
      'misses a victim at its corner',
      '< 1.5',
      '<= 1',
      /did not turn its victim, the bug at \(2, 2\), white/,
    ],
    [
      'whitens from afar',
      '< 1.5',
      '<= 2',
      /changed the colour of the bug .* should leave it alone/,
    ],
    [
      'eats its victim',
      ' && !cell.equals(this.victim.location)) this.moveTo(cell);',
      ') { this.moveTo(cell); if (!this.victim.getGrid()) return; }',
      /makeMove moved it to \(0, 3\), but it should stay/,
    ],
    ['never moves', 'this.moveTo(cell);', '{}', /makeMove left it at \(0, 0\)/],
    ['shoves rocks', 'blocker instanceof Rock || ', '', /the rock at \(0, 1\) .* should remove it/],
    [
      'removes whoever is in the way',
      'blocker.moveTo(refuges[0])',
      'blocker.removeSelfFromGrid()',
      /removed the critter at \(1, 2\), but should move it to an empty cell/,
    ],
    [
      'removes a blocker that is boxed in',
      'blocker.moveTo(refuges[0]);',
      'blocker.moveTo(refuges[0]); else blocker.removeSelfFromGrid();',
      /boxed in/,
    ],
    [
      'does not face its victim',
      'this.setDirection(this.location.getDirectionToward(this.victim.location));',
      '',
      /should face east, toward the bug/,
    ],
  ]);

  testWarnings('dementor.ts', [
    [
      'spares other Dementors',
      'actor === this',
      'actor instanceof Dementor',
      /hunt one another, but the lab does not say/,
    ],
  ]);
});

describe('the phoenix lab', () => {
  const rebirth = 'if (grid.get(nest) === null) this.putSelfInGrid(grid, nest);';
  const nest = 'grid.getRandomEmptyLocation() ?? this.location';
  testMistakes('phoenix.ts', [
    ['keeps its colour', 'this.setColor(null);', '', /should call setColor\(null\)/],
    [
      'sees three cells',
      '[-90, -45, 0, 45, 90]',
      '[-45, 0, 45]',
      /getActors left out the bug at \(1, 2\)/,
    ],
    [
      'sees behind it',
      '[-90, -45, 0, 45, 90]',
      '[-90, -45, 0, 45, 90, 180]',
      /getActors included the bug at \(2, 1\)/,
    ],
    [
      'lists empty cells as actors',
      '.filter((actor) => actor !== null)',
      '',
      /returned null in place of an actor/,
    ],
    [
      'ignores its direction',
      'this.getDirection() + angle',
      'angle',
      /getActors included the bug at \(1, 0\)/,
      /getMoveLocations included the empty cell \(0, 0\)/,
    ],
    [
      'eats flowers',
      'if (actor instanceof Bug) actor.removeSelfFromGrid();',
      'if (actor.getGrid()) super.processActors([actor]);',
      /removed the (flower|actor) .* should leave it alone/,
    ],
    ['spares box bugs', 'actor instanceof Bug', 'actor.constructor === Bug', /spared the box-bug/],
    [
      'does not face the way it moved',
      'this.setDirection(this.location.getDirectionToward(cell));',
      '',
      /should face the way it moved/,
    ],
    ['turns by 45', '[-90, 90]', '[-45, 45]', /should turn 90 degrees left or right/],
    [
      'turns left two times in three',
      '[-90, 90]',
      '[-90, 90, -90]',
      /turned left \d+ times in 1001/,
    ],
    ['always turns right', '[-90, 90]', '[90]', /always turned the same way/],
    [
      'is moved, not removed',
      `super.removeSelfFromGrid();\n    ${rebirth}`,
      'this.moveTo(nest);',
      /moved it to \(\d, \d\) without removing it/,
    ],
    ['stays dead', rebirth, '', /it should be reborn/],
    [
      'is reborn only once',
      rebirth,
      `if (this.isOld) return; this.isOld = true; ${rebirth}`,
      /it should be reborn/,
    ],
    [
      'is reborn as a new object',
      'this.putSelfInGrid',
      'new Phoenix().putSelfInGrid',
      /the same object/,
    ],
    [
      'is reborn on top of the actor that took its cell',
      'removeSelfFromGrid(): void {',
      'removeSelfFromGrid(): void { const { grid, location } = this; super.removeSelfFromGrid(); this.putSelfInGrid(grid, location); } unused() {',
      /where it died, and so removed the actor/,
    ],
    [
      'is reborn facing north',
      rebirth,
      `${rebirth} this.setDirection(0);`,
      /colour and direction should survive/,
    ],
    [
      'is reborn on top of others',
      rebirth,
      'this.putSelfInGrid(grid, grid.getActors()[0]?.location ?? nest);',
      /removed the rock at \(0, 0\)/,
    ],
  ]);

  testWarnings('phoenix.ts', [
    ['throws on a full grid', nest, 'grid.getRandomEmptyLocation()', /full grid/],
    [
      'stays dead on a full grid',
      rebirth,
      `if (grid.getActors().length !== 1 || grid.getNumCols() !== 2 || grid.get(new Location(0, 1)) === null) ${rebirth}`,
      /full grid/,
    ],
    [
      'offers occupied cells',
      '.filter((cell) => this.grid.get(cell) === null)',
      '',
      /offers only empty cells/,
    ],
    [
      'may be reborn where it died',
      rebirth,
      'const any = grid.getRandomEmptyLocation(); if (any) this.putSelfInGrid(grid, any);',
      /where it died/,
    ],
    [
      'is always reborn in the first empty cell',
      nest,
      `(grid.getNumRows() === 3 && grid.getNumCols() === 3 && !grid.get(new Location(0, 0)) ? new Location(0, 0) : ${nest})`,
      /same cell to be reborn in/,
    ],
  ]);
});
