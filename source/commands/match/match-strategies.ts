import { existsSync, statSync } from 'node:fs';
import { pickSeed } from '../../engine/core/seeds.js';
import { InputError } from '../../formats/input-error.js';
import { jsonText } from '../../formats/json-text.js';
import { listed } from '../../formats/wording.js';
import type { Entrants } from '../../game/entrants.js';
import type { Strategies } from '../../game/strategies.js';
import { Tournament } from '../../game/tournament.js';
import { loadStrategies } from '../kit/load-strategies.js';
import { print, printError, warn, write } from '../kit/output.js';
import { ProgressBar } from '../kit/progress-bar.js';
import { matchData, matchText } from './match-report.js';

export interface MatchFlags {
  readonly games?: number;
  readonly seed?: number;
  readonly load: readonly string[];
  readonly json?: boolean;
}

export async function matchStrategies(
  x: string | undefined,
  o: string | undefined,
  { seed = pickSeed(), games, load, json }: MatchFlags,
): Promise<void> {
  const downloads = load.filter(isDownload);
  const files = load.filter((path) => !downloads.includes(path));
  const strategies = await loadStrategies(files, seed, printError);
  const entrants = downloads.length > 0 ? await enterClass(downloads, strategies) : undefined;
  const nameOf = (typed?: string): string | undefined =>
    typed === undefined ? undefined : findPlayer(typed, strategies, entrants);
  const request = { x: nameOf(x), o: nameOf(o), games, entrants };
  const tournament = new Tournament(strategies, seed);
  if (json) write(`${jsonText(matchData(tournament, request))}\n`);
  else print(matchText(tournament, request));
}

function isDownload(path: string): boolean {
  return /\.zip$/i.test(path) || (existsSync(path) && statSync(path).isDirectory());
}

async function enterClass(paths: readonly string[], strategies: Strategies): Promise<Entrants> {
  const { findSubmissions } = await import('../../files/submissions/find-submissions.js');
  const { Entrants } = await import('../../game/entrants.js');
  const { submissions } = await findSubmissions(paths);
  if (submissions.length === 0) warn(`There are no submissions in ${listed(paths, 'or')}.`);
  const entrants = new Entrants(strategies);
  const progress = new ProgressBar(submissions.length, 'submissions');
  for (const [done, submission] of submissions.entries()) {
    progress.update(done);
    await entrants.enter(submission, submissions.length === 1);
  }
  progress.clear();
  return entrants;
}

function findPlayer(typed: string, strategies: Strategies, entrants?: Entrants): string {
  const isNamed = (name: string): boolean => name.toLowerCase() === typed.toLowerCase();
  const forfeit = entrants?.forfeits.find(({ strategy }) => isNamed(strategy));
  if (!forfeit || strategies.names.some(isNamed)) return strategies.find(typed).name;
  throw new InputError(`${forfeit.strategy} cannot play. ${forfeit.reason}`);
}
