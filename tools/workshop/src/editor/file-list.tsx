import type { PanelProps } from '../panel.ts';

export const FileList = (_: PanelProps) => null;
