import type { PanelProps } from '../panel.ts';

export const Editor = (_: PanelProps) => null;
