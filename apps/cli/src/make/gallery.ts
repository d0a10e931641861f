import { setTimeout as sleep } from 'node:timers/promises';
import { fetchClass, savedToken } from '@manyhands/class-server/student';
import { InputError } from '@manyhands/languages';
import { isKit } from '@manyhands/package-format';
import type { Earning, Gallery } from '@manyhands/scaffold';
import { readAccount } from '../account.ts';
import { phrase, say } from '../language.ts';
import { isServerOutOfReach, type Known } from '../points/known.ts';
import type { Words } from '../points/words.ts';
import { plain } from './terminal.ts';

const ANSWER_MS = 30_000;
const CHECK_TRIES = 60;

async function ask<T>(url: string, path: string): Promise<T> {
  const token = savedToken(url);
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  try {
    const response = await fetchClass(url + path, {
      headers,
      signal: AbortSignal.timeout(ANSWER_MS),
    });
    if (response.ok) return (await response.json()) as T;
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  throw new InputError(phrase('compose.no-gallery', { url }));
}

/** What a package exports is known once the server has checked it, so this waits for those that are `wanted`. */
async function readGallery(url: string, wanted: string[]): Promise<Gallery> {
  const course = await ask<Omit<Gallery, 'packages'>>(url, 'api/class');
  const names = wanted.map((name) => name.toLowerCase().replace(/^@?/, '@'));
  for (let tries = 0; ; tries++) {
    const packages = await ask<Gallery['packages']>(url, 'api/packages');
    const unchecked = packages.find(({ name, check }) => !check && names.includes(name) && !isKit(name));
    if (!unchecked || tries === CHECK_TRIES) return { ...course, packages };
    if (tries === 0) console.error(say('compose.waiting', { name: unchecked.name }));
    await sleep(1000);
  }
}

/** From the class file, or else from the server. Nothing if there is no class. */
export async function galleryFor(known: Known | undefined, wanted: string[]): Promise<Gallery | undefined> {
  const ofTeam = { ...known?.course, uses: known?.uses, held: known?.held, verdicts: known?.verdicts };
  if (known?.file)
    return { ...known.course, ...ofTeam, packages: known.file.packages.map((one) => ({ ...one, users: 0 })) };
  const account = readAccount();
  if (account && !known?.isFresh && isServerOutOfReach()) throw new InputError(phrase('away.no-gallery'));
  return account && { ...(await readGallery(account.url, wanted)), ...ofTeam };
}

export function inWords(
  { listing, author, user, why, instead = '', scaled, isHeld, isEdited }: Earning,
  { say }: Words,
): string {
  const authors = listing.authors.join(say('gives.and')) || listing.team;
  let gives = why ? say(`why.${why}`, { instead }) : say('gives', { author, authors, user });
  if (isEdited) gives = say('gives.edited', { gives });
  if (scaled) gives = say('gives.scaled', { gives, ...scaled });
  if (isHeld) gives = say('gives.held', { gives });
  return plain(listing.check?.ok === false ? say('gives.failing', { gives }) : gives);
}
