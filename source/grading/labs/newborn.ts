import type { Setup } from './lab.js';

/** For the labs whose critter has no colour of its own. */
export function newborn(glyph: string): Setup {
  return {
    map: [glyph],
    script: (stage) => stage.provoke(() => {}),
    judge: ({ self }) =>
      self.color === null
        ? undefined
        : { method: 'constructor', text: 'left it with a colour, but should call setColor(null).' },
  };
}
