import { Color } from '../../engine/core/color.js';

const CONSTANTS = new Map(
  Object.values(Color).flatMap((color) => (color instanceof Color ? [[color.rgb, color]] : [])),
);

/** A saved colour that equals `Color.RED` is that very object, unless the state says otherwise. */
export function constantFor({ rgb }: Color): Color | undefined {
  return CONSTANTS.get(rgb);
}
