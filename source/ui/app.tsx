import { type ReactNode, useState } from 'react';
import { Roster } from '../lab/match/roster.js';
import { builtInRuntime } from '../lab/runtime.js';
import type { LiveCode } from '../lab/session/live-code.js';
import { type Opening, Session } from '../lab/session/session.js';
import { GameScreen } from './game/game-screen.js';
import { MenuScreen } from './menu/menu-screen.js';
import type { SizeQuestion } from './menu/size-popup.js';
import { Desk } from './simulation/desk.js';
import { SimulationScreen } from './simulation/simulation-screen.js';

interface AppProps {
  readonly code?: LiveCode;
  readonly initialDesk?: Desk;
  readonly initialQuestion?: SizeQuestion;
}

export function deskFor(opening: Opening, code?: LiveCode): Desk {
  return new Desk(new Session(opening, code?.runtime ?? builtInRuntime), opening.warnings);
}

/** Which screen is up. An open world covers the screen that it was opened from. */
export function App({ code, initialDesk, initialQuestion }: AppProps): ReactNode {
  const [screen, setScreen] = useState<'menu' | 'game'>('menu');
  const [world, setWorld] = useState(initialDesk && { desk: initialDesk, serial: 0 });
  const [question, setQuestion] = useState(initialQuestion);
  const [highlighted, setHighlighted] = useState<string>();

  function open(opening: Opening): void {
    setWorld({ desk: deskFor(opening, code), serial: (world?.serial ?? 0) + 1 });
    setQuestion(undefined);
  }

  if (world) {
    return (
      <SimulationScreen
        key={world.serial}
        desk={world.desk}
        code={code}
        onBack={() => setWorld(undefined)}
        onOpen={open}
      />
    );
  }
  if (screen === 'game') {
    return <GameScreen roster={new Roster(code?.runtime.code)} onBack={() => setScreen('menu')} />;
  }
  return (
    <MenuScreen
      classes={code?.runtime.classes ?? []}
      highlighted={highlighted}
      question={question}
      onHighlight={setHighlighted}
      onAsk={setQuestion}
      onOpen={open}
      onShow={setScreen}
    />
  );
}
