import type { Setup } from './lab.js';

/** For the labs whose critter has no colour of its own. */
export function newborn(glyph: string): Setup {
  return {
    map: [glyph],
    script: (testGrid) => testGrid.provoke(() => {}),
    judge: ({ self }) =>
      self.color === null
        ? undefined
        : { method: 'constructor', text: 'left it with a colour, but should call setColor(null).' },
  };
}
