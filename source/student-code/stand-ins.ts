// What students' code is given in place of Node's clocks and secure random numbers. The real ones
// would answer a replay differently, and send it another way than the first run went.
import { seededRandom } from '../engine/core/seeds.js';
import { seededMathRandom } from './globals.js';

/** Given the present time, gives the time that students' code is told. */
export type ReadClock = (now: number) => number;

const LONGEST_TICK_MS = 1000;

let isClockMadeUp = false;

/** From now on the time follows each world's seed, so that no mark depends on when it is given. */
export function makeUpClock(): void {
  isClockMadeUp = true;
}

export function clockFor(seed: number): ReadClock {
  if (!isClockMadeUp) return (now) => now;
  const random = seededRandom(seed);
  let time = 0;
  return () => (time += 1 + random.int(LONGEST_TICK_MS));
}

/** Under the names of the globals whose members they replace. */
export function standInsFor(readClock: ReadClock) {
  const now = (): number => readClock(performance.now());
  const nanoseconds = (): bigint => BigInt(Math.round(now() * 1e6));
  function hrtime([seconds, nanos] = [0, 0]): number[] {
    const elapsed = Number(nanoseconds()) - seconds * 1e9 - nanos;
    return [Math.floor(elapsed / 1e9), elapsed % 1e9];
  }
  return {
    Date: { now: () => readClock(Date.now()) },
    performance: { now },
    process: { uptime: () => now() / 1000, hrtime: Object.assign(hrtime, { bigint: nanoseconds }) },
    crypto: SEEDED_CRYPTO,
  };
}

export const SEEDED_CRYPTO = { randomInt, randomUUID, getRandomValues, randomBytes };

const STAND_INS: Record<string, object> = standInsFor((now) => now);

export function hasStandIn(owner: string, member: string): boolean {
  return Object.hasOwn(STAND_INS, owner) && Object.hasOwn(STAND_INS[owner] as object, member);
}

function randomInt(first: number, second?: number): number {
  const [min, max] = second === undefined ? [0, first] : [first, second];
  if (!(Number.isInteger(min) && Number.isInteger(max) && min < max)) {
    throw new RangeError(`randomInt has no whole number from ${min} to below ${max}.`);
  }
  return min + Math.floor(seededMathRandom() * (max - min));
}

function randomUUID(): string {
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (place) =>
    (place === 'x' ? randomInt(16) : randomInt(8, 12)).toString(16),
  );
}

function getRandomValues<View extends ArrayBufferView>(view: View): View {
  const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  bytes.set(bytes.map(() => randomInt(256)));
  return view;
}

function randomBytes(count: number): Buffer {
  return getRandomValues(Buffer.alloc(count));
}
