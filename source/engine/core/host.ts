import type { Random } from './random.js';

/** The program that is running a driver, and takes over the world that the driver shows. */
export interface Host {
  /** Every grid and environment that the driver makes draws from this. */
  readonly random: Random;
  /** Hears of a seed that the driver chose for itself. The host's own takes its place. */
  hearSeed(seed: number): void;
  /** It ends the driver by throwing a `Shown`. */
  show(world: object): never;
}

/** Thrown through a driver to stop it at `show()`. It is not a failure, so nothing should catch it. */
export class Shown {}

let current: Host | null = null;

/** Null unless a driver is being run by `open`, `run` or `experiment`. */
export function currentHost(): Host | null {
  return current;
}

export function withHost<Result>(host: Host, work: () => Result): Result {
  const outer = current;
  current = host;
  try {
    return work();
  } finally {
    current = outer;
  }
}

/** The engine is compiled with no one platform's types, and every platform has this. */
declare const console: { log(text: string): void };

/** What `show()` does with no host. */
export function printWorld(message: string | null, picture: string): void {
  if (message) console.log(message);
  console.log(picture);
}
