import type { Scene } from '../formats/scene.js';
import { fish } from './fish/kind.js';
import { gridworld } from './gridworld/kind.js';
import { walk } from './walk/kind.js';
import type { Preset, WorldKind } from './world-kind.js';

export const kinds: readonly WorldKind[] = [walk, gridworld, fish];

export interface BuiltInWorld extends Preset {
  readonly kind: string;
}

export const builtInWorlds: readonly BuiltInWorld[] = kinds.flatMap(({ name, presets }) =>
  presets.map((preset) => ({ ...preset, kind: name })),
);

/** The name must be that of a kind, as it is in any scene. */
export function kindOf(scene: Pick<Scene, 'kind'>): WorldKind {
  return kinds.find(({ name }) => name === scene.kind) as WorldKind;
}

export function findBuiltInWorld(name: string): BuiltInWorld | undefined {
  return builtInWorlds.find((world) => world.name === name.toLowerCase());
}
