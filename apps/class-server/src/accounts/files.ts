import { statSync } from 'node:fs';
import { join } from 'node:path';
import { dataFolder, readRecord, recordText, writeRecord } from '../storage.ts';
import { isPasswordHash, type PasswordHash } from './secrets.ts';

/** One file a student, so that the teacher can reset one while the server runs. */
export interface Account {
  /** The hash of the latest code, which is spent once there is a password. */
  code: string;
  password?: PasswordHash;
  tokens: string[];
  /** When the code was given, or the password chosen. A restore keeps the later. */
  since?: number;
}

const isAccount = ({ code, password, tokens }: Partial<Account>) =>
  typeof code === 'string' && Array.isArray(tokens) && (password === undefined || isPasswordHash(password));

export const accountFiles = (folder: string) => {
  const accounts = dataFolder(folder, 'accounts');
  // The @ keeps an id such as "con" from being a device on Windows.
  const fileOf = (id: string) => join(accounts, `@${id}.json`);
  return {
    read: (id: string) => readRecord<Account>(fileOf(id), isAccount),
    timeOf: (id: string) => Math.floor(statSync(fileOf(id)).mtimeMs),
    write: (id: string, account: Account) => writeRecord(fileOf(id), account),
    /** The file and its text, to be written with others. */
    entry: (id: string, account: Account) => [fileOf(id), recordText(account)] as const,
  };
};
