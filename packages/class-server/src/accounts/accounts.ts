import { join } from 'node:path';
import type { Student } from '@manyhands/course/folder';
import { Refusal } from '../errors.ts';
import { dataFolder, readRecord, writeRecord } from '../storage.ts';
import { createGuessLimit } from './guesses.ts';
import {
  asTyped,
  hashCode,
  hashPassword,
  hashToken,
  newToken,
  ownerOf,
  type PasswordHash,
} from './secrets.ts';

export const SHORTEST_PASSWORD = 8;
/** Past this many, the oldest sign-in ends. */
const MAX_TOKENS = 100;

/** One file a student, so that the teacher can reset one while the server runs. */
export interface Account {
  /** The hash of the latest code, which is spent once there is a password. */
  code: string;
  password?: PasswordHash;
  tokens: string[];
}

export interface Credentials {
  id: string;
  password: string;
  code?: string;
}

export const accountFiles = (folder: string) => {
  const accounts = dataFolder(folder, 'accounts');
  // The @ keeps an id such as "con" from being a device on Windows.
  const fileOf = (id: string) => join(accounts, `@${id}.json`);
  return {
    read: (id: string) => readRecord<Account>(fileOf(id)),
    write: (id: string, account: Account) => writeRecord(fileOf(id), account),
  };
};

export const idFrom = (typed: string) => asTyped(typed).replace(/^@/, '');

const WRONG = {
  password: 'The id or the password is wrong. If you forgot your password, ask your teacher for a new code.',
  code: 'The id or the code is wrong, or the code has been used. Your teacher can give you a new one.',
};
const wrong = (what: 'password' | 'code') => new Refusal(`wrong-${what}`, WRONG[what]);

export function createAccounts(folder: string, roster: () => Student[]) {
  const files = accountFiles(folder);
  const guess = createGuessLimit();
  const find = (id: string) => {
    const student = roster().find((other) => other.id === id);
    const account = student && files.read(id);
    return student && account && { student, account };
  };

  async function redeem(id: string, account: Account, code: string, password: string) {
    if (account.password || account.code !== hashCode(id, code)) throw wrong('code');
    if (hashCode(id, password) !== account.code) return hashPassword(password);
    throw new Refusal('weak-password', 'Choose a password of your own, and not the code.');
  }

  async function verify(account: Account, password: string) {
    if (!account.password) {
      const mend = 'Choose one with your code: run "manyhands login", or sign in on the class’s page.';
      throw new Refusal('needs-password', `You have no password yet. ${mend}`);
    }
    const typed = await hashPassword(password, account.password);
    if (typed.hash !== account.password.hash) throw wrong('password');
    return typed;
  }

  return {
    /** With a code, `password` is the one that the student chooses. */
    async signIn({ id: typedId, password, code }: Credentials, address: string) {
      const id = idFrom(typedId);
      const refusal = wrong(code ? 'code' : 'password');
      if (code && [...password].length < SHORTEST_PASSWORD) {
        throw new Refusal('weak-password', `Choose a password of ${SHORTEST_PASSWORD} characters or more.`);
      }
      const { student, account } = find(id) ?? {};
      if (!student || !account) throw refusal;
      const forgive = guess(account.code, address);
      const hashed = await (code ? redeem(id, account, code, password) : verify(account, password));

      // While the hash was worked out, the code may have been spent or replaced.
      const now = files.read(id);
      if (now?.code !== account.code || (code && now.password)) throw refusal;
      const token = newToken(id);
      const tokens = [...now.tokens, hashToken(token)].slice(-MAX_TOKENS);
      files.write(id, { code: now.code, password: hashed, tokens });
      forgive();
      return { student, token };
    },

    /** It is no secret: a wrong password would tell the same. */
    hasPassword(typedId: string): boolean {
      const id = idFrom(typedId);
      if (roster().some((student) => student.id === id)) return Boolean(files.read(id)?.password);
      throw new Refusal(
        'not-found',
        `"${id}" is not an id on the roster. Yours is on the slip with your code.`,
      );
    },

    whose(token: string): Student | undefined {
      const found = find(ownerOf(token));
      return found?.account.tokens.includes(hashToken(token)) ? found.student : undefined;
    },

    signOut(token: string): void {
      const { student, account } = find(ownerOf(token)) ?? {};
      if (!student || !account?.tokens.includes(hashToken(token))) return;
      files.write(student.id, { ...account, tokens: account.tokens.filter((t) => t !== hashToken(token)) });
    },
  };
}

export type Accounts = ReturnType<typeof createAccounts>;
