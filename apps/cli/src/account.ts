import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { writeWholeSync } from '@manyhands/files';
import { InputError } from '@manyhands/languages';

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

const file = () => join(homedir(), '.manyhands', 'account.json');

/** What was last heard of the class, for use with no network. */
export const memoryFolder = (): string => join(dirname(file()), 'class');

export function readAccount(): Account | undefined {
  if (!existsSync(file())) return undefined;
  try {
    const { format, ...account } = JSON.parse(readFileSync(file(), 'utf8'));
    if (format === 1 && URL.canParse(account.url) && typeof account.id === 'string') return account;
  } catch {}
  throw new InputError(`${file()} cannot be read. Run "manyhands login ADDRESS" again.`);
}

export function saveAccount(account: Account): void {
  mkdirSync(dirname(file()), { recursive: true });
  writeWholeSync(file(), `${JSON.stringify({ format: 1, ...account }, null, 2)}\n`);
}

export function removeAccount(): void {
  for (const path of [file(), memoryFolder()]) rmSync(path, { recursive: true, force: true });
}
