import { checkedColor, checkedDirection } from '../core/arguments.js';
import { Color } from '../core/color.js';
import { directionToward } from '../core/compass.js';
import { Fish } from './fish.js';
import { Neighborhood } from './neighborhood.js';
import type { Position } from './position.js';

/** A fish with a heading and a colour, which breeds, never swims backward, and dies. */
export class BreedingFish extends Fish {
  static override glyph = 'F';

  // Whichever is still undefined when the fish is added is drawn at random.
  #direction: number | undefined;
  #color: Color | null | undefined;

  /** Its heading, in degrees clockwise from north. */
  getDirection(): number {
    return this.#direction ?? 0;
  }

  setDirection(direction: number): void {
    this.#direction = checkedDirection(direction);
  }

  /** Null means the natural look of its type. */
  getColor(): Color | null {
    return this.#color ?? null;
  }

  setColor(color: Color | null): void {
    this.#color = checkedColor(color);
  }

  override act(): void {
    if (!this.breed()) this.move();
    if (this.random.double() < this.environment.settings.deathChance) this.die();
  }

  /** By chance, fills every empty neighbour with a child. Returns whether it did. */
  breed(): boolean {
    if (this.random.double() >= this.environment.settings.breedChance) return false;
    const nursery = this.emptyNeighbors();
    for (const position of nursery) this.generateChild(position);
    return nursery.size > 0;
  }

  /** Adds a fish of its own class and colour. */
  generateChild(position: Position): void {
    const OwnClass = this.constructor as new () => BreedingFish;
    const child = new OwnClass();
    child.setColor(this.getColor());
    this.environment.addFish(position, child);
  }

  die(): void {
    this.environment.removeFish(this);
  }

  override move(): void {
    const origin = this.position;
    super.move();
    if (!this.position.equals(origin)) this.setDirection(directionToward(origin, this.position));
  }

  override nextLocation(): Position {
    return this.chooseFrom(this.forwardNeighbors());
  }

  /** Clockwise from north. */
  override emptyNeighbors(): Neighborhood {
    const { environment, position } = this;
    const neighbors = new Neighborhood(environment.settings.neighbors);
    const sector = this.#sector();
    for (let direction = 0; direction < 360; direction += sector) {
      const neighbor = position.toward(direction);
      if (environment.isEmpty(neighbor)) neighbors.add(neighbor);
    }
    return neighbors;
  }

  /** The empty neighbours, except the one behind it. */
  forwardNeighbors(): Neighborhood {
    const behind = this.position.toward(this.getFacing() + 180);
    const forward = new Neighborhood(this.environment.settings.neighbors);
    const empty = this.emptyNeighbors();
    for (let index = 0; index < empty.size; index++) {
      const position = empty.select(index);
      if (!position.equals(behind)) forward.add(position);
    }
    return forward;
  }

  /** Its heading, rounded to the direction of the nearest neighbour. Halves round clockwise. */
  getFacing(): number {
    const sector = this.#sector();
    return (Math.round(this.getDirection() / sector) * sector) % 360;
  }

  protected override onAdded(): void {
    const { environment, random } = this;
    this.#direction ??= this.#sector() * random.int(environment.settings.neighbors);
    if (this.#color === undefined) {
      this.#color = new Color(random.int(256), random.int(256), random.int(256));
    }
  }

  /** The angle between one neighbour and the next. */
  #sector(): number {
    return 360 / this.environment.settings.neighbors;
  }
}
