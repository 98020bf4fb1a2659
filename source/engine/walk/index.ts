export { Critter } from './critter.js';
export { Grid } from './grid.js';
