import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { cancel, confirm, isCancel, text } from '@clack/prompts';
import type { Composed, Created } from '@manyhands/scaffold';
import { readAccount } from '../account.ts';
import { asArgument } from '../argument.ts';
import { fenceFor } from '../away/scopes.ts';
import { carry } from '../away/supply.ts';
import { npm } from '../class/npm.ts';
import { say } from '../language.ts';
import { type Known, lastKnown } from '../points/known.ts';

export const canAsk = (): boolean => Boolean(process.stdin.isTTY && process.stdout.isTTY);

/** A classmate's words, with nothing in them that a terminal would obey. */
export const plain = (words: string): string => words.replace(/\p{Cc}+/gu, ' ');

export const shown = (path: string): string => relative('.', path) || '.';

export async function answer<T>(question: Promise<T>): Promise<Exclude<T, symbol>> {
  const given = await question;
  if (!isCancel(given)) return given as Exclude<T, symbol>;
  cancel(say('ask.cancelled'));
  process.exit(130);
}

export const agrees = async (message: string): Promise<boolean> =>
  (await confirm({ message, initialValue: false, active: say('ask.yes'), inactive: say('ask.no') })) === true;

export const askText = (message: string, usual: string): Promise<string> =>
  answer(text({ message, placeholder: usual, defaultValue: usual }));

/** Whose the package is: the login's, or else asked for where the name does not say. */
export async function owner(
  name: string | undefined,
  asking: boolean,
): Promise<{ scope?: string; author?: string }> {
  const account = readAccount();
  if (account) return { scope: account.scope, author: account.members?.join(' & ') ?? account.name };
  if (!asking || name?.includes('/')) return {};
  const validate = (typed = '') => (/^\s*@?[\w.-]*\s*$/.test(typed) ? undefined : say('ask.latin'));
  const message = say('ask.scope');
  return { scope: await answer(text({ message, placeholder: 'me', defaultValue: 'me', validate })) };
}

/** A project's own limit is short, to find a silent class server soon. This command has found that out already. */
function patienceIn(folder: string): number {
  const file = join(folder, '.npmrc');
  const own = /^fetch-timeout *= *(\d+)/m.exec(existsSync(file) ? readFileSync(file, 'utf8') : '')?.[1];
  return Math.max(Number(own ?? 0), 60_000);
}

/** The class's code is not run until the student chooses to run it. */
export function npmInstall(folder: string, known = lastKnown()): boolean {
  const usual = ['--loglevel=error', '--no-update-notifier', '--ignore-scripts', '--no-audit'];
  const flags = [
    ...usual,
    `--fetch-timeout=${patienceIn(folder)}`,
    ...(known ? fenceFor(folder, known) : []),
  ];
  return npm(['install', ...flags], { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] }).status === 0;
}

/** Says what it does, and tells whether it worked. */
export function installIn(folder: string, known?: Known): boolean {
  console.log(say('made.installing'));
  if (npmInstall(folder, known)) return true;
  console.error(say('made.not-installed'));
  process.exitCode = 1;
  return false;
}

/** Installs what a new package needs, and tells what to do next. A failed install leaves the package whole. */
export async function finish(
  { name, folder, git, needsInstall, again }: Created & Partial<Pick<Composed, 'again'>>,
  install: boolean,
  known: Known | undefined,
  next: [string, string][],
): Promise<void> {
  // One who installs by themselves beside a server may use another package manager.
  if (install || known?.file) await carry(folder, known);
  const installed = !needsInstall || (install && installIn(folder, known));

  const place = shown(folder);
  const steps = [
    ...(place === '.' ? [] : [[`cd ${asArgument(place)}`, '']]),
    ...(installed ? [] : [['npm install', '']]),
    ...next,
  ];
  console.log(say('made.ready', { name }));
  for (const [command = '', why] of steps) console.log(`  ${command.padEnd(20)}${why}`.trimEnd());
  const message = again ? 'Choose other packages' : 'Start my package';
  console.log(git ? say('made.git', { message }) : say('made.no-git'));
  if (name.startsWith('@me/')) console.log(say('made.change-me'));
}
