import { Box, useApp } from 'ink';
import { type ReactNode, useLayoutEffect } from 'react';
import type { LiveCode } from '../../playback/live-code.js';
import type { Opening } from '../../playback/session.js';
import { Canvas } from '../../terminal/canvas.js';
import { clamp } from '../../terminal/clamp.js';
import type { Mouse } from '../../terminal/keys.js';
import { useTerminalSize } from '../../terminal/terminal-context.js';
import { Screen } from '../kit/screen.js';
import { useTheme } from '../kit/theme.js';
import { useHasKeys } from '../kit/use-keymap.js';
import { ProblemPanel } from './alert-panel.js';
import type { Desk } from './controller.js';
import { keymapOf } from './keys/keymap.js';
import { paintSidePanel } from './paint-side-panel.js';
import { headerStatus, paintStatus, stepAtColumn } from './paint-status.js';
import { paintWorldPane } from './paint-world-pane.js';
import { DeskPopup } from './popups/simulation-popup.js';
import { useSession } from './use-session.js';

const SIDE_PANEL = { fromColumns: 80, fromRows: 18, least: 30, most: 48, share: 0.3 };
const SEED_FROM_COLUMNS = 56;

interface SimulationScreenProps {
  readonly desk: Desk;
  readonly code?: LiveCode;
  /** What Esc goes back to, for the footer. */
  readonly backLabel?: string;
  readonly onBack: () => void;
  readonly onOpen: (opening: Opening) => void;
}

/** Any kind of world, live. */
export function SimulationScreen({
  desk,
  code,
  backLabel = 'menu',
  onBack,
  onOpen,
}: SimulationScreenProps): ReactNode {
  const { session, camera } = desk;
  const theme = useTheme();
  const { columns, rows } = useTerminalSize();
  const { exit } = useApp();
  const hasKeys = useHasKeys();
  const render = useSession(session);
  useLayoutEffect(() => {
    const detach = code?.attach(session, () => {
      desk.carried = null;
      desk.say('Reloaded your code.', 'good');
      render();
    });
    session.transport.settle();
    return detach;
  }, [code, desk, session, render]);
  const hasSidePanel = columns >= SIDE_PANEL.fromColumns && rows >= SIDE_PANEL.fromRows;
  const sideWidth = clamp(
    Math.floor(columns * SIDE_PANEL.share),
    SIDE_PANEL.least,
    SIDE_PANEL.most,
  );

  /** Whatever the user does puts the last notice away, and is shown at once. */
  function act(action: () => void): void {
    desk.notice = null;
    action();
    render();
  }

  const keymap = keymapOf(desk, { backLabel, onBack, onQuit: () => exit() }).map((binding) => ({
    ...binding,
    run: (key: string) => act(() => binding.run?.(key)),
  }));

  function onWorldMouse({ action, x, y }: Mouse): void {
    if (!hasKeys || desk.showsChart || session.transport.progress) return;
    const cell = camera.view(desk.world).cellAt(x - 1, y - 1);
    if (action !== 'click') act(() => camera.zoomBy(action === 'wheelUp' ? 1 : -1, desk.world));
    else if (cell && !desk.phase) act(() => desk.point(cell));
  }

  function onBarMouse({ action, x, y }: Mouse): void {
    if (!hasKeys || desk.phase || desk.carried || action !== 'click' || y > 0) return;
    act(() => session.transport.goTo(stepAtColumn(desk, columns - 2, x)));
  }

  return (
    <Screen
      title={session.hasUnsavedEdits ? `${session.title} (edited)` : session.title}
      status={() => headerStatus(desk, columns < SEED_FROM_COLUMNS)}
      keymap={keymap}
      hasUnsavedEdits={session.hasUnsavedEdits}
    >
      <Box flexGrow={1}>
        <Canvas
          flexGrow={1}
          paint={(surface) => paintWorldPane(surface, desk, theme)}
          onMouse={onWorldMouse}
        />
        {hasSidePanel && (
          <Canvas width={sideWidth} paint={(surface) => paintSidePanel(surface, desk, theme)} />
        )}
      </Box>
      {session.problem && <ProblemPanel {...session.problem} />}
      <Canvas
        height={desk.phase && !hasSidePanel ? 3 : 2}
        marginX={1}
        flexShrink={0}
        paint={(surface) => paintStatus(surface, desk, theme, hasSidePanel)}
        onMouse={onBarMouse}
      />
      <DeskPopup desk={desk} act={act} onOpen={onOpen} />
    </Screen>
  );
}
