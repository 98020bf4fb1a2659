import { compassPoint } from '../../../engine/core/compass.js';
import { Drawing } from './drawing.js';

interface SpriteVersion {
  readonly north: Drawing;
  /** Left out, it is worked out from the other, which is rougher. */
  readonly northEast?: Drawing;
}

/** A picture of a type of actor, for a tile of any size and any heading. */
export class Sprite {
  /** Largest first. */
  readonly #versions: readonly [SpriteVersion, ...SpriteVersion[]];
  readonly #headingsByTile = new Map<number, readonly Drawing[]>();

  constructor(versions: readonly [SpriteVersion, ...SpriteVersion[]]) {
    this.#versions = versions;
  }

  /** From drawings side by side: north and north-east at each size, largest first. */
  static parse(art: string): Sprite {
    const lines = art
      .trim()
      .split('\n')
      .map((line) => line.trim().split(/ +/));
    const drawing = (index: number): Drawing =>
      Drawing.parse(lines.flatMap((line) => line[index] ?? []));
    const version = (index: number): SpriteVersion => ({
      north: drawing(2 * index),
      northEast: drawing(2 * index + 1),
    });
    return new Sprite([version(0), version(1), version(2)]);
  }

  /** No larger than the tile, whose side is in pixels. */
  drawing(tile: number, direction: number): Drawing {
    let headings = this.#headingsByTile.get(tile);
    if (!headings) {
      headings = this.#headings(tile);
      this.#headingsByTile.set(tile, headings);
    }
    return headings[compassPoint(direction)] as Drawing;
  }

  /** The westward ones are mirrored and not turned, so that a fish never swims on its back. */
  #headings(tile: number): Drawing[] {
    const version = this.#versions.find(({ north }) => north.size <= tile) ?? this.#versions[0];
    const size = version.north.size * Math.floor(tile / version.north.size) || tile;
    const north = version.north.redrawn(size);
    const northEast = version.northEast?.redrawn(size) ?? version.north.redrawn(tile, 45);
    const eastward = [northEast, north.turned(), northEast.turned()];
    const westward = eastward.map((drawing) => drawing.mirrored()).reverse();
    return [north, ...eastward, north.turned().turned(), ...westward];
  }
}
