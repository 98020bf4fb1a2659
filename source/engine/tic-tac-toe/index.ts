export { Random } from '../core/random.js';
export type { Mark } from './board.js';
export { GreedyStrategy } from './strategies/greedy-strategy.js';
export { PerfectStrategy } from './strategies/perfect-strategy.js';
export { RandomStrategy } from './strategies/random-strategy.js';
export { RulesStrategy } from './strategies/rules-strategy.js';
export { Strategy } from './strategy.js';
export { TicTacToe } from './tic-tac-toe.js';
