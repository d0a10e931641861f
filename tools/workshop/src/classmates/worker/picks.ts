// How one press becomes the picks that `manyhands compose` is given.
import { isKit, type Role, rolesOf } from '@manyhands/package-format';
import { CLASSIC_GAME, fitsStart, type Listing, type readApp, type Slot } from '@manyhands/scaffold';
import type { Offer } from '../offer.ts';

export type App = NonNullable<ReturnType<typeof readApp>>;

const SLOTS: [Slot, Role[]][] = [
  ['games', ['engine', 'game']],
  ['presenters', ['presenter']],
  ['renderer', ['renderer']],
  ['art', ['art']],
  ['bots', ['bot']],
];

function slotOf({ kind, provides }: Listing): Slot | undefined {
  const has = (role: Role) => rolesOf(kind).includes(role) && provides.some((part) => part.role === role);
  return SLOTS.find(([, roles]) => roles.some(has))?.[0];
}

/** A bot that plays any game has none. */
const idsIn = (slot: Slot, { provides }: Listing) =>
  provides
    .filter(({ role }) => SLOTS.some(([name, roles]) => name === slot && roles.includes(role)))
    .map(({ role, game }) => (role === 'engine' ? CLASSIC_GAME.id : game));

const clash = (slot: Slot, a: Listing, b: Listing) =>
  idsIn(slot, a).some((id) => idsIn(slot, b).includes(id));

/** The kit's game that an app starts with gives way to a classmate's, unless something was built on it. */
function isPlaceholder({ start, choice: { games, bots, presenters, art } }: App, listing: Listing): boolean {
  const isBuiltOn = start === 'presenter' || bots.length + presenters.length + art.length > 0;
  return !isBuiltOn && !isKit(listing.name) && games.length === 1 && games[0]?.name === CLASSIC_GAME.name;
}

/** What its slot holds once a package is added, or why it cannot be. */
export function pickFor(app: App, listing: Listing): { slot: Slot; picks: Listing[] } | Offer['unfit'] {
  const slot = slotOf(listing);
  if (!slot) return listing.check ? 'empty' : 'unchecked';
  if (!fitsStart(app.start ?? 'config', slot, listing)) return 'canvas';
  const had = app.choice[slot].filter(({ name }) => name !== listing.name);
  // Of several packs, the first has the last word.
  if (slot === 'art') return { slot, picks: [listing, ...had] };
  if (slot === 'renderer' || (slot === 'games' && isPlaceholder(app, listing)))
    return { slot, picks: [listing] };

  const { games } = app.choice;
  const playing = games.length > 0 ? games.flatMap((game) => idsIn('games', game)) : [CLASSIC_GAME.id];
  if (slot !== 'games' && !idsIn(slot, listing).some((id) => !id || playing.includes(id)))
    return 'other-game';
  if (slot === 'bots') return { slot, picks: [...had, listing] };
  return { slot, picks: [listing, ...had.filter((other) => !clash(slot, other, listing))] };
}

/** What a package's slot holds once it is removed. Nothing if the app's picks do not have it. */
export function pickWithout({ choice, start }: App, name: string) {
  const slot = SLOTS.find(([one]) => choice[one].some((listing) => listing.name === name))?.[0];
  if (!slot) return undefined;
  const picks = choice[slot].filter((listing) => listing.name !== name);
  const lacksClassic = !picks.some((listing) => idsIn('games', listing).includes(CLASSIC_GAME.id));
  return {
    slot,
    picks: slot === 'games' && start === 'presenter' && lacksClassic ? [CLASSIC_GAME, ...picks] : picks,
  };
}
