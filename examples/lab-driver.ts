// The three lab critters together. Open it with: critter-tui open examples/lab-driver.ts
import {
  ActorWorld,
  BoundedGrid,
  Bug,
  Color,
  Dementor,
  Flower,
  Location,
  Phoenix,
  Rock,
  WizardCritter,
} from 'critter-tui';

const world = new ActorWorld(new BoundedGrid(10, 14));

const victim = new Bug(Color.green);
world.add(new Location(8, 11), victim);
world.add(new Location(1, 1), new Dementor(victim));
world.add(new Location(8, 2), new Phoenix());
world.add(new Location(2, 10), new WizardCritter());

for (let count = 0; count < 4; count++) {
  world.add(new Bug());
  world.add(new Rock());
  world.add(new Flower());
}

world.setMessage('The Dementor is after the green bug.');
world.show();
