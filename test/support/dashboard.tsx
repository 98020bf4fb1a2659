import { App, deskFor } from '../../source/ui/app.js';
import { renderView } from './ink.js';

/** The app with a scene open and paused. */
export function renderWorld(scene, { opening = {}, code = undefined, ...terminal } = {}) {
  const desk = deskFor({ title: 'Test', scene, isPaused: true, ...opening }, code);
  const view = renderView(<App initialDesk={desk} code={code} />, terminal);
  return { ...view, desk, actors: () => desk.world.snapshot().actors };
}
