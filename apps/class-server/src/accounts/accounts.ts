import type { Student } from '@manyhands/course/folder';
import { messageOf, type Wording } from '@manyhands/languages';
import { Refusal, reasonOf } from '../errors.ts';
import { phrase } from '../phrase.ts';
import { type Account, accountFiles } from './files.ts';
import { createGuessLimit, createHashingLine } from './guesses.ts';
import { asTyped, hashCode, hashPassword, hashToken, newCode, newToken, ownerOf } from './secrets.ts';

export const SHORTEST_PASSWORD = 8;
/** Past this many, the oldest sign-in ends. */
const MAX_TOKENS = 100;

export interface Credentials {
  id: string;
  password: string;
  code?: string;
}

export const idFrom = (typed: string) => asTyped(typed).replace(/^@/, '');

const WRONG = {
  password: phrase('sign-in.wrong-password'),
  code: phrase('sign-in.wrong-code'),
};
const wrong = (what: 'password' | 'code') => new Refusal(`wrong-${what}`, WRONG[what]);

export function createAccounts(folder: string, roster: () => Student[], warn: (message: Wording) => void) {
  const files = accountFiles(folder);
  const guess = createGuessLimit();
  const inLine = createHashingLine();
  const faults = new Map<string, string>();
  /** Sign-outs that the disk would not take. */
  const ended = new Set<string>();

  /** A file that cannot be read shuts out its own student, and nobody else. */
  function read(id: string): Account | undefined {
    try {
      const account = files.read(id);
      faults.delete(id);
      return account;
    } catch (error) {
      if (faults.get(id) !== messageOf(error))
        warn(phrase('log.no-account', { id, reason: reasonOf(error), folder }));
      faults.set(id, messageOf(error));
      return undefined;
    }
  }
  for (const { id } of roster()) read(id);

  const find = (id: string) => {
    const student = roster().find((other) => other.id === id);
    const account = student && read(id);
    return student && account && { student, account };
  };

  /** Reads and writes with no pause between, so a second click meets the password that the first one chose. */
  async function attempt(id: string, { password, code }: Credentials, isEncrypted: boolean) {
    const before = find(id)?.account;
    // It is worked out for any id at all, so that the time taken does not tell who is on the roster.
    const hashed = await hashPassword(password, before?.password);
    const { student, account } = find(id) ?? {};
    const refusal = wrong(code ? 'code' : 'password');
    if (!student || !account || account.code !== before?.code) throw refusal;
    if (code && account.code !== hashCode(id, code)) throw refusal;

    const isTheCode = account.code === hashCode(id, password);
    if (account.password ? account.password.hash !== hashed.hash : !code && !isTheCode) throw refusal;
    if (!account.password && !code) {
      throw new Refusal('needs-password', phrase('sign-in.needs-password'));
    }
    if (isTheCode) throw new Refusal('weak-password', phrase('sign-in.not-the-code'));
    const token = newToken(id, isEncrypted);
    const tokens = [...account.tokens, hashToken(token)].slice(-MAX_TOKENS);
    const since = account.password ? (account.since ?? files.timeOf(id)) : Date.now();
    files.write(id, { code: account.code, password: hashed, tokens, since });
    return { student, token };
  }

  return {
    /**
     * With a code, `password` is the one that the student chooses, and sending both again signs in again.
     * An id that is not on the roster gets the very answers that a wrong password or code gets.
     */
    async signIn(credentials: Credentials, address: string, isEncrypted: boolean) {
      const id = idFrom(credentials.id);
      if (credentials.code && [...credentials.password].length < SHORTEST_PASSWORD) {
        throw new Refusal('weak-password', phrase('sign-in.too-short', { least: SHORTEST_PASSWORD }));
      }
      return inLine(address, async () => {
        const forgive = guess(id, find(id)?.account.code, address);
        try {
          const session = await attempt(id, credentials, isEncrypted);
          forgive();
          return session;
        } catch (error) {
          if (!(error instanceof Refusal && error.code.startsWith('wrong-'))) forgive();
          throw error;
        }
      });
    },

    /** Gives a token with no password, as only a sample class may. */
    admit(id: string): string {
      if (!roster().some((student) => student.id === id)) throw wrong('password');
      const token = newToken(id, false);
      const { tokens, ...account } = read(id) ?? { code: hashCode(id, newCode()), tokens: [] };
      files.write(id, { ...account, tokens: [...tokens, hashToken(token)].slice(-MAX_TOKENS) });
      return token;
    },

    whose(token: string): Student | undefined {
      const found = ended.has(token) ? undefined : find(ownerOf(token));
      return found?.account.tokens.includes(hashToken(token)) ? found.student : undefined;
    },

    signOut(token: string): void {
      const { student, account } = find(ownerOf(token)) ?? {};
      if (!student || !account?.tokens.includes(hashToken(token))) return;
      ended.add(token);
      files.write(student.id, { ...account, tokens: account.tokens.filter((t) => t !== hashToken(token)) });
      ended.delete(token);
    },
  };
}

export type Accounts = ReturnType<typeof createAccounts>;
