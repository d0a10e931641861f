import type { PanelProps } from '../panel.ts';

export const RunPanel = (_: PanelProps) => null;
