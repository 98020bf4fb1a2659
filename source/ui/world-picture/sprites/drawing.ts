import { INK_NAMES } from './inks.js';

/** Each pixel of a redrawn picture is decided by this many samples each way. */
const SAMPLES = 4;

/** A square picture, whose pixels are places in `INK_NAMES`. */
export class Drawing {
  readonly size: number;
  /** Row by row. 0 is clear. */
  readonly inks: Uint8Array;

  constructor(size: number, inkAt: (x: number, y: number) => number) {
    this.size = size;
    this.inks = Uint8Array.from({ length: size * size }, (_, at) =>
      inkAt(at % size, Math.floor(at / size)),
    );
  }

  /** Lines that make no square are centred in one. */
  static parse(lines: readonly string[]): Drawing {
    const width = Math.max(...lines.map((line) => line.length));
    const size = Math.max(width, lines.length);
    const [left, top] = [(size - width) >> 1, (size - lines.length) >> 1];
    return new Drawing(size, (x, y) =>
      Math.max(0, INK_NAMES.indexOf(lines[y - top]?.charAt(x - left) ?? '')),
    );
  }

  at(x: number, y: number): number {
    const isInside = x >= 0 && y >= 0 && x < this.size && y < this.size;
    return isInside ? (this.inks[y * this.size + x] ?? 0) : 0;
  }

  /** A quarter turn clockwise. */
  turned(): Drawing {
    return new Drawing(this.size, (x, y) => this.at(y, this.size - 1 - x));
  }

  mirrored(): Drawing {
    return new Drawing(this.size, (x, y) => this.at(this.size - 1 - x, y));
  }

  /** At any size, and turned clockwise by any angle. Each pixel takes the commonest ink under it. */
  redrawn(size: number, degrees = 0): Drawing {
    const scale = this.size / size;
    const radians = (degrees * Math.PI) / 180;
    const [cos, sin] = [Math.cos(radians) * scale, Math.sin(radians) * scale];
    return new Drawing(size, (x, y) => {
      const votes = new Array<number>(INK_NAMES.length).fill(0);
      for (let sample = 0; sample < SAMPLES ** 2; sample++) {
        const across = x + ((sample % SAMPLES) + 0.5) / SAMPLES - size / 2;
        const down = y + (Math.floor(sample / SAMPLES) + 0.5) / SAMPLES - size / 2;
        const ink = this.at(
          Math.floor(this.size / 2 + across * cos + down * sin),
          Math.floor(this.size / 2 + down * cos - across * sin),
        );
        // Clear counts for less, so that thin legs survive.
        votes[ink] = (votes[ink] ?? 0) + (ink === 0 ? 0.6 : 1);
      }
      return votes.indexOf(Math.max(...votes));
    });
  }
}
