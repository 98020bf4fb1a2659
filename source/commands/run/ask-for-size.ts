import type { Size } from '../../engine/core/geometry.js';
import { sideField } from '../../formats/fields.js';
import { withPrompts } from '../kit/prompter.js';

/** Asks for the sides that were not given. */
export async function askForSize(
  { rows, cols }: Partial<Size>,
  stdoutIsData: boolean,
): Promise<Size> {
  if (rows !== undefined && cols !== undefined) return { rows, cols };
  return withPrompts(
    async (ask) => ({
      rows: rows ?? (await ask('How many rows?', (line) => sideField.read(line, 'The rows'))),
      cols: cols ?? (await ask('How many columns?', (line) => sideField.read(line, 'The columns'))),
    }),
    { stdoutIsData },
  );
}
