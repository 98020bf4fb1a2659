// Tests the checker by changing right answers. MUTANTS=all tries every change, and not a sample.
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { loadClasses } from '../../source/grading/grade/load-classes.js';
import { outcomeKey, runScene } from '../../source/grading/scenes/outcome.js';
import { answer, gradeFiles, graderFor } from '../support/check.js';
import { scratchFolder } from '../support/cli.js';
import { mutantsOf } from '../support/mutants.js';

const SAMPLE = 6;
const WORLDS = 240;
const CLASSES = ['WizardCritter', 'Dementor', 'Phoenix'];
const FILES = [
  ...['wizard-critter.ts', 'dementor.ts', 'phoenix.ts'],
  ...CLASSES.map((name) => `java-terse/${name}.java`),
];
const SIZES = [[1, 7], [2, 2], [3, 4], [5, 5], [6, 17], [21, 12], null];

/** Changes that give other runs, and that the labs allow. */
const ALLOWED = [
  // The same cells, listed in another order.
  /getDirection\(\) - angle|getRow\(\) - down|getCol\(\) - right/,
  // Left and right change places, at even odds.
  /getDirection\(\) - (swerve|this.random)|int swerve = 180 \* .* 2\) \+ 90/,
  // The other side of a tie.
  /getDistance\(actor.*\) (<= this.getDistance|> best)/,
  // The lab does not say what happens on a full grid, or whether taken cells may be offered.
  /true \|\| grid.get\(nest\)|no cells.retainAll/,
];

const mutants = mutantsOf(FILES, 1);

test.each(process.env.MUTANTS === 'all' ? mutants : mutants.slice(0, SAMPLE))(
  '$name',
  async ({ file, source, name }) => {
    const className = CLASSES.find((other) => source.includes(`class ${other}`));
    const { lost } = await gradeFiles(await graderFor(typeOf(className)), {
      [basename(file)]: source,
    });
    if (lost.length > 0 || ALLOWED.some((pattern) => pattern.test(name))) return;
    const right = await runsOf(file, answer(file), className);
    const changed = await runsOf(file, source, className);
    expect(changed.findIndex((run, seed) => run !== right[seed])).toBe(-1);
  },
);

function typeOf(className) {
  return className.replace('Critter', '').toLowerCase();
}

/** Five steps in each of many worlds that the checker knows nothing of. */
async function runsOf(path, source, name) {
  const file = join(scratchFolder({ [basename(path)]: source }), basename(path));
  const runtime = await loadClasses([{ name, file }], { log() {}, onViolation() {} });
  const own = typeOf(name);
  return Array.from({ length: WORLDS }, (_, seed) => {
    const size = SIZES[seed % SIZES.length];
    const room = size ? size[0] * size[1] : 20;
    const others = [
      'bug',
      'rock',
      'flower',
      'critter',
      own,
      'wizard',
      'actor',
      'box-bug',
      'phoenix',
      'dementor',
    ];
    const types = [
      own,
      ...Array.from({ length: seed % Math.min(room, 23) }, (_, at) => others[(seed + at) % 10]),
    ];
    const scene = {
      kind: 'gridworld',
      size: size && { rows: size[0], cols: size[1] },
      settings: {},
      actors: [],
      step: 0,
    };
    return outcomeKey(
      runScene(
        runtime,
        { scene: { ...scene, add: types.map((type) => [type, 1]) }, steps: 5 },
        seed,
      ),
    );
  });
}
