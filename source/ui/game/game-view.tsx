import { Box, useApp } from 'ink';
import { type ReactNode, useEffect, useState } from 'react';
import { meansQuit } from '../../formats/tic-tac-toe/move.js';
import { useTerminalSize } from '../../terminal/terminal-context.js';
import { useRender } from '../../terminal/use-render.js';
import { Label } from '../kit/label.js';
import { Message } from '../kit/message.js';
import { Panel } from '../kit/panel.js';
import { Screen } from '../kit/screen.js';
import { TextField } from '../kit/text-field.js';
import { Board } from './board.js';
import type { GameController } from './game-controller.js';
import { gameKeys } from './game-keys.js';
import { MovesPanel, ScoreLine, ScorePanel } from './scoreboard.js';

const WATCHED_MOVE_MS = 700;
const SIDE_WIDTH = 30;

interface GameViewProps {
  readonly controller: GameController;
  readonly onBack: () => void;
}

export function GameView({ controller, onBack }: GameViewProps): ReactNode {
  const { exit } = useApp();
  const { columns, rows } = useTerminalSize();
  const [text, setText] = useState('');
  const renderAgain = useRender();
  const { series } = controller;
  const isRoomy = columns >= 80 && rows >= 24;
  const isRunning = controller.isWatching && !controller.isPaused;

  function act(change: () => void): void {
    change();
    renderAgain();
  }

  function submit(): void {
    setText('');
    if (meansQuit(text)) exit();
    else act(() => controller.submit(text));
  }

  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => {
      if (controller.isWatching) controller.playComputersMove();
      renderAgain();
    }, WATCHED_MOVE_MS);
    return () => clearInterval(timer);
  }, [controller, isRunning, renderAgain]);

  const keymap = gameKeys(controller, text, { act, submit, clear: () => setText(''), onBack });
  const status = `game ${series.gameNumber}${series.hasComputer ? `   seed ${series.seed}` : ''}`;
  const headline = headlineOf(controller);
  const placeholder = controller.isPersonsTurn ? ' such as c1' : '';

  return (
    <Screen title="Tic-tac-toe" status={status} keymap={keymap}>
      {!isRoomy && <ScoreLine series={series} />}
      <Box flexGrow={1} flexBasis={0}>
        <Board
          game={series.game}
          cursor={controller.isPersonsTurn && text === '' ? controller.cursor : undefined}
          showsHint={controller.showsHint}
          onClick={(square) => act(() => controller.pick(square))}
        />
        {isRoomy && (
          <Box width={SIDE_WIDTH} flexDirection="column">
            <ScorePanel series={series} />
            <MovesPanel series={series} />
          </Box>
        )}
      </Box>
      <Console title={isRoomy ? headline : undefined}>
        <Box flexDirection="column" flexShrink={0} minHeight={isRoomy ? 1 : 2}>
          <Message {...controller.notice} />
        </Box>
        <Box flexShrink={0}>
          <Label tone="accent" bold>
            {isRoomy ? '❯ ' : `${headline} ❯ `}
          </Label>
          <Box flexGrow={1} flexBasis={0}>
            <TextField value={text} placeholder={placeholder} onChange={setText} />
          </Box>
        </Box>
      </Console>
    </Screen>
  );
}

/** Where the game speaks and the player types: framed if it has a title. */
function Console({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return title === undefined ? (
    <Box flexDirection="column" flexShrink={0} marginX={1}>
      {children}
    </Box>
  ) : (
    <Panel title={title} isFocused flexShrink={0} paddingX={1}>
      {children}
    </Panel>
  );
}

function headlineOf({ series, isPaused }: GameController): string {
  if (series.game.isOver) return `${series.announcement}!`;
  return isPaused ? 'Paused' : `${series.mover} to move`;
}
