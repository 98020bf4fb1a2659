import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { advance } from '../../source/playback/advance.js';
import { projectRoot } from '../support/cli.js';
import { openRunner } from '../support/java.js';

const folder = join(projectRoot, 'test', 'reference', 'java', 'runners');

const actorsOf = (world) =>
  world.actorViews().map(({ actorType, row, col, direction, color }) => ({
    class: actorType.className,
    row,
    col,
    direction,
    color: color === null ? null : `#${color.toString(16).padStart(6, '0')}`,
  }));

describe.each(readdirSync(folder))('the runner %s', (name) => {
  const expected = JSON.parse(readFileSync(join(folder, name, 'expected.json'), 'utf8'));
  const open = () => openRunner(join(folder, name, expected.main));

  test('matches the JVM cell for cell, and prints the same', async () => {
    const { runtime, scene, printed } = await open();
    const world = runtime.create(scene);
    for (const [step, actors] of Object.entries(expected.steps)) {
      advance(runtime, world, Number(step));
      expect(actorsOf(world), `step ${step}`).toEqual(actors);
    }
    advance(runtime, world, 40);
    expect(printed.join('')).toBe(expected.printed);
  });

  test('matches it when resumed from a snapshot every few steps', async () => {
    const { runtime, scene } = await open();
    let world = runtime.create(scene);
    for (let step = 1; step <= 40; step += 3) {
      const snapshot = JSON.parse(JSON.stringify(world.snapshot()));
      expect(snapshot.lost).toBeUndefined();
      world = runtime.create(snapshot);
      advance(runtime, world, step);
    }
    expect(actorsOf(world)).toEqual(expected.steps[40]);
  });
});
