import type { Surface } from '../../terminal/surface.js';
import { paintBorder, paintRule } from '../kit/border.js';
import type { Theme } from '../kit/theme.js';
import type { SimulationController } from './controller.js';
import { paintChart } from './panels/chart.js';
import { eventsSection } from './panels/events.js';
import { inspectorSection } from './panels/inspector.js';
import { legendSection } from './panels/legend.js';
import { phaseSections } from './panels/phases.js';
import type { Section } from './panels/section.js';

/** A panel this tall has room for the chart too. */
const TALL = 34;
/** One this narrow cannot spare a margin on the right. */
const NARROW = 32;
/** The frame, the inspector and a few events. */
const LINES_BESIDE_LEGEND = 14;

/** Sections one under another, in one frame. */
export function paintSidePanel(
  surface: Surface,
  controller: SimulationController,
  theme: Theme,
): void {
  const width = surface.width - (surface.width > NARROW ? 4 : 3);
  const sections = sectionsOf(controller, theme, width, surface.height);
  const spare = sections.reduce((left, { height = 0 }) => left - height - 1, surface.height - 1);

  paintBorder(surface, sections[0]?.title ?? '', theme.border);
  let y = 0;
  for (const { title, height = spare, paint } of sections) {
    if (y >= surface.height - 2) return;
    if (y > 0) paintRule(surface, y, title, theme.border);
    paint(surface.region(2, y + 1, width, Math.min(height, surface.height - y - 2)));
    y += height + 1;
  }
}

function sectionsOf(
  controller: SimulationController,
  theme: Theme,
  width: number,
  height: number,
): Section[] {
  const { explanation } = controller.session;
  if (explanation) return phaseSections(explanation, controller.phaseIndex, theme, height - 10);
  const isTall = height >= TALL;
  const chart: Section = {
    title: 'Over time',
    height: Math.floor(height / 4),
    paint: (surface) => paintChart(surface, controller, theme),
  };
  return [
    legendSection(
      controller,
      theme,
      width,
      isTall ? Math.floor(height * 0.36) : height - LINES_BESIDE_LEGEND,
    ),
    ...(isTall && controller.world.edits.includes('add') ? [chart] : []),
    inspectorSection(controller, theme, width, [4, Math.floor(height / 3)]),
    eventsSection(controller, theme),
  ];
}
