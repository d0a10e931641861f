import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Authorities } from '@manyhands/class-server/student';

/** On Windows `npm` is a batch file, which only a shell can start, so its script is run instead. */
export function npm(args: string[], options: SpawnSyncOptions = {}) {
  const script = join(dirname(process.execPath), 'node_modules', 'npm', 'bin', 'npm-cli.js');
  const [program, ...first] = process.platform === 'win32' ? [process.execPath, script] : (['npm'] as const);
  return spawnSync(program, [...first, ...args], { ...options, encoding: 'utf8' });
}

/** What npm is set to trust outside any project, such as the authority of a school's web filter. */
export function npmAuthorities(): Authorities {
  try {
    const { cafile, ca } = JSON.parse(
      npm(['config', 'list', '--json', '--global'], { cwd: homedir() }).stdout,
    );
    return { cafile, ca };
  } catch {
    return {};
  }
}
