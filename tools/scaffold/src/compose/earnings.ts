import { isKit } from '@manyhands/package-format';
import { type Gallery, type Listing, partsOf } from './gallery.ts';
import { CLASSIC_GAME, KIT_GAMES } from './kit-game.ts';

/** What one use gives, before the share for pairs. */
export interface Earning {
  listing: Listing;
  author: number;
  user: number;
  /** Why it gives nothing. */
  why?:
    | 'kit'
    | 'own-team'
    | 'same-level'
    | 'extra-tutorial'
    | 'counted-once'
    | 'used-already'
    | 'unlisted-topic'
    | 'no-slots';
  /** The choice that counts in its place; for `used-already`, the team's package that has the use. */
  instead?: string;
  /** When the team has more uses of its level than count in full. */
  scaled?: { count: number; most: number };
  /** Its author earns nothing through it until the teacher rules. */
  isHeld?: boolean;
  /** The student has edited a package of this use, so the numbers are those of an edited one. */
  isEdited?: boolean;
}

export interface Choosing {
  /** The app's name. The uses of its earlier versions are replaced by the choices. */
  app?: string;
  /** The kind of the package that uses them, if it is not an app. */
  kind?: string;
  /** More may be picked, so an app with no game yet is not given the usual one. */
  isPartial?: boolean;
  /** The names of the packages that the student has edited. */
  edited?: readonly string[];
}

export const gamesOf = ({ provides }: Listing): string[] =>
  provides.flatMap(({ role, game }) =>
    role === 'engine' ? CLASSIC_GAME.id : role === 'bot' ? [] : (game ?? []),
  );

/** A slot's name starts with its game's. Only of the kit's games is it known that they ask for no others. */
function hasNothingFor(listing: Listing, games: string[]): boolean {
  const packs = partsOf(listing, 'art').map(({ pack }) => pack);
  if (packs.length === 0 || packs.includes(undefined) || games.length === 0) return false;
  const slots = packs.flatMap((pack) =>
    Object.keys({ ...pack?.pictures, ...pack?.sounds, ...pack?.effects }),
  );
  return games.every(
    (game) =>
      KIT_GAMES.some(({ id }) => id === game) && !slots.some((slot) => slot.split(/[./]/)[0] === game),
  );
}

const inCents = (points: number) => Math.round(points * 100) / 100;

/** The course's rules for uses, applied to the choices for one app of `team`. */
export function earningsOf(
  chosen: readonly Listing[],
  team: string,
  gallery?: Gallery,
  { app, kind: usersKind = 'app', isPartial, edited = [] }: Choosing = {},
): Earning[] {
  const levelOf = (kind: string) => gallery?.levels.find(({ kinds }) => kinds.includes(kind));
  const topicOf = ({ kind, topic }: Listing) => (kind === 'tutorial' ? (topic ?? '') : undefined);
  const picked = chosen.flatMap(gamesOf);
  const games = picked.length > 0 || isPartial ? picked : [CLASSIC_GAME.id];
  const earlier = (gallery?.uses ?? []).flatMap(({ user, used }) => {
    const listing = user !== app && gallery?.packages.find(({ name }) => name === used);
    return listing ? { user, listing } : [];
  });
  const isAllowed = (rule: string, name?: string) =>
    gallery?.verdicts?.findLast((verdict) => verdict.rule === rule && verdict.package === name)?.action ===
    'dismiss';
  const counted: Listing[] = [];
  const isSameUse = (a: Listing, b: Listing) =>
    a.team === b.team && levelOf(a.kind) === levelOf(b.kind) && topicOf(a) === topicOf(b);

  function whyNot(listing: Listing): Pick<Earning, 'why' | 'instead'> | undefined {
    const [level, topic] = [levelOf(listing.kind), topicOf(listing)];
    if (isKit(listing.name)) return { why: 'kit' };
    if (listing.team === team) return { why: 'own-team' };
    if (topic !== undefined) {
      if (gallery?.topics?.includes(topic) === false && !isAllowed('unlisted-topic', listing.name))
        return { why: 'unlisted-topic' };
      const rivals = [...counted, ...earlier.map((use) => use.listing)];
      const instead = rivals.find(
        (other) => topic && topicOf(other) === topic && other.name < listing.name,
      )?.name;
      if (instead) return { why: 'extra-tutorial', instead };
      // One that comes first by name takes the place of the other, and the team gains nothing.
      const user = earlier.find((use) => topicOf(use.listing) === topic)?.user;
      return user ? { why: 'used-already', instead: user } : undefined;
    }
    if (!level || level.rank >= (levelOf(usersKind)?.rank ?? Infinity)) return { why: 'same-level' };
    if (hasNothingFor(listing, games)) return { why: 'no-slots' };
    const user = earlier.find((use) => isSameUse(use.listing, listing))?.user;
    if (user) return { why: 'used-already', instead: user };
    const twin = counted.find((other) => isSameUse(other, listing));
    return twin && { why: 'counted-once', instead: twin.name };
  }

  // Of several, scoring counts the first by name.
  const reasons = new Map<Listing, ReturnType<typeof whyNot>>();
  for (const listing of chosen.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
    reasons.set(listing, whyNot(listing));
    if (!reasons.get(listing)) counted.push(listing);
  }

  const all = [...counted, ...earlier.map(({ listing }) => listing)].filter(
    ({ kind }) => kind !== 'tutorial',
  );
  return chosen.map((listing): Earning => {
    const reason = reasons.get(listing);
    if (reason || !gallery) return { listing, author: 0, user: 0, ...reason };
    const count = new Set(
      all.filter(({ kind }) => levelOf(kind) === levelOf(listing.kind)).map((other) => other.team),
    ).size;
    const { usesPerLevel: most = Infinity, points, held = [] } = gallery;
    const share = listing.kind === 'tutorial' || isAllowed('many-uses', app) ? 1 : Math.min(1, most / count);
    // An author earns if any of their packages in the use is not held.
    const isHeld = chosen
      .filter((other) => isSameUse(other, listing))
      .every(({ name }) => held.includes(name));
    const isEdited = chosen.some((other) => isSameUse(other, listing) && edited.includes(other.name));
    const { author, user } = isEdited ? (points.edited ?? { user: 0, author: 1 }) : points.unmodified;
    return {
      listing,
      author: isHeld ? 0 : inCents(author * share),
      user: inCents(user * share),
      ...(isEdited && { isEdited }),
      ...(share < 1 && { scaled: { count, most } }),
      ...(isHeld && { isHeld }),
    };
  });
}
