import { spawnSync } from 'node:child_process';
import { repositoryPath } from '@manyhands/testing';

/** Runs the built command as a real process. */
export const manyhands = (...args: string[]) =>
  spawnSync(process.execPath, [repositoryPath('apps/cli/dist/bin.js'), ...args], { encoding: 'utf8' });
