// A world on a grid of your own. Open it with: critter-tui open examples/sparse-driver.ts
import { ActorWorld, BoxBug, CrabCritter, Location, Rock } from 'critter-tui';
import { SparseGrid } from './sparse-grid.js';

const world = new ActorWorld(new SparseGrid(12, 16));
world.add(new Location(8, 3), new BoxBug(5));
for (let count = 0; count < 5; count++) {
  world.add(new CrabCritter());
  world.add(new Rock());
}
world.show();
