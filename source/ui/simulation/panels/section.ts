import type { Rgb } from '../../../terminal/style.js';
import type { Surface } from '../../../terminal/surface.js';

/** A titled part of the side panel. */
export interface Section {
  readonly title: string;
  /** Of the line that the title is in, if not that of any border. */
  readonly color?: Rgb;
  /** Below its title. One section leaves this out, and takes the rest. */
  readonly height?: number;
  paint(surface: Surface): void;
}
