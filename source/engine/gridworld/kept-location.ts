import { sharing } from '../core/sharing.js';
import { Location } from './location.js';

/**
 * How an actor remembers its cell. In a crowd, the Locations that outlive a step are most of the
 * garbage collector's work, and a number costs it nothing.
 */
export type KeptLocation = Location | number;

/** Enough for the longest side of a bounded grid. */
const COLUMN_BITS = 12;

/** A program can tell one Location from an equal one, so only the built-in worlds may pack them. */
export function keep(location: Location, mayPack: boolean): KeptLocation {
  return mayPack && sharing.isOn ? (location.row << COLUMN_BITS) | location.col : location;
}

export function locationOf(kept: KeptLocation): Location {
  if (typeof kept !== 'number') return kept;
  return new Location(kept >> COLUMN_BITS, kept & ((1 << COLUMN_BITS) - 1));
}
