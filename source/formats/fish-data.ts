export { formatFishData } from './fish-data/format.js';
export { type FishData, parseFishData } from './fish-data/parse.js';
