import { spawnSync } from 'node:child_process';
import { repositoryPath } from '@manyhands/testing';

export function referee(...args: string[]) {
  const program = [repositoryPath('scripts/run-built.js'), 'packages/game-island/dist/referee.js'];
  return spawnSync(process.execPath, [...program, ...args], { encoding: 'utf8' });
}
