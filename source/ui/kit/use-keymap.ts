import { useContext, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import type { Keymap } from './binding.js';
import type { KeyStack, Typing } from './key-stack.js';
import { KeyStackContext, LayerContext } from './keyboard.js';

let lastSerial = 0;

/** A number that is higher for a child than for its parent, and for whatever was mounted later. */
export function useSerial(): number {
  return useState(() => ++lastSerial)[0];
}

/**
 * Binds keys while the component is mounted and no pop-up covers it, and lists them in the footer
 * and the help. Where two components bind one key, the inner or newer has it.
 */
export function useKeymap(keymap: Keymap, typing?: Typing): void {
  const stack = useContext(KeyStackContext);
  const layer = useContext(LayerContext);
  const id = useSerial();
  useLayoutEffect(() => stack.set(id, { layer, keymap, typing }));
  useLayoutEffect(() => () => stack.set(id, undefined), [stack, id]);
}

/** The stack of keymaps, rendering again whenever the working keys change. */
export function useKeyStack(): KeyStack {
  const stack = useContext(KeyStackContext);
  useSyncExternalStore(stack.subscribe, stack.summary);
  return stack;
}

/** Whether keys reach this component: no pop-up covers it. */
export function useHasKeys(): boolean {
  const stack = useContext(KeyStackContext);
  const layer = useContext(LayerContext);
  return useSyncExternalStore(stack.subscribe, () => stack.topLayer <= layer);
}
