import type { ReactNode } from 'react';
import { type BuiltInWorld, findBuiltInWorld } from '../../worlds/catalogue.js';
import { ExperimentPreview } from '../experiments/experiment-preview.js';
import { GamePreview } from '../game/game-preview.js';
import { Panel } from '../kit/panel.js';
import type { MenuEntry } from './entries.js';
import { WorldPreview } from './world-preview.js';

/** The highlighted entry, running. One that is no world borrows one, so the pane is never bare. */
export function Preview({ target, label }: MenuEntry): ReactNode {
  if (target === 'game') {
    return (
      <Panel title={label} flexGrow={1}>
        <GamePreview />
      </Panel>
    );
  }
  if (target === 'experiments') {
    return (
      <Panel title="How long does a walk last?" flexGrow={1} paddingX={1}>
        <ExperimentPreview />
      </Panel>
    );
  }
  const isWorld = typeof target !== 'string';
  const builtIn = isWorld
    ? target
    : (findBuiltInWorld(target === 'more' ? 'wizard' : 'reef') as BuiltInWorld);
  return (
    <Panel title={builtIn.title} flexGrow={1}>
      <WorldPreview key={builtIn.name} builtIn={builtIn} />
    </Panel>
  );
}
