// A small game. Open it with: critter-tui open examples/harvest.ts
// Press i, then steer with the arrows. Click an empty cell to drop a rock in a hunter's way.
import { Actor, ActorWorld, Color, Critter, Flower, Location, Rock } from 'critter-tui';

const FLOWERS = 8;
const DIRECTIONS: Record<string, number> = {
  UP: Location.NORTH,
  RIGHT: Location.EAST,
  DOWN: Location.SOUTH,
  LEFT: Location.WEST,
};

/** Moves only when told to. */
class Gardener extends Actor {
  static override glyph = '@';

  picked = 0;

  override act(): void {}

  walk(direction: number): void {
    this.setDirection(direction);
    const next = this.location.getAdjacentLocation(direction);
    if (!this.grid.isValid(next)) return;
    const occupant = this.grid.get(next);
    if (occupant instanceof Flower) this.picked++;
    if (occupant === null || occupant instanceof Flower) this.moveTo(next);
  }
}

/** Eats gardeners, and nothing else. */
class Hunter extends Critter {
  override getActors(): Actor[] {
    return super.getActors().filter((actor) => actor instanceof Gardener);
  }
}

class Harvest extends ActorWorld {
  readonly #gardener = new Gardener();

  constructor() {
    super();
    this.#gardener.setColor(Color.green);
    this.add(new Location(9, 0), this.#gardener);
    this.add(new Location(0, 9), new Hunter());
    this.add(new Location(2, 4), new Hunter());
    for (let count = 0; count < FLOWERS; count++) this.add(new Flower());
    this.#report();
  }

  override step(): void {
    if (!this.#isOver()) super.step();
    this.#report();
  }

  override keyPressed(description: string): boolean {
    const direction = DIRECTIONS[description];
    if (direction === undefined) return false;
    if (!this.#isOver()) this.#gardener.walk(direction);
    this.#report();
    return true;
  }

  override locationClicked(location: Location): boolean {
    if (this.getGrid().get(location) === null) this.add(location, new Rock());
    return true;
  }

  #isOver(): boolean {
    return this.#gardener.getGrid() === null || this.#gardener.picked === FLOWERS;
  }

  #report(): void {
    const { picked } = this.#gardener;
    if (picked === FLOWERS) this.setMessage('You picked them all!');
    else if (this.#isOver()) this.setMessage(`Caught, with ${picked} of ${FLOWERS} flowers.`);
    else this.setMessage(`Flowers: ${picked} of ${FLOWERS}`);
  }
}

new Harvest().show();
