import type { LiveCode } from '../../playback/live-code.js';
import { type Opening, Session } from '../../playback/session.js';
import { builtInRuntime } from '../../student-code/runtime.js';
import { repaint } from '../../terminal/repaint.js';
import type { Substitutes } from '../../worlds/differences.js';
import { type LaunchOptions, launch } from '../launch.js';
import { VersusController } from './versus-controller.js';
import { VersusScreen } from './versus-screen.js';

/** One side of a comparison. The title of its opening is that of its pane. */
export interface Contender {
  readonly opening: Opening;
  readonly code: LiveCode | undefined;
}

export interface Contest {
  readonly title: string;
  readonly contenders: readonly [Contender, Contender];
  readonly substitutes?: Substitutes;
}

export function controllerOf({ contenders, substitutes }: Contest): VersusController {
  const sessionOf = ({ opening, code }: Contender): Session =>
    new Session({ ...opening, isPaused: true }, code?.runtime ?? builtInRuntime);
  const controller = new VersusController(
    [sessionOf(contenders[0]), sessionOf(contenders[1])],
    substitutes,
  );
  // A source file is on the right, and its turns are those in question.
  if (substitutes) controller.focus = 1;
  const [warning] = contenders.flatMap(({ opening }) => opening.warnings ?? []);
  if (warning) controller.say(warning, 'warning');
  return controller;
}

export async function launchVersus(contest: Contest, options: LaunchOptions): Promise<void> {
  const { title, contenders } = contest;
  const controller = controllerOf(contest);
  const { comparison } = controller;
  for (const side of [0, 1] as const) {
    contenders[side].code?.attach(comparison.sessions[side], () => {
      controller.divergence = null;
      controller.endExplanation();
      controller.say('Reloaded your code.', 'good');
      repaint();
    });
  }
  comparison.setRunning(!contenders[0].opening.isPaused);
  try {
    await launch(<VersusScreen title={title} controller={controller} />, options);
  } finally {
    comparison.close();
    for (const { code } of contenders) code?.close();
  }
}
