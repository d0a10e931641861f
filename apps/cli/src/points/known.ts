// What this computer knows of the class: fresh if the server answers, and otherwise as it last was, or as a
// class file has it.

import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type ClassFile, fetchClass, type Outlook, savedToken } from '@manyhands/class-server/student';
import { writeWhole } from '@manyhands/files';
import { InputError } from '@manyhands/languages';
import type { Download } from '@manyhands/scaffold';
import { type Account, readAccount } from '../account.ts';
import { aboutClassFile, classFile, isFileNamed, withClassFile } from '../away/class-file.ts';
import { memoryFolder } from '../home.ts';
import { followClass, language, say, tell } from '../language.ts';
import { tellOfClassKit } from '../version.ts';
import type { Known } from './types.ts';

export type { Known };

/** By the server's clock, which is the one that counts. */
export const classTime = ({ now, askedAt }: Known): number => now + Math.max(0, Date.now() - askedAt);

/** Nobody should wait long for a server that they may not need. */
const ANSWER_MS = 3500;
const DOWNLOAD_MS = 30_000;

let isOutOfReach = false;
let fileInUse: ClassFile | undefined;
let isTold = false;
/** Why a server that did answer was sent nothing, or sent the student on. */
let refusal: InputError | undefined;

export const isServerOutOfReach = (): boolean => isOutOfReach;

async function get({ url }: Account, path: string): Promise<Buffer | undefined> {
  if (isOutOfReach || isFileNamed()) return undefined;
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), ANSWER_MS);
  try {
    const headers = { authorization: `Bearer ${savedToken(url) ?? ''}` };
    const signal = AbortSignal.any([patience.signal, AbortSignal.timeout(DOWNLOAD_MS)]);
    const response = await fetchClass(url + path, { headers, signal });
    clearTimeout(timer);
    const body = Buffer.from(await response.arrayBuffer());
    return response.ok ? body : undefined;
  } catch (error) {
    clearTimeout(timer);
    if (error instanceof InputError) refusal = error;
    else isOutOfReach = true;
    return undefined;
  }
}

/** A spoilt account file is for `login` and `publish` to tell of, and must not stop a check or a build. */
function account(): Account | undefined {
  try {
    return readAccount();
  } catch {
    return undefined;
  }
}

export const download: Download = async (name, version) => {
  if (fileInUse) return fileInUse.tarball(name, version);
  const signedIn = account();
  const [, scope = '', short] = /^@([\w.-]+)\/([\w.-]+)$/.exec(name) ?? [];
  if (!signedIn?.scopes.includes(scope) || !short) return undefined;
  return get(signedIn, `${name}/-/${short}-${encodeURIComponent(version)}.tgz`);
};

/** Oldest first. */
export async function versionsOnServer(name: string): Promise<string[]> {
  const signedIn = account();
  const answer = signedIn && (await get(signedIn, name.replace('/', '%2f')));
  return Object.keys((parse(() => `${answer}`) as { versions?: object }).versions ?? {});
}

const outlookFile = () => join(memoryFolder(), 'outlook.json');
export const tarballOf = ({ name, version, integrity }: Outlook['releases'][number]): string =>
  join(memoryFolder(), `${hash('sha256', `${name} ${version} ${integrity}`)}.tgz`);

function parse(text: () => string): Partial<Known> & { format?: number } {
  try {
    return { ...JSON.parse(text()) };
  } catch {
    return {};
  }
}

/** Nothing if the student is not signed in, or the server has never answered. */
function lastHeard(): Known | undefined {
  const [signedIn, saved] = [account(), parse(() => readFileSync(outlookFile(), 'utf8'))];
  const isTheirs = signedIn && saved.format === 1 && saved.url === signedIn.url && saved.id === signedIn.id;
  return isTheirs ? { ...(saved as Known), isFresh: false } : undefined;
}

/** With no waiting. */
export function lastKnown(): Known | undefined {
  const heard = lastHeard();
  fileInUse = classFile(heard);
  return fileInUse ? withClassFile(fileInUse, heard) : heard;
}

export async function askClass(): Promise<Known | undefined> {
  const fresh = await askServer();
  if (fresh) return fresh;
  const known = lastKnown();
  followClass(known?.course.language);
  if (isOutOfReach && !isTold) console.error(say('away.no-answer', { url: `${account()?.url}` }));
  if (refusal && !isTold) console.error(tell(refusal));
  if (known?.file && !isTold) console.error(aboutClassFile(known.file, language));
  isTold = true;
  return known;
}

async function askServer(): Promise<Known | undefined> {
  const signedIn = account();
  const answer = signedIn && (await get(signedIn, 'api/outlook'));
  const outlook = parse(() => `${answer}`);
  if (!signedIn || !outlook.course) return undefined;
  const known = {
    ...(outlook as Outlook),
    url: signedIn.url,
    id: signedIn.id,
    askedAt: Date.now(),
    isFresh: true,
  };
  followClass(known.course.language);
  tellOfClassKit(known.kit);
  mkdirSync(memoryFolder(), { recursive: true, mode: 0o700 });
  for (const release of known.releases.filter((one) => !existsSync(tarballOf(one)))) {
    const { name, version } = release;
    // Only the team's own copy has the git history.
    const isOwn = known.teams[name.slice(1).split('/')[0] ?? ''] === known.team;
    const bytes = await (isOwn
      ? get(signedIn, `api/mine/${name}/${encodeURIComponent(version)}.tgz`)
      : download(name, version));
    if (bytes) await writeWhole(tarballOf(release), bytes);
  }
  await writeWhole(outlookFile(), JSON.stringify({ format: 1, ...known }));
  const wanted = known.releases.map(tarballOf);
  for (const file of readdirSync(memoryFolder()).map((name) => join(memoryFolder(), name)))
    if (file.endsWith('.tgz') && !wanted.includes(file)) rmSync(file, { force: true });
  return known;
}
