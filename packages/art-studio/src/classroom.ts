import { toTarball, writePackage } from '@manyhands/art-import';
import { Problem } from './studio.ts';
import { isWord } from './words/index.ts';
import { packageName, signed, type Work } from './work.ts';

export interface Me {
  name: string;
  scope: string;
}

export interface Listing {
  name: string;
  version: string;
  kind: string;
  topic?: string;
  description: string;
  authors: string[];
}

export interface Classroom {
  readonly api: URL;
  readonly name: string;
  readonly maxBytes: number;
  readonly me?: Me;
}

const MOST_VERSIONS_TRIED = 5;

export async function ask<Answer>(api: URL, path: string, body?: BodyInit): Promise<Answer> {
  const type = typeof body === 'string' ? 'application/json' : 'application/gzip';
  const init = body ? { method: 'POST', body, headers: { 'content-type': type } } : {};
  const response = await fetch(new URL(path, api), init).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (!response || !answer) throw new Problem('no-server');
  if (response.ok) return answer;
  const key = `server ${answer.code}`;
  throw new Problem(isWord(key) ? key : 'server refused', { message: String(answer.message) });
}

export async function findClassroom(api: URL): Promise<Classroom> {
  const { name, maxBytes } = await ask<Classroom>(api, 'class');
  return { api, name, maxBytes, me: await ask<Me>(api, 'me').catch(() => undefined) };
}

/** Classmates' tutorials that were followed in this browser, as versions by name. */
export function followedHere(): Record<string, string> {
  try {
    const { format, tutorials } = JSON.parse(localStorage.getItem('manyhands:followed') ?? '{}');
    const all: { package: string; version: string; topic: string }[] = format === 1 ? tutorials : [];
    const byTopic = new Map(
      all.filter((one) => /^@(?!manyhands\/)/.test(one.package)).map((one) => [one.topic, one]),
    );
    return Object.fromEntries([...byTopic.values()].map((one) => [one.package, String(one.version)]));
  } catch {
    // A browser may refuse a page its storage.
    return {};
  }
}

function after(version: string): string {
  const [major = 1, minor = 0] = version.split('.').map((part) => Number.parseInt(part, 10) || 0);
  return `${major}.${minor + 1}.0`;
}

export function nextVersion(listings: readonly Listing[], name: string): string {
  const latest = listings.find((listing) => listing.name === name);
  return latest ? after(latest.version) : '1.0.0';
}

/** Publishes under the next free version, and gives the server's receipt. */
export async function publish({ api, maxBytes }: Classroom, me: Me, work: Work) {
  const name = packageName(work, me.scope);
  const draft = signed(work, work.artist.trim() || me.name);
  const listings = await ask<Listing[]>(api, 'packages');
  if (listings.some((listing) => listing.name === name && listing.kind !== 'art'))
    throw new Problem('name-taken', { name });
  for (let version = nextVersion(listings, name), tries = 1; ; version = after(version), tries++) {
    const tarball = toTarball(writePackage(draft, { name, version, tutorials: work.tutorials }));
    if (tarball.length > maxBytes) throw new Problem('server too-big');
    try {
      return await ask<{ name: string; version: string; message: string }>(
        api,
        'publish',
        tarball as BodyInit,
      );
    } catch (error) {
      // A partner may have published a moment ago.
      if ((error as Error).message !== 'server version-taken' || tries === MOST_VERSIONS_TRIED) throw error;
    }
  }
}
