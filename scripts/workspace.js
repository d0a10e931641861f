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
  run('npx', ['--yes', '--prefer-offline', packageManager, ...args], root, stdio);
}

/**
 * Ends this process if the program fails.
 * @param {'npm' | 'npx'} program
 * @param {string[]} args
 * @param {string} cwd
 * @param {import('node:child_process').StdioOptions} stdio
 */
export function run(program, args, cwd, stdio) {
  // On Windows these are batch files, which only a shell can start.
  const shell = process.platform === 'win32';
  const { status, error } = spawnSync(program, shell ? args.map((word) => `"${word}"`) : args, {
    cwd,
    stdio,
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
    shell,
  });
  if (error) console.error(`Could not start ${program}, which comes with Node: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Installs and builds. Progress goes to stderr, so that a command's own output stays clean. */
export function build() {
  /** @type {import('node:child_process').StdioOptions} */
  const toStderr = ['ignore', 2, 2];
  pnpm(['install', '--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'], toStderr);
  console.error('\nBuilding. The first time takes a few minutes.');
  pnpm(['exec', 'turbo', 'run', 'build', '--output-logs=errors-only'], toStderr);
}
