import { builtInRuntime } from 'release-runtime';
import { turnRate } from './turn-rate.js';

export default (input) => turnRate(builtInRuntime, input);
