// `Math.pow`. JavaScript's is often a last digit out, even for 10 to the −5th, where Java's is not.

/** A number as the sum of two doubles, which holds twice the digits. */
type Wide = readonly [high: number, low: number];

/** Multiplying by it splits a double into halves whose products are exact: Dekker's method. */
const SPLITTER = 2 ** 27 + 1;
/** Past this, and below its inverse, the splitting overflows or the low part is lost. */
const LARGEST = 1e290;

export function pow(base: number, exponent: number): number {
  if (exponent === 2) return base * base;
  const rough = base ** exponent;
  if (!Number.isSafeInteger(exponent) || !Number.isFinite(rough)) return rough;
  if (Math.abs(rough) > LARGEST && Number.isInteger(base) && exponent > 0)
    return Number(BigInt(base) ** BigInt(exponent));
  if (Math.abs(rough) > LARGEST || Math.abs(rough) < 1 / LARGEST) return rough;
  const power = widePower([base, 0], Math.abs(exponent));
  if (exponent >= 0) return power[0];
  const inverse = 1 / power[0];
  const [high, low] = times(power, [inverse, 0]);
  return inverse + inverse * (1 - high - low);
}

function widePower(base: Wide, exponent: number): Wide {
  if (exponent === 0) return [1, 0];
  const half = widePower(base, Math.floor(exponent / 2));
  return exponent % 2 === 0 ? times(half, half) : times(times(half, half), base);
}

function times([a, aLow]: Wide, [b, bLow]: Wide): Wide {
  const [aTop, bTop] = [topHalf(a), topHalf(b)];
  const [aRest, bRest] = [a - aTop, b - bTop];
  const product = a * b;
  const lost = aTop * bTop - product + aTop * bRest + aRest * bTop + aRest * bRest;
  const low = lost + a * bLow + aLow * b;
  const high = product + low;
  return [high, low - (high - product)];
}

function topHalf(value: number): number {
  const scaled = value * SPLITTER;
  return scaled - (scaled - value);
}
