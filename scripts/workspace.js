import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const { packageManager } = JSON.parse(readFileSync(`${root}package.json`, 'utf8'));

/**
 * Runs the pinned pnpm, and ends this process if it fails.
 * It goes through npx because corepack fails on a stock Node 20.
 * @param {string[]} args
 * @param {import('node:child_process').StdioOptions} stdio
 */
export function pnpm(args, stdio = 'inherit') {
  const { status, error } = spawnSync('npx', ['--yes', '--prefer-offline', packageManager, ...args], {
    cwd: root,
    stdio,
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
    // On Windows npx is a batch file, which only a shell can start.
    shell: process.platform === 'win32',
  });
  if (error) console.error(`Could not start npx, which comes with npm: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Installs and builds. Progress goes to stderr, so that a command's own output stays clean. */
export function build() {
  /** @type {import('node:child_process').StdioOptions} */
  const toStderr = ['ignore', 2, 2];
  pnpm(['install', '--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'], toStderr);
  console.error('\nBuilding. The first time takes a minute or two.');
  pnpm(['exec', 'turbo', 'run', 'build', '--output-logs=errors-only'], toStderr);
}
