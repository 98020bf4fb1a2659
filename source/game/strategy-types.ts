import {
  GreedyStrategy,
  PerfectStrategy,
  RandomStrategy,
  RulesStrategy,
  Strategy,
} from '../engine/tic-tac-toe/index.js';
import { InputError } from '../formats/input-error.js';
import { kebabCase } from '../formats/letter-case.js';
import type { ExportedClass } from '../student-code/exported-classes.js';
import { shortPath } from '../student-code/student-code-error.js';

/** What `--x` and `--o` call a person, so no strategy may have this name. */
export const HUMAN = 'human';

export interface StrategyType {
  readonly name: string;
  readonly class: new () => Strategy;
  readonly summary: string;
  /** Where a user's class came from. */
  readonly file?: string;
}

const BUILT_IN: readonly StrategyType[] = [
  { name: 'random', class: RandomStrategy, summary: 'Plays any legal move' },
  { name: 'greedy', class: GreedyStrategy, summary: 'Wins or blocks if it can, else any move' },
  { name: 'rules', class: RulesStrategy, summary: 'Wins, blocks, then centre, corner, side' },
  { name: 'perfect', class: PerfectStrategy, summary: 'Looks ahead to the end; never loses' },
];

/** The built-in strategies, and those among a user's classes. A namesake replaces a built-in. */
export function strategyTypes(classes: readonly ExportedClass[] = []): StrategyType[] {
  const types = new Map(BUILT_IN.map((type) => [type.name, type]));
  for (const { class: found, file } of classes) {
    if (!isStrategyClass(found)) continue;
    const name =
      BUILT_IN.find((type) => type.class.name === found.name)?.name ?? kebabCase(found.name);
    checkNameIsFree(name, file, types.get(name)?.file);
    types.set(name, loadedType(name, found, file));
  }
  return [...types.values()];
}

export function loadedType(name: string, found: new () => Strategy, file: string): StrategyType {
  return { name, class: found, summary: `From ${shortPath(file)}`, file };
}

export function isStrategyClass(found: ExportedClass['class']): found is new () => Strategy {
  return found.prototype instanceof Strategy;
}

function checkNameIsFree(name: string, file: string, rivalFile: string | undefined): void {
  if (name !== HUMAN && rivalFile === undefined) return;
  const owner = rivalFile === undefined ? 'people' : `a strategy in ${shortPath(rivalFile)}`;
  throw new InputError(
    `Rename the strategy in ${shortPath(file)}: the name "${name}" is taken by ${owner}.`,
  );
}
