import type { PanelProps } from '../panel.ts';

export const GitPanel = (_: PanelProps) => null;
