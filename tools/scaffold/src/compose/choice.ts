import { InputError } from '@manyhands/languages';
import { isKit, type Role, rolesOf } from '@manyhands/package-format';
import { type Gallery, KIT_LISTINGS, type Listing } from './gallery.ts';

/** What an integrator picks packages for. `games` are three-function engines and full games. */
export type Slot = 'games' | 'renderer' | 'art' | 'bots' | 'tutorials';

/** Package names. Whatever is left out comes from the kit. */
export type Picks = { readonly [Name in Slot]?: readonly string[] };

export type Choice = Record<Slot, Listing[]>;

const SLOTS: Record<Slot, { roles: Role[]; what: string }> = {
  games: { roles: ['engine', 'game', 'presenter'], what: 'an engine or a game' },
  renderer: { roles: ['renderer'], what: 'a renderer' },
  art: { roles: ['art'], what: 'an art pack' },
  bots: { roles: ['bot'], what: 'a bot' },
  tutorials: { roles: ['tutorial'], what: 'a tutorial' },
};

const isFor = (slot: Slot, kind: string) => rolesOf(kind).some((role) => SLOTS[slot].roles.includes(role));

const MOST_SUGGESTED = 12;

/** What can be picked: the class's packages, the most used first, and then the kit's. */
export function offersFor(slot: Slot, gallery?: Gallery): Listing[] {
  const { roles } = SLOTS[slot];
  const own = (gallery?.packages ?? []).filter(({ name }) => !isKit(name));
  return [...own.sort((a, b) => b.users - a.users || (a.name < b.name ? -1 : 1)), ...KIT_LISTINGS].filter(
    (listing) =>
      isFor(slot, listing.kind) &&
      (slot === 'tutorials' || listing.provides.some(({ role }) => roles.includes(role))),
  );
}

function find(typed: string, slot: Slot, gallery?: Gallery): Listing {
  const offers = offersFor(slot, gallery);
  const name = typed.trim().toLowerCase().replace(/^@?/, '@');
  const short = name.slice(1);
  const names = [name, `@manyhands/${short}`, `@manyhands/game-${short}`, `@manyhands/renderer-${short}`];
  const found = offers.find((offer) => names.includes(offer.name));
  if (found) return found;

  const { what } = SLOTS[slot];
  const other = gallery?.packages.find((listing) => listing.name === name);
  if (!gallery)
    throw new InputError(
      `${typed} is not in the kit. To use your class's packages, run "manyhands login" first.`,
    );
  if (other && isFor(slot, other.kind) && !isKit(name))
    throw new InputError(
      other.check
        ? `The checker could not find ${what} in ${name}. Its page in the gallery says why. Tell its author, or pick another.`
        : `The class server has not checked ${name} yet. Try again in a minute.`,
    );
  const list = offers
    .slice(0, MOST_SUGGESTED)
    .map((offer) => offer.name)
    .join(', ');
  const problem = other ? `${name} is not ${what} for a page.` : `The gallery has no ${typed}.`;
  throw new InputError(
    list ? `${problem} Pick from: ${list}${offers.length > MOST_SUGGESTED ? ', …' : '.'}` : problem,
  );
}

export function choose(picks: Picks, gallery?: Gallery): Choice {
  const [games = [], renderer = [], art = [], bots = [], tutorials = []] = (Object.keys(SLOTS) as Slot[]).map(
    (slot) => [...new Set((picks[slot] ?? []).map((typed) => find(typed, slot, gallery)))],
  );
  if (renderer.length > 1) throw new InputError('An app has one renderer. Pick one.');
  return { games, renderer, art, bots, tutorials };
}
