import type { PanelProps } from '../panel.ts';

/** For a `place` under `node_modules/`: whether the editor may change it yet, the bar above it that asks, and what saves it. */
export function useClassmatesFile(_: PanelProps) {
  return { mayEdit: false, bar: null, save: (_bytes: Uint8Array): void => {} };
}
