// The seeded worlds that every class is run through. Each is a `run` command too.
import type { Addition, Scene } from '../../formats/scene.js';
import { type BuiltInWorld, findBuiltInWorld } from '../../worlds/catalogue.js';
import { builtInSource, composeScene, type Overrides } from '../../worlds/scene/compose.js';
import type { StudentClass } from '../../worlds/student-class.js';

type Counts = NonNullable<Overrides['add']>;

export interface SampleRun extends Overrides {
  readonly world: 'gridworld' | 'sea';
  readonly steps: number;
}

interface SampleWorld {
  readonly size: readonly [rows: number, cols: number] | null;
  /** How many of the class, and how many others. */
  readonly own: number;
  readonly others: number;
  readonly steps: number;
}

const SEEDS = [1, 2];
const SAMPLE_WORLDS: readonly SampleWorld[] = [
  // Empty, crowded and full.
  { size: [6, 9], own: 1, others: 0, steps: 60 },
  { size: [7, 6], own: 4, others: 26, steps: 30 },
  { size: [3, 3], own: 2, others: 7, steps: 10 },
  { size: [4, 4], own: 13, others: 3, steps: 5 },
  // Nothing but corners and edges.
  { size: [2, 2], own: 1, others: 1, steps: 20 },
  { size: [1, 6], own: 2, others: 0, steps: 20 },
  { size: [5, 1], own: 1, others: 1, steps: 20 },
  { size: [1, 1], own: 1, others: 0, steps: 10 },
  // Larger than the 10×10 that a class may take for granted.
  { size: [13, 24], own: 3, others: 10, steps: 6 },
  { size: null, own: 3, others: 20, steps: 15 },
];
/** With room to spare, so that a Phoenix which a Wizard strikes always has somewhere to go. */
const CIRCUS: SampleWorld = { size: [14, 14], own: 3, others: 33, steps: 25 };

const NEIGHBORS = ['bug', 'rock', 'flower', 'critter', 'box-bug', 'chameleon', 'crab', 'actor'];
const LAB_TYPES = ['wizard', 'dementor', 'phoenix'];

/** `taken` are the types that the same file supplies, whose faults are not this class's. */
export function actorTrials(type: string, taken: readonly string[]): SampleRun[] {
  const among = (types: readonly string[]): string[] =>
    types.filter((name) => !taken.includes(name));
  return [
    ...trialsIn(SAMPLE_WORLDS, 'gridworld', type, among(NEIGHBORS)),
    ...trialsIn([CIRCUS], 'gridworld', type, among([...LAB_TYPES, ...NEIGHBORS])),
  ];
}

export function fishTrials(type: string, taken: readonly string[], rules: string): SampleRun[] {
  const company = rules === 'breeding' ? ['fish', 'darter-fish', 'slow-fish'] : ['fish'];
  const others = company.filter((name) => !taken.includes(name));
  return trialsIn(SAMPLE_WORLDS, 'sea', type, others).map((trial) => ({
    ...trial,
    set: [['rules', rules]],
  }));
}

function trialsIn(
  samples: readonly SampleWorld[],
  world: SampleRun['world'],
  type: string,
  company: readonly string[],
): SampleRun[] {
  return SEEDS.flatMap((seed) =>
    samples.map(({ size, own, others, steps }) => ({
      world,
      seed,
      steps,
      ...(size ? { rows: size[0], cols: size[1] } : { unbounded: true }),
      add: [[type, own], ...sharedOut(others, company)],
    })),
  );
}

function sharedOut(total: number, types: readonly string[]): Counts {
  return types
    .slice(0, total)
    .map((type, index) => [type, Math.ceil((total - index) / types.length)]);
}

export function sceneOf(trial: SampleRun, classes: readonly StudentClass[]): Scene {
  const source = builtInSource(findBuiltInWorld(trial.world) as BuiltInWorld);
  return composeScene(source, trial, classes, () => {});
}

/** The same scene with no null colour in it, or undefined if it has none anyway. */
export function withEveryoneColored(scene: Scene): Scene | undefined {
  const isColorless = ([type]: Addition): boolean => type === 'dementor' || type === 'phoenix';
  if (!scene.add.some(isColorless)) return undefined;
  const add = scene.add.map(
    (entry): Addition => (isColorless(entry) ? [entry[0], entry[1], '#808080'] : entry),
  );
  return { ...scene, add };
}
