import { COMPASS } from '../../engine/core/compass.js';

/** The class that stands for each actor type in a breeding file. */
export const CLASS_NAMES: ReadonlyMap<string, string> = new Map([
  ['fish', 'Fish'],
  ['darter-fish', 'DarterFish'],
  ['slow-fish', 'SlowFish'],
]);

/** Clockwise from north. */
export const COMPASS_NAMES = [
  'North',
  'Northeast',
  'East',
  'Southeast',
  'South',
  'Southwest',
  'West',
  'Northwest',
];
const COMPASS_LETTERS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];

const TYPES = new Map([...CLASS_NAMES].map(([type, name]) => [plain(name), type]));
const DIRECTIONS = new Map(
  [COMPASS_NAMES, COMPASS_LETTERS].flatMap((names) =>
    names.map((name, point) => [plain(name), COMPASS[point]] as const),
  ),
);

export function typeNamed(className: string): string | undefined {
  return TYPES.get(plain(className));
}

export function directionNamed(name: string): number | undefined {
  return DIRECTIONS.get(plain(name));
}

/** `North-East` and `northeast` are one name. */
function plain(name: string): string {
  return name.toLowerCase().replace(/[_\p{Pd}]/gu, '');
}
