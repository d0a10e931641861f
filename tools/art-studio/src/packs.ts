// Starting, opening and downloading whole packs.

import { type OpenedPackage, piecesOf, toTarball, writePackage } from '@manyhands/art-import';
import type { Text } from '@manyhands/core';
import { saveFile } from '@manyhands/page-kit';
import { refreshOwn } from './account.ts';
import { fetchPack, followedHere, type OwnVersion, versionsOf } from './classroom.ts';
import { isEmpty, withOpen } from './desk.ts';
import { packageName, typedScope, withoutScope, withScope } from './names.ts';
import { isProblem, Problem } from './problem.ts';
import { fetchLatest, planOf } from './publishing.ts';
import type { Studio } from './studio.ts';
import { highestOf, isAbove, printOfPack, versionFor } from './versions.ts';
import type { Word } from './words.ts';
import { newWork, originsFrom, signed, slidersOf, type Work } from './work.ts';

/** The open pack's package name. One that is made from its title is never that of another pack. */
export function nameOf({ work, desk, ledger, own, classroom }: Studio): string {
  const scope = classroom?.me.scope ?? typedScope(work);
  const here = desk.others.filter(({ name }) => name).map((other) => packageName(other, scope, []));
  return packageName(work, scope, [...here, ...Object.keys(ledger), ...own.map(({ name }) => name)]);
}

const keptLine = (studio: Studio): Text[] => (isEmpty(studio.work) ? [] : [{ key: 'last-kept' }]);

export const startPack = (studio: Studio) =>
  studio.attempt(async () => {
    const lines = [{ key: 'emptied' }, ...keptLine(studio)];
    // Without accounts, the next pack may be the next student's.
    const artist = studio.classroom ? studio.work.artist : '';
    studio.setDesk(withOpen(studio.desk, { ...newWork(), artist }));
    return lines;
  });

export const switchTo = (studio: Studio, work: Work) =>
  studio.attempt(async () => {
    studio.setDesk(withOpen(studio.desk, studio.desk.others.find(({ id }) => id === work.id) ?? studio.work));
    return [];
  });

export function openPack(studio: Studio, opened: OpenedPackage, file: string, more?: Partial<Work>): Text[] {
  const { name, version, tutorials, sliders, drafts } = opened;
  const draft = drafts[0] ?? newWork();
  const [, scope = ''] = /^@([^/]*)\//.exec(name) ?? [];
  const artist = studio.work.artist || (studio.classroom ? '' : (piecesOf(draft)[0]?.art.author ?? ''));
  const work = {
    ...newWork(),
    ...draft,
    name: withoutScope(name),
    scope,
    tutorials,
    artist,
    origins: originsFrom(sliders),
    ...more,
  };
  const lines = [{ key: 'opened', params: { file } }, ...keptLine(studio)];
  studio.setDesk(withOpen(studio.desk, work));

  const known = studio.ledger[name];
  const top = highestOf([version, ...versionsOf(studio.own, name).map((one) => one.version)]) ?? version;
  const print = top === version ? printOfPack(draft, tutorials) : '';
  if (!known || isAbove(top, known.version)) studio.record({}, { [name]: { version: top, print } });
  return lines;
}

export const reopen = (studio: Studio, api: URL, name: string, published: OwnVersion) =>
  studio.attempt(async () => {
    const label = `${name} ${published.version}`;
    return openPack(studio, await fetchPack(api, name, published), label, { base: label });
  });

function askFor(field: string, why: Word): Problem {
  document.getElementById(field)?.focus();
  return new Problem(why);
}

export const download = (studio: Studio) =>
  studio.attempt(async () => {
    // A download is what an artist falls back on when the server is away.
    if (studio.api)
      await refreshOwn(studio, studio.api).catch((error) => {
        if (isProblem(error, 'server signed-out')) throw error;
      });
    const { work } = studio;
    const me = studio.classroom?.me;
    const artist = work.artist.trim() || me?.name || '';
    const scope = me?.scope ?? typedScope(work);
    const pieces = piecesOf(work);
    if (!artist && pieces.some(({ art }) => !art.author.trim())) throw askFor('artist', 'no-artist');
    if (!scope && pieces.length > 0) throw askFor('class-id', work.scope.trim() ? 'bad-id' : 'no-id');

    const short = withoutScope(nameOf(studio));
    const name = withScope(scope, short);
    const [draft, tutorials] = [signed(work, artist), work.tutorials ?? followedHere(studio.account?.locker)];
    const [print, given] = [printOfPack(draft, tutorials), studio.ledger[name]];
    const published = versionsOf(studio.own, name).map(({ version }) => version);
    const isTheirs = work.base === `${name} ${given?.version}`;
    const version = versionFor(print, given, published, isTheirs, me || given ? 'small' : 'large');
    const tarball = toTarball(writePackage(draft, { name, version, tutorials, sliders: slidersOf(work) }));
    studio.record({ name: short }, version === given?.version ? {} : { [name]: { version, print } });

    const file = `${scope}-${short}-${version}.tgz`;
    saveFile(file, tarball, 'application/gzip');
    return [{ key: 'downloaded', params: { file } }, ...(await whatItLacks(studio, name))];
  });

/** A download that is handed in replaces the class's version, which may hold more. */
async function whatItLacks(studio: Studio, name: string): Promise<Text[]> {
  const { api, classroom, own } = studio;
  const latest = api && (await fetchLatest(api, own, name).catch(() => undefined));
  if (!latest || !classroom) return [];
  const { dropped, replaced } = planOf(studio, classroom, name, {}, latest);
  const pieces = [...dropped, ...replaced].map((place) => studio.fullName(place)).join(', ');
  return pieces ? [{ key: 'download-lacks', params: { version: latest.version, pieces } }] : [];
}
