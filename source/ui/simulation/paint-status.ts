// The two lines under the world: the timeline bar, and a line about what is going on.

import { capitalised } from '../../formats/letter-case.js';
import { withCommas } from '../../formats/wording.js';
import type { Surface } from '../../terminal/surface.js';
import { nameAndCellOf, nameOf } from '../../worlds/actor-type.js';
import { cellName } from '../../worlds/phrases.js';
import type { Phase } from '../../worlds/world.js';
import { marked, type Notice } from '../kit/message.js';
import { paintLines, paintRight, wrap } from '../kit/paint-text.js';
import type { Theme } from '../kit/theme.js';
import { SIGNS } from '../world-picture/picture.js';
import { findSprite } from '../world-picture/sprites/find-sprite.js';
import type { SimulationController } from './controller.js';
import { modePrompt } from './mode-prompt.js';
import { factsOf } from './panels/inspector.js';

const SIGN_NAMES = { seen: 'looked at', changed: 'changed', option: 'could go', choice: 'chosen' };

export function headerStatus({ session, world }: SimulationController, isNarrow: boolean): string {
  const { isRunning, speed } = session.player;
  const rate = speed === Infinity ? 'max' : `${speed}/s`;
  const state = isRunning ? `▶ ${rate}` : `paused (${rate})`;
  const parts = [`step ${withCommas(world.stepCount)}`, world.ending === null ? state : 'ended'];
  return (isNarrow ? parts : [...parts, `seed ${world.seed}`]).join('   ');
}

export function paintStatus(
  surface: Surface,
  controller: SimulationController,
  theme: Theme,
  hasSidePanel: boolean,
): void {
  if (controller.phase) {
    paintPhase(surface, controller, controller.phase, theme, hasSidePanel);
    return;
  }
  const notice = noticeOf(controller);
  const lines = wrap(marked(notice), surface.width);
  // A long message borrows the line of the bar. An idle one does not.
  const isLong = lines.length > 1 && controller.notice !== null;
  const style = { color: theme[notice.tone], bold: controller.world.ending !== null };
  if (!isLong) paintBar(surface, controller, theme);
  if (isLong) paintLines(surface, 0, [lines[0] ?? '', lines.slice(1).join(' ')], style);
  else paintLines(surface, 1, [marked(notice)], style);
}

function noticeOf(controller: SimulationController): Notice {
  const { session, world, camera, notice, carried } = controller;
  const { progress } = session.player;
  const muted = (text: string): Notice => ({ text, tone: 'muted' });
  if (progress) {
    const { from, at, to } = progress;
    const percent = Math.floor((100 * (at - from)) / Math.max(1, to - from));
    return muted(`Going to step ${withCommas(to)}… ${percent}%`);
  }
  if (notice && !(notice.tone === 'good' && session.alert)) return notice;
  if (world.ending !== null) return { text: world.ending, tone: 'danger' };
  const prompt = modePrompt(controller);
  if (prompt) return prompt;
  if (carried)
    return muted(`Moving ${nameOf(carried)} to ${cellName(camera.cursor)}: arrows, then Enter.`);

  const actorView = camera.selected(world);
  const inspection = actorView && world.inspect(actorView);
  if (!inspection) return muted(`${cellName(camera.cursor)} is empty.`);
  const { mistake } = findSprite(actorView.actorType);
  if (mistake) return { text: mistake, tone: 'warning' };
  const facts = factsOf(inspection).map((fact) => fact.join(' '));
  return muted([capitalised(nameAndCellOf(actorView)), ...facts].join(' · '));
}

interface Bar {
  readonly first: number;
  readonly last: number;
  readonly left: number;
  readonly length: number;
}

/** The bar runs to a round number beyond the furthest step, so its scale seldom changes. */
function barOf({ session }: SimulationController, width: number): Bar {
  const { origin, lastStep, jump } = session.timeline;
  const furthest = Math.max(50, lastStep, jump?.to ?? 0);
  const decade = 10 ** Math.floor(Math.log10(furthest));
  const last = decade * ([1, 2, 5].find((factor) => factor * decade >= furthest) ?? 10);
  const left = withCommas(origin.step).length + 1;
  return { first: origin.step, last, left, length: width - left - withCommas(last).length - 1 };
}

/** The step under a column of the bar. */
export function stepAtColumn(controller: SimulationController, width: number, x: number): number {
  const { first, last, left, length } = barOf(controller, width);
  return Math.min(last, Math.round(first + ((x - left) / (length - 1)) * (last - first)));
}

function paintBar(surface: Surface, controller: SimulationController, theme: Theme): void {
  const { first, last, left, length } = barOf(controller, surface.width);
  const { timeline } = controller.session;
  const columnOf = (step: number): number =>
    Math.round(((step - first) / (last - first || 1)) * (length - 1));
  const present = columnOf(controller.world.stepCount);

  surface.text(0, 0, withCommas(first), { color: theme.muted });
  paintRight(surface, surface.width, 0, withCommas(last), { color: theme.muted });
  surface.fill(left, 0, length, 1, { color: theme.faint }, '┄');
  surface.fill(left, 0, columnOf(timeline.lastStep) + 1, 1, { color: theme.muted }, '─');
  surface.fill(left, 0, present, 1, { color: theme.accent }, '━');
  for (const { step } of timeline.edits)
    surface.put(left + columnOf(step), 0, '◆', { color: theme.warning });
  surface.put(left + present, 0, '●', { color: theme.accent, bold: true });
}

function paintPhase(
  surface: Surface,
  controller: SimulationController,
  phase: Phase,
  theme: Theme,
  hasSidePanel: boolean,
): void {
  const place = `${controller.phaseIndex + 1}/${controller.session.explanation?.phases.length}`;
  const end = surface.text(0, 0, `${place} ${phase.method}`, { color: theme.accent, bold: true });
  const when = `step ${withCommas(controller.world.stepCount + 1)}, after earlier actors' turns`;
  if (controller.world.population > 1 && end + when.length < surface.width) {
    paintRight(surface, surface.width, 0, when, { color: theme.muted });
  }
  if (!hasSidePanel) {
    paintLines(surface, 1, wrap(phase.summary, surface.width));
    return;
  }
  let x = 0;
  for (const [role, name] of Object.entries(SIGN_NAMES)) {
    const { symbol, tone } = SIGNS[role as keyof typeof SIGN_NAMES];
    x = surface.text(x, 1, symbol, { color: theme[tone], bold: true });
    x = surface.text(x + 1, 1, name, { color: theme.muted }) + 3;
  }
}
