// Java's conversions between numbers. An int or smaller is a number, and a long is a bigint.

export function wrapLong(value: bigint): bigint {
  return BigInt.asIntN(64, value);
}

/** Drops the fraction, and stops at the ends of the range. NaN becomes 0. */
export function doubleToInt(value: number): number {
  if (value >= 2 ** 31) return 2 ** 31 - 1;
  return value <= -(2 ** 31) ? -(2 ** 31) : value | 0;
}

export function doubleToLong(value: number): bigint {
  if (Number.isNaN(value)) return 0n;
  if (value >= 2 ** 63) return 2n ** 63n - 1n;
  return value <= -(2 ** 63) ? -(2n ** 63n) : BigInt(Math.trunc(value));
}

export function longToInt(value: bigint): number {
  return Number(BigInt.asIntN(32, value));
}

/** Going by way of a double would round twice, unless it keeps a trace of the bits that it drops. */
export function longToFloat(value: bigint): number {
  const size = value < 0n ? -value : value;
  const trimmed = size >= 2n ** 53n && (size & 0x7ffn) !== 0n ? (size & ~0x7ffn) | 0x800n : size;
  return Math.fround(Number(value < 0n ? -trimmed : trimmed));
}
