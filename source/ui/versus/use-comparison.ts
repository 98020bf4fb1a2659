import { useLayoutEffect } from 'react';
import { repaint } from '../../terminal/repaint.js';
import { useRender } from '../../terminal/use-render.js';
import type { VersusController } from './versus-controller.js';

const FRAME_MS = 30;

/** Renders when anything changes; while the worlds run, only the canvases are painted. */
export function useComparison(controller: VersusController): () => void {
  const render = useRender();
  useLayoutEffect(() => {
    const { comparison } = controller;
    let paintedAt = 0;
    const onFrame = (): void => {
      if (performance.now() - paintedAt < FRAME_MS) return;
      paintedAt = performance.now();
      repaint();
    };
    for (const session of comparison.sessions) {
      session.onFrame = onFrame;
      session.onChange = () => {
        controller.catchUp();
        if (!comparison.isRunning) render();
      };
    }
    comparison.onFrame = onFrame;
    comparison.onStop = render;
    return () => comparison.close();
  }, [controller, render]);
  return render;
}
