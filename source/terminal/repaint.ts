const listeners = new Set<() => void>();

/** Paints every canvas again, soon, with no React render: for state that lives outside React. */
export function repaint(): void {
  for (const listener of listeners) listener();
}

/** Returns the function that stops listening. */
export function onRepaint(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
