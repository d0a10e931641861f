import { useLayoutEffect, useReducer } from 'preact/hooks';

/** Draws the component again whenever this tells of a change. */
export function useWatched(watched: { watch(listener: () => void): () => void }): void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => watched.watch(() => redraw()), [watched]);
}
