import { type Actor, Critter, Location, Rock } from 'critter-tui';

const IN_FRONT = [Location.AHEAD, Location.HALF_LEFT, Location.HALF_RIGHT];
const SIDEWAYS = [Location.LEFT, Location.RIGHT];

export class Shrimp extends Critter {
  rocksSeen = 0;

  override getActors(): Actor[] {
    const actors: Actor[] = [];
    for (const cell of this.cellsAt(IN_FRONT)) {
      const actor = this.grid.get(cell);
      if (actor !== null) actors.push(actor);
    }
    return actors;
  }

  override processActors(actors: Actor[]): void {
    for (const actor of actors) {
      if (actor instanceof Rock) this.rocksSeen++;
    }
  }

  override getMoveLocations(): Location[] {
    const cells: Location[] = [];
    for (const cell of this.cellsAt(SIDEWAYS)) {
      if (this.grid.get(cell) === null) cells.push(cell);
    }
    return cells;
  }

  override makeMove(cell: Location): void {
    if (cell.equals(this.location))
      this.setDirection(this.getDirection() + (Math.random() < 0.5 ? -90 : 90));
    else super.makeMove(cell);
  }

  private cellsAt(angles: number[]): Location[] {
    const cells: Location[] = [];
    for (const angle of angles) {
      const cell = this.location.getAdjacentLocation(this.getDirection() + angle);
      if (this.grid.isValid(cell)) cells.push(cell);
    }
    return cells;
  }
}
