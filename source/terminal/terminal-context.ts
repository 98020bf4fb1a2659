import { createContext, useContext } from 'react';

export interface TerminalSize {
  readonly columns: number;
  readonly rows: number;
}

export const USUAL_SIZE: TerminalSize = { columns: 80, rows: 24 };

export const SizeContext = createContext(USUAL_SIZE);

/** Whether a compositor paints the canvases. Under plain Ink, as in tests, none does. */
export const CompositedContext = createContext(false);

/** The size of the terminal, following resizes. */
export function useTerminalSize(): TerminalSize {
  return useContext(SizeContext);
}
