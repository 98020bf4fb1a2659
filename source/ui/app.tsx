import { type ReactNode, useState } from 'react';
import { withCommas } from '../formats/wording.js';
import { Strategies } from '../game/strategies.js';
import type { LiveCode } from '../playback/live-code.js';
import type { Recovery } from '../playback/recovery/recovery.js';
import { type Opening, Session } from '../playback/session.js';
import { builtInRuntime } from '../student-code/runtime.js';
import { ExperimentsScreen } from './experiments/experiments-screen.js';
import type { Trial } from './experiments/question.js';
import { GameScreen } from './game/game-screen.js';
import type { OtherScreen } from './menu/entries.js';
import { MenuScreen } from './menu/menu-screen.js';
import type { RecoveryOffer } from './menu/recovery-popup.js';
import type { SizeQuestion } from './menu/size-popup.js';
import { SimulationController } from './simulation/controller.js';
import { SimulationScreen } from './simulation/simulation-screen.js';

/** The extreme trials are the long ones. */
const TRIAL_SPEED = 20;

interface AppProps {
  readonly code?: LiveCode;
  readonly recovery?: Recovery;
  readonly initialController?: SimulationController;
  readonly initialQuestion?: SizeQuestion;
}

export function controllerFor(
  opening: Opening,
  code?: LiveCode,
  recovery?: Recovery,
): SimulationController {
  const session = new Session(opening, code?.runtime ?? builtInRuntime);
  const controller = new SimulationController(session, opening.warnings);
  recovery?.follow(session, code?.runtime.code.entries ?? []);
  return controller;
}

/** Which screen is up. An open world covers the screen that it was opened from. */
export function App({ code, recovery, initialController, initialQuestion }: AppProps): ReactNode {
  const [screen, setScreen] = useState<'menu' | OtherScreen>('menu');
  const [world, setWorld] = useState(
    initialController && { controller: initialController, serial: 0 },
  );
  const [question, setQuestion] = useState(initialQuestion);
  const [highlighted, setHighlighted] = useState<string>();
  const [works, setWorks] = useState(() => recovery?.list() ?? []);

  function show(controller: SimulationController): void {
    setWorld({ controller, serial: (world?.serial ?? 0) + 1 });
    setQuestion(undefined);
  }

  function open(opening: Opening): void {
    show(controllerFor(opening, code, recovery));
  }

  function close(): void {
    recovery?.forget();
    setWorks(recovery?.list() ?? []);
    setWorld(undefined);
  }

  function openTrial({ title, scene, steps }: Trial): void {
    const controller = controllerFor({ title, scene, speed: TRIAL_SPEED }, undefined, recovery);
    controller.say(`The experiment measured this trial at step ${withCommas(steps)}.`);
    show(controller);
  }

  const offer: RecoveryOffer = {
    works,
    onRecover(work) {
      // Loaded classes can take over built-in types, and so would change a world that had none.
      const itsCode = work.code.length > 0 ? code : undefined;
      recovery?.recover(work, itsCode?.runtime.code.entries ?? [], (opening) => {
        const controller = controllerFor(opening, itsCode, recovery);
        controller.say('Recovered, as of the last edit. s saves it.', 'good');
        show(controller);
      });
    },
    onDiscard({ file }) {
      recovery?.discard(file);
      setWorks(recovery?.list() ?? []);
    },
  };

  const simulation = world && (
    <SimulationScreen
      key={world.serial}
      controller={world.controller}
      code={world.controller.session.timeline.runtime.files ? code : undefined}
      backLabel={screen === 'menu' ? 'menu' : 'back'}
      onBack={close}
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
      offer={offer}
      onHighlight={setHighlighted}
      onAsk={setQuestion}
      onOpen={open}
      onShow={setScreen}
    />
  );
}
