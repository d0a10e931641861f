import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';

/** On Windows `npm` is a batch file, which only a shell can start, so its script is run instead. */
export function npm(args: string[], options: SpawnSyncOptions = {}) {
  const script = join(dirname(process.execPath), 'node_modules', 'npm', 'bin', 'npm-cli.js');
  const [program, ...first] = process.platform === 'win32' ? [process.execPath, script] : (['npm'] as const);
  return spawnSync(program, [...first, ...args], { ...options, encoding: 'utf8' });
}
