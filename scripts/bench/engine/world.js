import { builtInRuntime } from '../../../source/student-code/runtime.js';
import { turnRate } from './turn-rate.js';

export default (input) => turnRate(builtInRuntime, input);
