import { Box, useApp } from 'ink';
import { type ReactNode, useState } from 'react';
import { figure } from '../../charts/figures.js';
import { plural } from '../../formats/wording.js';
import type { Grades } from '../../grading/grade/grades.js';
import { Canvas } from '../../terminal/canvas.js';
import type { Mouse } from '../../terminal/keys.js';
import { useTerminalSize } from '../../terminal/terminal-context.js';
import { useRender } from '../../terminal/use-render.js';
import { runThrough } from '../kit/binding.js';
import type { Notice } from '../kit/message.js';
import { Screen } from '../kit/screen.js';
import { useTheme } from '../kit/theme.js';
import { useHasKeys } from '../kit/use-keymap.js';
import type { VersusController } from '../versus/versus-controller.js';
import { VersusScreen } from '../versus/versus-screen.js';
import { Gradebook } from './gradebook.js';
import { gradesKeys } from './grades-keys.js';
import { gradesLayout } from './layout.js';
import { openReplay } from './open-replay.js';
import { criterionUnder, paintCriteria } from './paint-criteria.js';
import { cellUnder, paintStudents } from './paint-students.js';
import { paintVerdict } from './paint-verdict.js';

const WHEEL = { wheelUp: -1, wheelDown: 1, click: 0 };

interface Watching {
  readonly title: string;
  readonly verdict: string | undefined;
  readonly controller: VersusController;
}

/** A class's grades, where any failure can be watched beside the solution. */
export function GradesScreen({ grades }: { readonly grades: Grades }): ReactNode {
  const theme = useTheme();
  const { columns, rows } = useTerminalSize();
  const { exit } = useApp();
  const hasKeys = useHasKeys();
  const render = useRender();
  const [book] = useState(() => new Gradebook(grades));
  const [notice, setNotice] = useState<Notice>();
  const [watching, setWatching] = useState<Watching | 'loading'>();
  if (typeof watching === 'object') {
    return <VersusScreen {...watching} onBack={() => setWatching(undefined)} />;
  }

  function act(action: () => void): void {
    setNotice(undefined);
    action();
    render();
  }

  async function watch(): Promise<void> {
    const { student, failure } = book;
    if (!student || !failure?.replay || watching) return;
    const title = book.columns[book.column]?.criterion.name ?? '';
    setWatching('loading');
    try {
      const controller = await openReplay(failure.replay, student.submission);
      setWatching({ title, verdict: failure.lines[0], controller });
    } catch (error) {
      setWatching(undefined);
      setNotice({ text: `Cannot play it: ${(error as Error).message}`, tone: 'danger' });
    }
  }

  const keymap = runThrough(act, gradesKeys(book, { onWatch: watch, onQuit: () => exit() }));
  const { table, criteria, isStacked } = gradesLayout(book, columns, rows - 2);

  const onMouse =
    (respond: (mouse: Mouse) => void) =>
    (mouse: Mouse): void => {
      if (hasKeys) act(() => respond(mouse));
    };
  const onStudents = onMouse(({ action, x, y }) => {
    if (action === 'click') book.moveTo(...cellUnder(book, table.width, table.height, x, y));
    else book.moveTo(book.row + WHEEL[action], book.column);
  });
  const onCriteria = onMouse(({ action, y }) => {
    book.moveTo(
      book.row,
      action === 'click'
        ? criterionUnder(book, criteria?.height ?? 0, y)
        : book.column + WHEEL[action],
    );
  });
  const onVerdict = onMouse(({ action }) => {
    book.scrolled += WHEEL[action];
  });

  return (
    <Screen
      title={`Grades › ${grades.title}`}
      status={watching ? 'Loading…' : summaryOf(grades)}
      keymap={keymap}
      notice={notice}
    >
      <Box flexDirection={isStacked ? 'column' : 'row'} flexShrink={0}>
        <Canvas
          {...table}
          paint={(surface) => paintStudents(surface, book, theme)}
          onMouse={onStudents}
        />
        {criteria && (
          <Canvas
            {...criteria}
            paint={(surface) => paintCriteria(surface, book, theme)}
            onMouse={onCriteria}
          />
        )}
      </Box>
      <Canvas
        flexGrow={1}
        paint={(surface) => paintVerdict(surface, book, theme)}
        onMouse={onVerdict}
      />
    </Screen>
  );
}

function summaryOf({ students, outOf }: Grades): string {
  const mean = students.reduce((sum, { score }) => sum + score, 0) / (students.length || 1);
  return `${plural(students.length, 'student')}   mean ${Number(mean.toFixed(1))} of ${figure(outOf)}`;
}
