import { closest, distance } from 'fastest-levenshtein';

/** Such as `; did you mean steps?`, or a full stop if no name is near. */
export function didYouMean(name: string, known: readonly string[]): string {
  const others = known.filter((other) => other !== name && /^\w/.test(other));
  const best =
    others.find((other) => other.toLowerCase() === name.toLowerCase()) ??
    (others.length > 0 ? closest(name, others) : undefined);
  const isNear =
    best && distance(best.toLowerCase(), name.toLowerCase()) <= Math.min(2, name.length / 3);
  return isNear ? `; did you mean ${best}?` : '.';
}
