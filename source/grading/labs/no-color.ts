import type { Requirement, Setup } from './lab.js';
import type { Turn, Verdict } from './turn.js';

/** For the labs whose critter has no colour of its own. With `gives`, both constructors are tried. */
export function startsWithNoColor(glyph: string, gives?: string): Requirement {
  const setup = {
    map: [glyph],
    judge,
    script: (testGrid) => testGrid.provoke(() => {}),
  } satisfies Setup;
  return {
    name: 'Has no colour of its own',
    methods: [],
    setups: gives ? [setup, { ...setup, map: [`${glyph} ${gives}`], gives }] : [setup],
    judge,
  };
}

function judge({ self }: Turn): Verdict {
  if (self.color === null) return undefined;
  return { method: 'constructor', text: 'left it with a colour, but should call setColor(null).' };
}
