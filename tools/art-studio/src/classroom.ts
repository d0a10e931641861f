// What the studio asks of a class server.

import { fromTarball, openPackage } from '@manyhands/art-import';
import { type Shelf, shelfOf } from '@manyhands/page-kit/account';
import { Problem } from './problem.ts';
import { isWord } from './words.ts';

export interface Me {
  id: string;
  name: string;
  scope: string;
}

export interface Listing {
  name: string;
  version: string;
  kind: string;
  topic?: string;
  authors: string[];
}

export interface OwnVersion {
  version: string;
  time?: string;
  tarball: string;
  withdrawn: boolean;
}

/** One of the team's packages, of any kind, with its oldest version first. */
export interface OwnPackage {
  name: string;
  kind: string;
  versions: OwnVersion[];
}

export interface Classroom {
  readonly name: string;
  readonly maxBytes: number;
  readonly scopes: readonly string[];
  readonly me: Me;
}

/** For a question whose answer is short. Sending or fetching a pack may take any time. */
const PATIENCE_MS = 15_000;

async function request(url: URL, init: RequestInit): Promise<Response> {
  const headers = { ...init.headers, 'accept-language': document.documentElement.lang };
  const response = await fetch(url, { ...init, headers }).catch(() => undefined);
  if (response?.ok) return response;
  const answer = await response?.json().catch(() => undefined);
  if (!answer) throw new Problem('no-server');
  const key = `server ${answer.code}`;
  throw new Problem(isWord(key) ? key : 'server refused', { message: String(answer.message) });
}

const cutShort = () => Promise.reject(new Problem('no-server'));

export async function ask<Answer>(api: URL, path: string, body?: BodyInit): Promise<Answer> {
  const type = typeof body === 'string' ? 'application/json' : 'application/gzip';
  const init = body
    ? { method: 'POST', body, headers: { 'content-type': type } }
    : { signal: AbortSignal.timeout(PATIENCE_MS) };
  return (await request(new URL(path, api), init)).json().catch(cutShort);
}

export async function fetchPack(api: URL, name: string, { version, tarball }: OwnVersion) {
  const bytes = new Uint8Array(
    await (await request(new URL(tarball, api), {})).arrayBuffer().catch(cutShort),
  );
  const file = `${name} ${version}`;
  return openPackage(await fromTarball({ name: file, bytes }), file);
}

export const versionsOf = (own: readonly OwnPackage[], name: string): OwnVersion[] =>
  own.find((one) => one.name === name)?.versions ?? [];

/** Classmates' tutorials that this student followed, as versions by name. */
export function followedHere(shelf: Shelf = shelfOf()): Record<string, string> {
  try {
    const { format, tutorials } = JSON.parse(shelf.get('manyhands:followed') ?? '{}');
    const all: { package: string; version: string; topic: string }[] = format === 1 ? tutorials : [];
    const byTopic = new Map(
      all.filter((one) => /^@(?!manyhands\/)/.test(one.package)).map((one) => [one.topic, one]),
    );
    return Object.fromEntries([...byTopic.values()].map((one) => [one.package, String(one.version)]));
  } catch {
    // What is stored may be damaged.
    return {};
  }
}
