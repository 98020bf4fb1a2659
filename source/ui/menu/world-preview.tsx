import { type ReactNode, useEffect, useRef } from 'react';
import { pickSeed } from '../../engine/core/seeds.js';
import { builtInRuntime } from '../../student-code/runtime.js';
import { Canvas } from '../../terminal/canvas.js';
import { repaint } from '../../terminal/repaint.js';
import type { Surface } from '../../terminal/surface.js';
import type { BuiltInWorld } from '../../worlds/catalogue.js';
import { presetScene } from '../../worlds/scene/preset-scene.js';
import type { World } from '../../worlds/world.js';
import { useTheme } from '../kit/theme.js';
import { paintPicture, paneOf } from '../world-picture/paint-picture.js';
import { pictureOf } from '../world-picture/picture.js';
import { capacity, View } from '../world-picture/view.js';
import { GLYPH_ZOOM, SPRITE_ZOOM } from '../world-picture/zoom.js';

const STEP_MS = 160;
/** A box with room for this many sprites shows them. */
const FEWEST_TILES = 50;
/** The first frame already shows trails. */
const HEAD_START = 4;
const LONGEST_SHOW = 250;
const STEPS_AFTER_ENDING = 6;

/** A built-in world, cut to fill whatever box it is given, running by itself. */
export function WorldPreview({ builtIn }: { readonly builtIn: BuiltInWorld }): ReactNode {
  const theme = useTheme();
  const world = useRef<World>(null);

  useEffect(() => {
    let stepsLeft = LONGEST_SHOW;
    const timer = setInterval(() => {
      world.current?.step();
      stepsLeft = Math.min(stepsLeft - 1, world.current?.ending ? STEPS_AFTER_ENDING : Infinity);
      if (stepsLeft <= 0) [world.current, stepsLeft] = [null, LONGEST_SHOW];
      repaint();
    }, STEP_MS);
    return () => clearInterval(timer);
  }, []);

  function paint(surface: Surface): void {
    const pane = paneOf(surface, theme);
    const { rows, cols } = capacity(pane, SPRITE_ZOOM);
    const zoom = pane.hasTiles && rows * cols >= FEWEST_TILES ? SPRITE_ZOOM : GLYPH_ZOOM;
    const size = capacity(pane, zoom);
    if (world.current?.size?.rows !== size.rows || world.current.size.cols !== size.cols) {
      world.current = builtInRuntime.create(presetScene(builtIn, size, pickSeed()));
      for (let step = 0; step < HEAD_START; step++) world.current.step();
    }
    const view = new View(size, pane, zoom, { row: 0, col: 0 });
    paintPicture(surface, view, pictureOf(world.current, view.area), theme);
  }

  return <Canvas flexGrow={1} paint={paint} />;
}
