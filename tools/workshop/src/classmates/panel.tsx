import type { PanelProps } from '../panel.ts';

export const ClassmatesPanel = (_: PanelProps) => null;
