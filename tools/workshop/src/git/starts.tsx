import type { StartProps } from '../panel.ts';

/** A partner's shared project, and a project from a file. */
export const GitStarts = (_: StartProps) => null;
