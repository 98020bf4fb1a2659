import { useReducer } from 'react';

/** A function that renders the component again, for state that lives outside React. */
export function useRender(): () => void {
  return useReducer((count: number) => count + 1, 0)[1];
}
