import { ActorWorld, BoundedGrid, Rock } from 'critter-tui';
import { Shrimp } from './shrimp.js';

const world = new ActorWorld(new BoundedGrid(20, 30));
for (let count = 0; count < 100; count++) world.add(new Shrimp());
for (let count = 0; count < 20; count++) world.add(new Rock());
world.show();
