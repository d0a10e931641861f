import type { AppStart } from '@manyhands/scaffold';

/** The usual one first. They are listed here so that `--help` need not load the scaffold. */
export const APP_STARTS: readonly AppStart[] = ['config', 'presenter', 'canvas'];
