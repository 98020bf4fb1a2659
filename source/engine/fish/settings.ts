export interface FishSettings {
  /** Which class a plain fish is, and whether the seed is used as the Java classes use it. */
  readonly rules: 'classic' | 'breeding';
  /** With 8, the diagonal cells are neighbours too. */
  readonly neighbors: 4 | 8;
  /** The order in which fish take their turns. */
  readonly order: 'row-major' | 'id';
  readonly breedChance: number;
  readonly deathChance: number;
  readonly slowMoveChance: number;
}

export function defaultSettings(isBounded: boolean): FishSettings {
  return {
    rules: 'classic',
    neighbors: 4,
    order: isBounded ? 'row-major' : 'id',
    breedChance: 1 / 7,
    deathChance: 1 / 5,
    slowMoveChance: 1 / 5,
  };
}
