import type { ReactNode } from 'react';
import type { Keymap } from './binding.js';
import { LayerContext } from './keyboard.js';
import { useKeymap, useSerial } from './use-keymap.js';

interface KeyLayerProps {
  readonly keymap: Keymap;
  readonly children: ReactNode;
}

/** While it is the newest one mounted, only its own keymap and those of its children get keys. */
export function KeyLayer({ keymap, children }: KeyLayerProps): ReactNode {
  return (
    <LayerContext value={useSerial()}>
      <Keys keymap={keymap} />
      {children}
    </LayerContext>
  );
}

function Keys({ keymap }: Pick<KeyLayerProps, 'keymap'>): ReactNode {
  useKeymap(keymap);
  return null;
}
