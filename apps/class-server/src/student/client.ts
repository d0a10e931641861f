import { setTimeout as sleep } from 'node:timers/promises';
import type { Verdict } from '@manyhands/checker';
import { InputError } from '@manyhands/languages';
import type { PackedGame } from '@manyhands/packed-games';
import type { Credentials } from '../accounts/accounts.ts';
import type { Standings } from '../jobs/score.ts';
import { phrase } from '../phrase.ts';
import type { Accepted } from '../shelf/intake.ts';
import type { Withdrawn } from '../shelf/withdraw.ts';
import { type ClassRequest, fetchClass } from './fetch.ts';
import { classUrl } from './meet.ts';

export interface Me {
  id: string;
  name: string;
  team: string;
  /** Without the `@`. */
  scope: string;
  email: string;
  /** All that the roster gives, in lower case. */
  emails: string[];
  /** The names of everyone in the team. */
  members: string[];
}

export interface ClassInfo {
  name: string;
  /** Those of the class and the kit, without the `@`. */
  scopes: string[];
  maxBytes: number;
}

const ANSWER_MS = 30_000;
/** For the first question of a command, so that a server that is out of reach is soon known to be. */
const GREETING_MS = 3500;
const UPLOAD_MS = 5 * 60_000;
const SCORING_MS = 20_000;
const CHECKING_MS = 60_000;
const ASK_EVERY_MS = 500;

/**
 * `address` is as a student types or pastes it: with or without `https://`, or with a page's path after it.
 * The server answers in `language`. It must show the certificate `pem`, which by default is the one pinned for it.
 * With `null`, an authority must vouch for it.
 */
export function connect(address: string, token?: string, language = 'en', pem?: string | null) {
  const url = classUrl(address);

  const notAClass = () => new InputError(phrase('client.not-a-class', { url }));

  /** A refusal has the server's `code`. */
  async function ask<T>(path: string, init: ClassRequest = {}, ms = ANSWER_MS): Promise<T> {
    const headers = { 'accept-language': language, ...(token && { authorization: `Bearer ${token}` }) };
    const response = await fetchClass(
      url + path,
      { ...init, headers, signal: AbortSignal.timeout(ms) },
      pem,
    ).catch((error) => {
      throw error instanceof InputError ? error : new InputError(phrase('client.no-answer', { url }));
    });
    const body = (await response.json().catch(() => undefined)) as
      | (T & { code?: string; message?: string })
      | undefined;
    if (response.ok && body) return body;
    if (!body?.code || !body.message) throw notAClass();
    throw Object.assign(new InputError(body.message), { code: body.code });
  }

  return {
    url,
    /** All that is told without a sign-in. */
    async title(): Promise<string> {
      const { name } = await ask<{ name?: unknown }>('api/class', {}, GREETING_MS);
      if (typeof name === 'string') return name;
      throw notAClass();
    },
    async describe(): Promise<ClassInfo> {
      const info = await ask<ClassInfo>('api/class');
      if (Array.isArray(info.scopes)) return info;
      throw token ? notAClass() : new InputError(phrase('client.signed-out'));
    },
    me: () => ask<Me>('api/me', {}, GREETING_MS),
    /** Gives a token for npm. */
    async signIn({ id, password, code }: Credentials): Promise<string> {
      const body = JSON.stringify({ name: id, password, code });
      const path = `-/user/org.couchdb.user:${encodeURIComponent(id.replaceAll('/', ''))}`;
      return (await ask<{ token: string }>(path, { method: 'PUT', body })).token;
    },
    signOut: async () => void (await ask('api/sign-out', { method: 'POST' }, GREETING_MS)),
    publish: (tarball: Buffer) =>
      ask<Accepted>('api/publish', { method: 'POST', body: new Uint8Array(tarball) }, UPLOAD_MS),
    /** It waits for the class to be scored. */
    withdraw: (name: string) =>
      ask<Withdrawn>('api/withdraw', { method: 'POST', body: JSON.stringify({ name }) }, UPLOAD_MS),
    game: (key: string) => ask<PackedGame>(`api/games/${key.split('/').map(encodeURIComponent).join('/')}`),
    offeredHashes: () => ask<Record<string, string>>('api/hashes', {}, UPLOAD_MS),
    /** Of the teacher's tests, once the server has run them. Nothing if that takes too long, or a later version is there. */
    async verdicts(name: string, version: string): Promise<Verdict[] | undefined> {
      for (const end = Date.now() + CHECKING_MS; Date.now() < end; await sleep(ASK_EVERY_MS)) {
        const told = await ask<{ version: string; isWaiting: boolean; verdicts: Verdict[] }>(
          `api/verdicts/${name}`,
        );
        if (told.version !== version) break;
        if (!told.isWaiting) return told.verdicts;
      }
      return undefined;
    },
    /** About the team's work, once all that it has published is scored. Nothing if that takes too long. */
    async findings(): Promise<Standings['findings'] | undefined> {
      for (const end = Date.now() + SCORING_MS; Date.now() < end; await sleep(ASK_EVERY_MS)) {
        const { upToDate, findings } = await ask<Pick<Standings, 'findings'> & { upToDate: boolean }>(
          'api/findings',
        );
        if (upToDate) return findings;
      }
      return undefined;
    },
  };
}
