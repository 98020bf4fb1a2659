import { useApp } from 'ink';
import { type ReactNode, useState } from 'react';
import { pickSeed } from '../../engine/core/seeds.js';
import { GameSeries, type Seat, type Seats } from '../../game/series.js';
import { Strategies } from '../../game/strategies.js';
import { truncate } from '../../terminal/text.js';
import { GameController } from './game-controller.js';
import { GameView } from './game-view.js';
import { SetUp } from './set-up.js';

/** Leaves room on the smallest screen for what is said of a player, and for the field. */
const LONGEST_NAME = 20;

export interface GameScreenProps {
  /** Left out, a form asks who plays. */
  readonly seats?: Seats;
  readonly seed?: number;
  /** Left out, the built-in strategies. */
  readonly strategies?: Strategies;
  /** Left out, going back leaves the program. */
  readonly onBack?: () => void;
}

/** Tic-tac-toe on the whole screen, from choosing the players to the last rematch. */
export function GameScreen({
  seats,
  seed,
  strategies = new Strategies(),
  onBack,
}: GameScreenProps): ReactNode {
  const { exit } = useApp();
  const start = ({ X, O }: Seats): GameController =>
    new GameController(
      new GameSeries({ X: fitted(X), O: fitted(O) }, strategies, seed ?? pickSeed()),
    );
  const [controller, setController] = useState(() => seats && start(seats));
  const [lastChoice, setLastChoice] = useState<Seats>({ X: {}, O: {} });
  const leave = onBack ?? ((): void => exit());

  if (controller) {
    return (
      <GameView controller={controller} onBack={seats ? leave : () => setController(undefined)} />
    );
  }
  return (
    <SetUp
      strategies={strategies}
      initial={lastChoice}
      onBack={leave}
      onStart={(chosen) => {
        setLastChoice(chosen);
        setController(start(chosen));
      }}
    />
  );
}

function fitted({ name, strategy }: Seat): Seat {
  return { name: truncate(name?.trim() || (strategy ?? ''), LONGEST_NAME), strategy };
}
