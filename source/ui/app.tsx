import { type ReactNode, useState } from 'react';
import { withCommas } from '../formats/wording.js';
import { Strategies } from '../game/strategies.js';
import type { LiveCode } from '../playback/live-code.js';
import { type Opening, Session } from '../playback/session.js';
import { builtInRuntime } from '../student-code/runtime.js';
import { ExperimentsScreen } from './experiments/experiments-screen.js';
import type { Trial } from './experiments/question.js';
import { GameScreen } from './game/game-screen.js';
import type { OtherScreen } from './menu/entries.js';
import { MenuScreen } from './menu/menu-screen.js';
import type { SizeQuestion } from './menu/size-popup.js';
import { SimulationController } from './simulation/controller.js';
import { SimulationScreen } from './simulation/simulation-screen.js';

/** The extreme trials are the long ones. */
const TRIAL_SPEED = 20;

interface AppProps {
  readonly code?: LiveCode;
  readonly initialController?: SimulationController;
  readonly initialQuestion?: SizeQuestion;
}

export function controllerFor(opening: Opening, code?: LiveCode): SimulationController {
  return new SimulationController(
    new Session(opening, code?.runtime ?? builtInRuntime),
    opening.warnings,
  );
}

/** Which screen is up. An open world covers the screen that it was opened from. */
export function App({ code, initialController, initialQuestion }: AppProps): ReactNode {
  const [screen, setScreen] = useState<'menu' | OtherScreen>('menu');
  const [world, setWorld] = useState(
    initialController && { controller: initialController, serial: 0 },
  );
  const [question, setQuestion] = useState(initialQuestion);
  const [highlighted, setHighlighted] = useState<string>();

  function show(controller: SimulationController): void {
    setWorld({ controller, serial: (world?.serial ?? 0) + 1 });
    setQuestion(undefined);
  }

  function open(opening: Opening): void {
    show(controllerFor(opening, code));
  }

  function openTrial({ title, scene, steps }: Trial): void {
    const controller = controllerFor({ title, scene, speed: TRIAL_SPEED });
    controller.say(`The experiment measured this trial at step ${withCommas(steps)}.`);
    show(controller);
  }

  const simulation = world && (
    <SimulationScreen
      key={world.serial}
      controller={world.controller}
      code={world.controller.session.timeline.runtime.hasUserCode ? code : undefined}
      backLabel={screen === 'menu' ? 'menu' : 'back'}
      onBack={() => setWorld(undefined)}
      onOpen={open}
    />
  );
  if (screen === 'experiments') {
    return (
      <>
        <ExperimentsScreen
          isHidden={world !== undefined}
          onOpenTrial={openTrial}
          onBack={() => setScreen('menu')}
        />
        {simulation}
      </>
    );
  }
  if (simulation) return simulation;
  if (screen === 'game') {
    return (
      <GameScreen
        strategies={new Strategies(code?.runtime.code)}
        onBack={() => setScreen('menu')}
      />
    );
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
