import type { Surface } from '../../../terminal/surface.js';

/** A titled part of the side panel. */
export interface Section {
  readonly title: string;
  /** Below its title. One section leaves this out, and takes the rest. */
  readonly height?: number;
  paint(surface: Surface): void;
}
