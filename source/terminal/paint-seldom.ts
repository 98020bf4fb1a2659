import { Cells } from './cells.js';
import { Surface } from './surface.js';

/**
 * A painter that shows its last picture again for up to `restMs`, for a panel that costs more
 * than it is worth on every frame. Make one on each render, so that a key always shows at once.
 */
export function paintSeldom(
  paint: (surface: Surface) => void,
  restMs: () => number,
): (surface: Surface) => void {
  let last: { readonly cells: Cells; readonly at: number } | undefined;
  return (surface) => {
    const { width, height } = surface;
    const now = performance.now();
    if (last?.cells.width !== width || last.cells.height !== height || now - last.at >= restMs()) {
      last = { cells: new Cells(width, height), at: now };
      paint(new Surface(last.cells));
    }
    surface.paste(last.cells);
  };
}
