import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli.js';
import { command } from '../support/command.js';
import { hurryLoops } from '../support/hurry-loops.js';
import { strategyFile } from '../support/tic-tac-toe.js';

function matchMine(body, ...args) {
  const cwd = scratchFolder({ 'mine.ts': strategyFile('Mine', body) });
  return command(['match', 'mine', 'random', '--load', 'mine.ts', ...args], { cwd });
}

test('--json gives the exact odds as probabilities', async () => {
  expect(JSON.parse((await command(['match', 'random', 'random', '--json'])).stdout)).toEqual({
    x: 'random',
    o: 'random',
    exact: { xWins: 737 / 1260, oWins: 121 / 420, draws: 8 / 63 },
  });
});

test('two strategies get fractions, games and a shortest loss', async () => {
  const { stdout } = await command(['match', 'perfect', 'random', '--games', '50', '--seed', '3']);
  expect(stdout).toMatch(/X wins +96\.78% +75257\/77760/);
  expect(stdout).toContain('Played 50 games, seed 3');
  expect(stdout).toContain('perfect cannot be beaten as X.');
  expect(stdout).toContain('A shortest game that random loses as O:\nX a1, O b1, X a2, O c1, X a3');
});

test('one strategy meets all, from both sides', async () => {
  const { pairings } = JSON.parse(
    (await command(['match', 'rules', '--json', '--games', '9'])).stdout,
  );
  expect(pairings.map(({ x, o }) => `${x}-${o}`).join(' ')).toBe(
    'rules-random rules-greedy rules-rules rules-perfect random-rules greedy-rules perfect-rules',
  );
  expect(pairings[2].played.games).toBe(9);
});

test('with no names, it ranks them all', async () => {
  expect((await command(['match'])).stdout).toMatch(
    /1 +perfect.*\n2 +rules.*\n3 +greedy.*\n4 +random/,
  );
});

test('sampled odds are labelled, and never called exact', async () => {
  const body = 'return [game.legalMoves()[Math.floor(Math.random() * game.legalMoves().length)]];';
  const odds = JSON.parse((await matchMine(body, '--json', '--seed', '1')).stdout);
  expect(odds.exact).toBeUndefined();
  expect(odds.sampled.xWins).toBeCloseTo(737 / 1260, 1);
  expect((await matchMine(body)).stdout).toContain('Odds are sampled');
});

test('a strategy that hangs is reported with its line and the position', async () => {
  hurryLoops();
  const { status, stdout, stderr } = await matchMine('while (game.markAt(5)) {} return [5];');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/Mine.candidates did not finish.*\n +at mine.ts:4/);
  expect(stderr).toContain('mine was to move as X after X b2, O a1.');
});
