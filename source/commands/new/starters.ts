export const BASES = ['critter', 'bug', 'actor', 'fish', 'storage', 'strategy'] as const;
export type Base = (typeof BASES)[number];

/** The text of a starter file. */
export function starterFor(base: Base, name: string, glyph: string): string {
  return withAlias(STARTERS[base], name).replace('$NAME', name).replace('$GLYPH', glyph);
}

/** A class may be named like one that its file imports, which then goes by another name. */
function withAlias(starter: string, name: string): string {
  const [imports = '', ...rest] = starter.split('\n');
  const word = new RegExp(`\\b${name}\\b`, 'g');
  if (!word.test(imports)) return starter;
  const alias = `BuiltIn${name}`;
  const body = rest.map((line) => line.replace(word, alias));
  return [imports.replace(word, `${name} as ${alias}`), ...body].join('\n');
}

const STARTERS: Readonly<Record<Base, string>> = {
  critter: `import { type Actor, Critter, type Location, Rock } from 'critter-tui';

// A critter's turn has five phases: getActors, processActors, getMoveLocations,
// selectMoveLocation and makeMove. Override those that you want to change.
export class $NAME extends Critter {
  static override glyph = '$GLYPH';

  // What it does to its neighbours. This one eats the rocks.
  override processActors(actors: Actor[]): void {
    for (const actor of actors) {
      if (actor instanceof Rock) actor.removeSelfFromGrid();
    }
  }

  // Where it may go. One of these is picked at random.
  override getMoveLocations(): Location[] {
    return this.grid.getEmptyAdjacentLocations(this.location);
  }
}
`,

  bug: `import { Bug } from 'critter-tui';

// A bug has canMove(), move() and turn(), which turns it 45 degrees to the right.
export class $NAME extends Bug {
  static override glyph = '$GLYPH';

  steps = 0;

  // One turn. This one takes two steps and then turns, so it walks in a ring.
  override act(): void {
    if (this.steps < 2 && this.canMove()) {
      this.move();
      this.steps++;
    } else {
      this.turn();
      this.steps = 0;
    }
  }
}
`,

  actor: `import { Actor, Location } from 'critter-tui';

// An actor can do anything in its turn. It has this.grid, this.location and this.random.
export class $NAME extends Actor {
  static override glyph = '$GLYPH';

  // One turn. This one goes ahead if it can, and otherwise turns right.
  override act(): void {
    const ahead = this.location.getAdjacentLocation(this.getDirection());
    if (this.grid.isValid(ahead) && this.grid.get(ahead) === null) this.moveTo(ahead);
    else this.setDirection(this.getDirection() + Location.RIGHT);
  }
}
`,

  fish: `import { Fish, type Position } from 'critter-tui/fish';

// A fish has this.environment, this.position and this.random.
// For one that breeds and dies, extend BreedingFish.
export class $NAME extends Fish {
  static override glyph = '$GLYPH';

  // Where it swims next. This one goes east when it can, and otherwise as any fish does.
  override nextLocation(): Position {
    const east = this.position.east();
    return this.environment.isEmpty(east) ? east : super.nextLocation();
  }
}
`,

  storage: `import { type Fish, FishStorage, type Position } from 'critter-tui/fish';

// The structure that holds the fish. This one is a plain list: can you make it examine less?
export class $NAME extends FishStorage {
  school: Fish[] = [];

  // The fish at a position, or null.
  override get(position: Position): Fish | null {
    for (const fish of this.school) {
      this.examine(); // Counts one element looked at.
      if (fish.position.equals(position)) return fish;
    }
    return null;
  }

  // Stores a fish at its own position, which is empty.
  override put(fish: Fish): void {
    this.examine();
    this.school.push(fish);
  }

  // Takes out the fish at a position, which has one.
  override remove(position: Position): void {
    this.examine(this.school.length);
    this.school = this.school.filter((fish) => !fish.position.equals(position));
  }

  // Every fish, in any order.
  override all(): Fish[] {
    this.examine(this.school.length);
    return [...this.school];
  }
}
`,

  strategy: `import { Strategy, type TicTacToe } from 'critter-tui/tic-tac-toe';

// The squares are  1 2 3
//                  4 5 6
//                  7 8 9
export class $NAME extends Strategy {
  // The squares that it would be equally happy to play. One of them is picked at random.
  // This one wins at once if it can, and otherwise plays anywhere.
  override candidates(game: TicTacToe): number[] {
    const wins = game.legalMoves().filter((square) => {
      const next = game.clone();
      next.play(square);
      return next.winner !== null;
    });
    return wins.length > 0 ? wins : game.legalMoves();
  }
}
`,
};
