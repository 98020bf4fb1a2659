// The commands that a report offers, so that its reader can see a run again.
import type { Overrides } from '../worlds/scene/compose.js';

interface Run extends Overrides {
  readonly world: string;
  readonly steps?: number;
  readonly load: readonly string[];
}

export function runArguments(run: Run): string[] {
  const { world, seed, rows, cols, steps, unbounded, add = [], set = [], load } = run;
  return [
    'run',
    world,
    ...load.flatMap((path) => ['--load', pathArgument(path)]),
    ...Object.entries({ seed, rows, cols, steps }).flatMap(([name, value]) =>
      value === undefined ? [] : [`--${name}`, String(value)],
    ),
    ...(unbounded ? ['--unbounded'] : []),
    ...add.flatMap((pair) => ['--add', pair.join('=')]),
    ...set.flatMap((pair) => ['--set', pair.join('=')]),
  ];
}

/** A path that begins with a dash would be read as a flag. */
export function pathArgument(path: string): string {
  return path.startsWith('-') ? `./${path}` : path;
}
