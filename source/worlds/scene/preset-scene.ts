import type { Size } from '../../engine/core/geometry.js';
import type { Scene } from '../../formats/scene.js';
import type { BuiltInWorld } from '../catalogue.js';

/** On a vast grid a crowd thins out, so that a built-in world stays quick to open. */
const LARGEST_CROWD = 200_000;

/** A built-in world at any size. */
export function presetScene(world: BuiltInWorld, size: Size | null, seed: number): Scene {
  const { rows, cols } = size ?? world.size;
  const crowd = Object.entries(world.crowd ?? {});
  const usualCrowd = crowd.reduce((sum, [, count]) => sum + count, 0);
  const scale = Math.min(
    (rows * cols) / (world.size.rows * world.size.cols),
    LARGEST_CROWD / usualCrowd,
  );
  const wanted = [
    ...Object.entries(world.stars ?? {}),
    ...crowd.map(([type, count]) => [type, Math.max(1, Math.round(count * scale))] as const),
  ];

  let room = rows * cols;
  const add = wanted.flatMap(([type, count]) => {
    const fitting = Math.min(count, room);
    room -= fitting;
    return sharedOut(type, fitting, world.colors?.[type]);
  });
  return { kind: world.kind, size, seed, settings: world.settings ?? {}, actors: [], add, step: 0 };
}

function sharedOut(type: string, count: number, colors?: readonly string[]): Scene['add'] {
  if (!colors) return [[type, count]];
  return colors.map((color, index) => [type, Math.ceil((count - index) / colors.length), color]);
}
