import { Fish, Neighborhood, type Position } from 'critter-tui/fish';

/** Sinks whenever it can, and otherwise wanders sideways. It never swims up. */
export class BottomFish extends Fish {
  static override glyph = '~';

  override nextLocation(): Position {
    const below = this.position.south();
    if (this.environment.isEmpty(below)) return below;

    const sideways = new Neighborhood();
    for (const position of this.emptyNeighbors()) {
      if (position.row === this.position.row) sideways.add(position);
    }
    return this.chooseFrom(sideways);
  }
}
