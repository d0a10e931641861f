import { isKind, isKit, rolesOf } from '@manyhands/package-format';
import { readManifest } from '@manyhands/package-format/node';
import { earningsOf, type Gallery, type Listing, ownKindsOf, readApp } from '@manyhands/scaffold';
import type { Gain, Offer, Shop } from '../offer.ts';
import { type App, pickFor } from './picks.ts';

const makesGames = ({ levels }: Gallery) =>
  levels.flatMap(({ kinds }) => kinds.flatMap(rolesOf)).some((role) => role !== 'art' && role !== 'tutorial');

export function wayOf({ kind }: Listing, own: string | undefined, gallery: Gallery): Offer['way'] {
  if (kind === 'app') return undefined;
  if (kind === 'tutorial' || (kind === 'game' && own === 'art')) return 'list';
  if (own !== 'app') return 'import';
  if (!isKind(kind)) return ownKindsOf(gallery).includes(kind) ? 'classmates' : 'import';
  return makesGames(gallery) ? 'pick' : kind === 'art' ? 'classmates' : 'import';
}

/** A config that cannot be read just now is told of when something is added, and does not stop the browsing. */
function appIn(folder: string, gallery: Gallery): App | undefined {
  try {
    return readApp(folder, gallery);
  } catch {
    return undefined;
  }
}

/** What each of the gallery's packages would be to the project in a folder. Of the kit's, an app is offered the games. */
export function offersIn(folder: string, { gallery, team, listed }: Shop): Offer[] {
  const { name: own, manyhands: { kind = '' } = {} } = readManifest(folder);
  const app = appIn(folder, gallery);
  const picked = Object.values(app?.choice ?? {}).flat();
  const present = [
    ...gallery.packages.filter(({ name }) => listed.some((one) => one.name === name)),
    ...picked.filter(({ name }) => isKit(name)),
  ];
  const edited = listed.filter(({ isEdited }) => isEdited).map(({ name }) => name);
  const used = gallery.packages.filter(({ name }) => gallery.uses?.some((use) => use.used === name));
  const rules = { ...gallery, packages: used };

  function gainOf(listing: Listing, replaces: readonly string[], edits: string[]): Gain {
    if (kind === 'art' && listing.kind === 'game') return { author: 0, user: 0, why: 'target' };
    const others = present.filter(({ name }) => name !== listing.name && !replaces.includes(name));
    const choosing = { app: own, kind, edited: edits, isPartial: !app?.script };
    const [its, ...rest] = earningsOf([listing, ...others], team, rules, choosing);
    // The first by name counts, but a newcomer that only pushes another out gains the team nothing.
    const pushed = !present.includes(listing) && rest.find(({ instead }) => instead === listing.name);
    const why = listing.kind === 'tutorial' ? 'same-topic' : 'counted-once';
    const { listing: _, ...gain } = its as NonNullable<typeof its>;
    return pushed ? { author: 0, user: 0, why, instead: pushed.listing.name } : gain;
  }

  function offerOf(listing: Listing): Offer {
    const { name } = listing;
    const way = wayOf(listing, kind, gallery);
    const isIn = present.some((one) => one.name === name);
    const pick = way === 'pick' && app && !isIn ? pickFor(app, listing) : undefined;
    const replaces =
      typeof pick === 'object'
        ? (app?.choice[pick.slot] ?? []).filter((one) => !pick.picks.includes(one)).map((one) => one.name)
        : [];
    const unedited = edited.filter((other) => other !== name);
    return {
      ...{ name, way, isIn, replaces },
      unfit: !way ? 'app' : typeof pick === 'string' ? pick : undefined,
      gain: gainOf(listing, replaces, edited),
      stakes: isIn ? [gainOf(listing, [], unedited), gainOf(listing, [], [...edited, name])] : undefined,
    };
  }

  // An app always has a game, so the kit's can be removed only beside another.
  const [only, ...more] = app?.choice.games ?? [];
  const isOffered = (listing: Listing) =>
    !isKit(listing.name) ||
    (listing.kind === 'game' &&
      app?.start !== 'canvas' &&
      wayOf(listing, kind, gallery) === 'pick' &&
      (listing.name !== only?.name || more.length > 0));
  return gallery.packages.filter((listing) => listing.name !== own && isOffered(listing)).map(offerOf);
}
