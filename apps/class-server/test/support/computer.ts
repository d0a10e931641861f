import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { repositoryPath } from '@manyhands/testing';
import { scratch } from './class.ts';

const pnpm = join(dirname(createRequire(import.meta.url).resolve('pnpm')), 'bin', 'pnpm.cjs');
const cli = repositoryPath('apps/cli/dist/bin.js');

async function finish(child: ChildProcess) {
  const result = { stdout: '', output: '' };
  child.stdout?.on('data', (chunk) => {
    result.stdout += chunk;
    result.output += chunk;
  });
  child.stderr?.on('data', (chunk) => {
    result.output += chunk;
  });
  const [status] = await once(child, 'close');
  return { status, ...result };
}

/**
 * One person's computer: its own home and npm settings. `registry` keeps npm from asking anywhere else.
 * `within` goes before every command, to run it in a network namespace.
 */
export function computer(registry: string, email = 'nobody@example.org', within: string[] = []) {
  const home = scratch({ 'global.npmrc': `registry=${registry}\nupdate-notifier=false\nfetch-retries=0\n` });
  const inherited = Object.entries(process.env).filter(
    ([key]) => !/^(npm_|pnpm_|xdg_|git_|ci$)|proxy$/i.test(key),
  );
  const env = {
    ...Object.fromEntries(inherited),
    HOME: home,
    USERPROFILE: home,
    npm_config_userconfig: join(home, '.npmrc'),
    npm_config_globalconfig: join(home, 'global.npmrc'),
    npm_config_registry: registry,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_AUTHOR_NAME: 'Sample',
    GIT_AUTHOR_EMAIL: email,
    GIT_COMMITTER_NAME: 'Sample',
    GIT_COMMITTER_EMAIL: email,
  };
  const programs = {
    npm: ['npm'],
    git: ['git'],
    node: [process.execPath],
    pnpm: [process.execPath, pnpm],
    manyhands: [process.execPath, cli],
  };

  /** `command` is split at spaces; any further arguments are kept whole. */
  function start(folder: string, command: string, ...more: string[]) {
    const [name, ...args] = command.split(' ');
    const [program = '', ...first] = [...within, ...programs[name as keyof typeof programs]];
    return spawn(program, [...first, ...args, ...more], { cwd: join(home, folder), env });
  }
  const attempt = (folder: string, command: string, input = '') => {
    const child = start(folder, command);
    child.stdin.on('error', () => {}).end(input);
    return finish(child);
  };
  return {
    home,
    env,
    start,
    finish,
    attempt,
    /** Gives what the command printed, and throws if it failed. */
    async run(...args: Parameters<typeof attempt>) {
      const { status, stdout, output } = await attempt(...args);
      if (status !== 0) throw new Error(`"${args[1]}" failed:\n${output}`);
      return stdout;
    },
    /** Starts `manyhands class serve` as a real process. */
    async serve(folder: string, ...flags: string[]) {
      const child = start('.', 'manyhands class serve --port 0', folder, ...flags);
      const ended = finish(child);
      const printed = await new Promise<string>((resolve, reject) => {
        let text = '';
        child.stdout.on('data', (chunk) => {
          text += chunk;
          if (text.includes('Ctrl+C')) resolve(text);
        });
        ended.then(({ output }) => reject(new Error(output)));
      });
      const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
        child.kill(signal);
        return ended;
      };
      return { url: /https?:\S+/.exec(printed)?.[0] ?? '', printed, stop };
    },
  };
}
