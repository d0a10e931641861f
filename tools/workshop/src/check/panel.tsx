import type { PanelProps } from '../panel.ts';

export const CheckPanel = (_: PanelProps) => null;
