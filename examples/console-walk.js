// An ordinary program. Run it with: critter-tui exec examples/console-walk.js 5 5
import { Critter, Grid } from 'critter-tui/walk';

const [rows = 5, cols = 5] = process.argv.slice(2).map(Number);
const grid = new Grid(rows, cols);
const critter = new Critter(grid);

console.log(`${grid}\n`);
while (!critter.isSquashed) console.log(`It goes ${critter.step()}.`);
console.log(`Squashed after ${critter.moves} moves.`);
