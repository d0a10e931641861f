import { relative } from 'node:path';
import { cancel, isCancel, text } from '@clack/prompts';
import type { Composed, Created } from '@manyhands/scaffold';
import { readAccount } from '../account.ts';
import { asArgument } from '../argument.ts';
import { npm } from '../class/npm.ts';

export const canAsk = (): boolean => Boolean(process.stdin.isTTY && process.stdout.isTTY);

/** A classmate's words, with nothing in them that a terminal would obey. */
export const plain = (words: string): string => words.replace(/\p{Cc}+/gu, ' ');

export const shown = (path: string): string => relative('.', path) || '.';

export async function answer<T>(question: Promise<T>): Promise<Exclude<T, symbol>> {
  const given = await question;
  if (!isCancel(given)) return given as Exclude<T, symbol>;
  cancel('Nothing was made.');
  process.exit(130);
}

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
  const validate = (typed = '') =>
    /^\s*@?[\w.-]*\s*$/.test(typed) ? undefined : 'Use English letters and digits.';
  const message = 'Your id on the class roster, or your team’s. The points go to it.';
  return { scope: await answer(text({ message, placeholder: 'me', defaultValue: 'me', validate })) };
}

/** Installs what a new package needs, and tells what to do next. A failed install leaves the package whole. */
export function finish(
  { name, folder, git, needsInstall, earlierConfig }: Created & Pick<Composed, 'earlierConfig'>,
  install: boolean,
  next: [string, string][],
): void {
  let installed = !needsInstall;
  if (needsInstall && install) {
    console.log('Installing…');
    // The class's code is not run until the student chooses to run it.
    const { status } = npm(['install', '--loglevel=error', '--no-update-notifier', '--ignore-scripts'], {
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    installed = status === 0;
    if (!installed) {
      console.error('\nThe package is written, but npm could not install what it needs. Check your network.');
      process.exitCode = 1;
    }
  }

  const place = shown(folder);
  const steps = [
    ...(place === '.' ? [] : [[`cd ${asArgument(place)}`, '']]),
    ...(installed ? [] : [['npm install', '']]),
    ...next,
  ];
  console.log(`\n${name} is ready. Next:\n`);
  for (const [command = '', why] of steps) console.log(`  ${command.padEnd(20)}${why}`.trimEnd());
  const message = earlierConfig ? 'Choose other packages' : 'Start my package';
  console.log(
    git
      ? `\nIt has a git repository. The git points come with a commit of your own:\n\n  git add .\n  git commit -m "${message}"`
      : '\nGit is not installed, so it has no repository. For the git points, install git, run "git init" there, and commit.',
  );
  if (name.startsWith('@me/'))
    console.log('\nBefore you publish, change @me to your own id, in package.json and the other files.');
}
