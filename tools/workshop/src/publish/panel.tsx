import type { PanelProps } from '../panel.ts';

export const PublishPanel = (_: PanelProps) => null;
