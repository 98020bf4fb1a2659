import { useInput } from 'ink';
import { createContext, type ReactNode, useState } from 'react';
import { isCharacter, keyNames } from './binding.js';
import { KeyStack } from './key-stack.js';

export const KeyStackContext = createContext(new KeyStack());
export const LayerContext = createContext(0);

/** Reads the keys for every keymap beneath it. */
export function Keyboard({ children }: { readonly children: ReactNode }): ReactNode {
  const [stack] = useState(() => new KeyStack());

  useInput((input, key) => {
    const names = keyNames(input, key);
    const isText = input !== '' && names.every(isCharacter);
    if (!(isText && stack.type(input))) stack.press(names);
  });

  return <KeyStackContext value={stack}>{children}</KeyStackContext>;
}
