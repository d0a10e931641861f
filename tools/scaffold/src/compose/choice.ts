import { InputError, type Wording } from '@manyhands/languages';
import { isKit, type Role, rolesOf } from '@manyhands/package-format';
import { phrase } from '../phrase.ts';
import { type Gallery, KIT_LISTINGS, type Listing } from './gallery.ts';

/** What an integrator picks packages for. `games` are three-function engines and full games. */
export type Slot = 'games' | 'presenters' | 'renderer' | 'art' | 'bots' | 'tutorials';

/** Package names, or `none`. A slot that is left out stays as it is, and in a new app comes from the kit. */
export type Picks = { readonly [Name in Slot]?: readonly string[] };

export type Choice = Record<Slot, Listing[]>;

const SLOTS: Record<Slot, { roles: Role[]; what: Wording }> = {
  games: { roles: ['engine', 'game', 'presenter'], what: phrase('a-game') },
  presenters: { roles: ['presenter'], what: phrase('a-presenter') },
  renderer: { roles: ['renderer'], what: phrase('a-renderer') },
  art: { roles: ['art'], what: phrase('an-art-pack') },
  bots: { roles: ['bot'], what: phrase('a-bot') },
  tutorials: { roles: ['tutorial'], what: phrase('a-tutorial') },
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

const whyLacking = ({ provides }: Listing, slot: Slot) =>
  slot === 'presenters' && provides.some(({ role }) => role === 'engine' || role === 'game')
    ? 'only-rules'
    : 'not-exported';

function find(typed: string, slot: Slot, gallery?: Gallery): Listing {
  const offers = offersFor(slot, gallery);
  const name = typed.trim().toLowerCase().replace(/^@?/, '@');
  const short = name.slice(1);
  const names = [name, `@manyhands/${short}`, `@manyhands/game-${short}`, `@manyhands/renderer-${short}`];
  const found = offers.find((offer) => names.includes(offer.name));
  if (found) return found;

  const { what } = SLOTS[slot];
  const other = gallery?.packages.find((listing) => listing.name === name);
  if (!gallery) throw new InputError(phrase('not-in-kit', { typed }));
  const isOfKind = other && isFor(slot, other.kind) && !isKit(name);
  if (isOfKind && !other.check) throw new InputError(phrase('not-checked', { name }));
  if (isOfKind && !other.check?.ok && other.provides.length === 0)
    throw new InputError(phrase('nothing-found', { what, name }));
  const list = offers
    .slice(0, MOST_SUGGESTED)
    .map((offer) => offer.name)
    .join(', ');
  const problem = other
    ? phrase(isOfKind ? whyLacking(other, slot) : 'other-kind', { name, what })
    : phrase('not-in-gallery', { typed });
  throw new InputError(
    list
      ? phrase('pick-from', { problem, list, end: offers.length > MOST_SUGGESTED ? ', …' : '.' })
      : problem,
  );
}

export const NO_CHOICE: Choice = {
  games: [],
  presenters: [],
  renderer: [],
  art: [],
  bots: [],
  tutorials: [],
};

/** Only the slots that were picked for. */
export function choose(picks: Picks, gallery?: Gallery): Partial<Choice> {
  const choice: Partial<Choice> = {};
  for (const slot of Object.keys(SLOTS) as Slot[]) {
    const names = picks[slot]?.filter((typed) => typed.trim().toLowerCase() !== 'none');
    if (names) choice[slot] = [...new Set(names.map((typed) => find(typed, slot, gallery)))];
  }
  if (choice.renderer?.[1]) throw new InputError(phrase('one-renderer'));
  return choice;
}
