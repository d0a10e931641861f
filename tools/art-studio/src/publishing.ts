import { ArtError, type Draft, piecesOf, toTarball, writePackage } from '@manyhands/art-import';
import { refreshOwn } from './account.ts';
import { ask, type Classroom, fetchPack, type OwnPackage, versionsOf } from './classroom.ts';
import { printOf } from './desk.ts';
import { withoutScope } from './names.ts';
import { isProblem, Problem } from './problem.ts';
import type { Studio } from './studio.ts';
import { printOfPack, versionFor } from './versions.ts';
import { keyOf, originsFrom, type Place, signed, slidersOf, type Work, withPiece } from './work.ts';

/** The version that classmates get now. It has no draft if the studio cannot open it. */
export interface Latest {
  readonly version: string;
  readonly draft?: Draft;
  readonly origins?: Work['origins'];
}

export interface Receipt {
  name: string;
  version: string;
  message: string;
}

const MOST_VERSIONS_TRIED = 5;

export function latestOf(own: readonly OwnPackage[], name: string) {
  const offered = versionsOf(own, name).filter(({ withdrawn }) => !withdrawn);
  return offered.filter(({ version }) => !version.includes('-')).at(-1) ?? offered.at(-1);
}

export async function fetchLatest(api: URL, own: readonly OwnPackage[], name: string) {
  const published = latestOf(own, name);
  if (!published) return undefined;
  const opened = await fetchPack(api, name, published).catch((error) => {
    if (!(error instanceof ArtError)) throw error;
    return undefined;
  });
  const draft = opened && opened.drafts.length === 1 ? opened.drafts[0] : undefined;
  return { version: published.version, draft, origins: originsFrom(opened?.sliders) } satisfies Latest;
}

/** What publishing the open pack would do. */
export function planOf(
  { work, ledger, own }: Studio,
  { me }: Classroom,
  name: string,
  tutorials: Work['tutorials'],
  latest?: Latest,
) {
  const draft = signed(work, work.artist.trim() || me.name);
  const print = printOfPack(draft, tutorials);
  const theirs = piecesOf(latest?.draft ?? {});
  const dropped: Place[] = theirs.filter(({ kind, slot }) => !draft[kind]?.[slot]);
  const changed: Place[] = theirs.filter(
    ({ kind, slot, art }) => draft[kind]?.[slot] && printOf(draft[kind][slot]) !== printOf(art),
  );
  const given = ledger[name];
  // The server gives the same receipt for the same bytes.
  const isRetry =
    !!given?.unanswered && latest?.version === given.version && dropped.length + changed.length === 0;
  const published = versionsOf(own, name).map(({ version }) => version);
  /** The class's version may hold work that this pack has never seen. */
  const isUnseen = !!latest && work.base !== `${name} ${latest.version}`;
  return {
    name,
    version: versionFor(print, given, published, isRetry),
    draft,
    print,
    tutorials,
    latest,
    dropped,
    replaced: isUnseen ? changed : [],
    isUnknown: !!latest && !latest.draft,
  };
}

export type Plan = ReturnType<typeof planOf>;

/** Copies pieces of the class's version into the open pack. */
export const withTheirs = (
  work: Work,
  { draft, origins }: Partial<Latest> = {},
  places: readonly Place[],
): Work =>
  places.reduce(
    (merged, place) =>
      withPiece(merged, place, draft?.[place.kind]?.[place.slot], origins?.[keyOf(place)], draft?.files),
    work,
  );

function tooHeavy(studio: Studio, draft: Draft, bytes: number, most: number): Problem {
  const [largest] = Object.entries(draft.files)
    .map(([file, { length }]) => ({
      length,
      place: piecesOf(draft).find(({ art }) => printOf(art).includes(file)),
    }))
    .filter(({ place }) => place)
    .sort((a, b) => b.length - a.length);
  const piece = largest?.place ? studio.fullName(largest.place) : '';
  return new Problem('too-heavy', { size: Math.ceil(bytes / 1e6), most: Math.floor(most / 1e6), piece });
}

/** Publishes what the artist was shown, unless a partner has published since then. */
export async function publish(studio: Studio, api: URL, classroom: Classroom, shown: Plan): Promise<Receipt> {
  const { name, tutorials } = shown;
  const { work } = studio;
  for (let tries = 1; ; tries++) {
    const own = await refreshOwn(studio, api);
    const isAsShown = latestOf(own, name)?.version === shown.latest?.version;
    const latest = isAsShown ? shown.latest : await fetchLatest(api, own, name);
    // The dialog can be closed, and another pack opened, while the class is asked.
    if (studio.work.id !== work.id) throw new Problem('failed');
    const { version, draft, print } = planOf(studio, classroom, name, tutorials, latest);
    if (!isAsShown && version !== latest?.version) throw new Problem('server version-taken');

    const tarball = toTarball(
      writePackage(draft, { name, version, tutorials, sliders: slidersOf(studio.work) }),
    );
    if (tarball.length > classroom.maxBytes)
      throw tooHeavy(studio, draft, tarball.length, classroom.maxBytes);
    // It is written down first, so that a retry sends the same name, number and bytes, even after a reload.
    const settled = { name: withoutScope(name), scope: classroom.me.scope, tutorials };
    studio.record(settled, { [name]: { version, print, unanswered: true } });
    await studio.saved;
    try {
      const receipt = await ask<Receipt>(api, 'publish', tarball as BodyInit);
      studio.record({ base: `${name} ${version}` }, { [name]: { version, print } }, work);
      return receipt;
    } catch (error) {
      if (!isProblem(error, 'server version-taken')) throw error;
      // The number stays used if the teacher removed that version.
      studio.record({}, { [name]: { version, print: '' } });
      if (tries === MOST_VERSIONS_TRIED) throw error;
    }
  }
}
