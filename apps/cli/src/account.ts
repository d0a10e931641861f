import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeWholeSync } from '@manyhands/files';
import { InputError } from '@manyhands/languages';
import { accountFile, memoryFolder } from './home.ts';
import { phrase } from './language.ts';

/** The class that `manyhands login` last signed in to. The token is not here, but in the user's .npmrc. */
export interface Account {
  /** Of the gallery and the registry. It ends in `/`. */
  url: string;
  id: string;
  name: string;
  /** The one that the roster expects in commits. It may be empty. */
  email: string;
  team: string;
  /** The names of everyone in the team. */
  members?: string[];
  /** What the student's package names start with, without the `@`. */
  scope: string;
  /** All those that only the class server may answer for, the kit's too, without the `@`. */
  scopes: string[];
}

export function readAccount(): Account | undefined {
  if (!existsSync(accountFile())) return undefined;
  try {
    const { format, ...account } = JSON.parse(readFileSync(accountFile(), 'utf8'));
    if (format === 1 && URL.canParse(account.url) && typeof account.id === 'string') return account;
  } catch {}
  throw new InputError(phrase('login.bad-account', { file: accountFile() }));
}

export function saveAccount(account: Account): void {
  mkdirSync(dirname(accountFile()), { recursive: true });
  writeWholeSync(accountFile(), `${JSON.stringify({ format: 1, ...account }, null, 2)}\n`);
}

export function removeAccount(): void {
  for (const path of [accountFile(), memoryFolder()]) rmSync(path, { recursive: true, force: true });
}
