import { isKit } from '@manyhands/package-format';
import type { Listing } from '@manyhands/scaffold';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Offer } from '../offer.ts';
import { sayIn } from '../words.ts';
import type { ShopProps } from './actions.tsx';
import { Card, type CardProps } from './card.tsx';
import { kindName } from './facts.tsx';

const PAGE = 10;
const LOOK_AGAIN_MS = 5000;
/** The server cannot check some packages at all. */
const MOST_LOOKS = 12;

/** An Arabic keyboard has other forms of two Persian letters. */
const folded = (text: string) =>
  text.normalize('NFKC').toLowerCase().replace(/[يى]/g, 'ی').replace(/ك/g, 'ک');

/** What can be added and earns comes first, a working part before a tutorial, and then the most used. */
function rankOf({ kind, check, users }: Listing, { unfit, gain }: Offer): number[] {
  return [+!!unfit, +!!gain.why, +(check?.ok === false), +(kind === 'tutorial'), -users];
}

function ordered(listings: readonly Listing[], offers: ReadonlyMap<string, Offer>): string[] {
  const ranked = listings.map((one) => ({
    name: one.name,
    rank: rankOf(one, offers.get(one.name) as Offer),
  }));
  const compare = (a: number[], b: number[]) => a.map((part, at) => part - (b[at] ?? 0)).find(Boolean);
  return ranked.sort((a, b) => compare(a.rank, b.rank) ?? (a.name < b.name ? -1 : 1)).map(({ name }) => name);
}

/** The gallery, a page at a time. */
export function Browse(props: ShopProps & Pick<CardProps, 'open'>) {
  const { shopping, language, isShown } = props;
  const { shop, offers } = shopping;
  const say = sayIn(language);
  const [{ query, kind, page }, setWish] = useState({ query: '', kind: '', page: 0 });
  const listings = useMemo(
    () => new Map(shop.gallery.packages.filter(({ name }) => offers.has(name)).map((one) => [one.name, one])),
    [shop.gallery, offers],
  );
  const kinds = [...new Set([...listings.values()].map((one) => one.kind))].sort();

  // Adding a package changes what fits, but the cards stay where they are until the student looks for something else.
  const names = useMemo(() => {
    const words = folded(query).split(/\s+/);
    const isFound = ({ name, description, topic, authors, kind: its }: Listing) => {
      const text = folded([name, description, topic, kindName(its, say), ...authors].join(' '));
      return (!kind || its === kind) && words.every((word) => text.includes(word));
    };
    return ordered([...listings.values()].filter(isFound), offers);
  }, [query, kind, isShown, [...listings.keys()].filter((name) => !isKit(name)).join()]);
  const pages = Math.max(1, Math.ceil(names.length / PAGE));
  const at = Math.min(page, pages - 1);
  const shown = names.slice(at * PAGE, (at + 1) * PAGE).flatMap((name) => listings.get(name) ?? []);

  const looks = useRef(0);
  const isWaiting = shown.some(({ name, check }) => !check && !isKit(name));
  useEffect(() => {
    if (!isShown || !isWaiting) looks.current = 0;
    if (!isShown || !isWaiting || ++looks.current > MOST_LOOKS) return;
    const timer = setTimeout(shopping.lookAgain, LOOK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [isShown, isWaiting, shop.gallery]);

  const list = useRef<HTMLUListElement>(null);
  function turn(to: number) {
    if (to < 0 || to >= pages) return;
    setWish({ query, kind, page: to });
    list.current?.scrollTo(0, 0);
  }

  return (
    <>
      <div class="row">
        <input
          class="grow"
          type="search"
          dir={query ? 'auto' : undefined}
          aria-label={say('search')}
          placeholder={say('search')}
          value={query}
          onInput={(event) => setWish({ query: event.currentTarget.value, kind, page: 0 })}
        />
        <select
          aria-label={say('kind')}
          value={kind}
          onChange={(event) => setWish({ query, kind: event.currentTarget.value, page: 0 })}
        >
          <option value="">{say('kind.any')}</option>
          {kinds.map((one) => (
            <option key={one} value={one}>
              {kindName(one, say)}
            </option>
          ))}
        </select>
      </div>
      <ul class="mates-list" ref={list}>
        {shown.map((listing) => (
          <li key={listing.name} class="card mates-card">
            <Card {...props} listing={listing} offer={offers.get(listing.name) as Offer} />
          </li>
        ))}
      </ul>
      <div class="row">
        <p role="status" class="grow quiet">
          {names.length === 0
            ? say(listings.size > 0 ? 'found.none' : 'gallery.empty')
            : say('found', { first: at * PAGE + 1, last: at * PAGE + shown.length, all: names.length })}
        </p>
        {pages > 1 && (
          <>
            <button type="button" aria-disabled={at === 0} onClick={() => turn(at - 1)}>
              {say('previous')}
            </button>
            <button type="button" aria-disabled={at === pages - 1} onClick={() => turn(at + 1)}>
              {say('next')}
            </button>
          </>
        )}
      </div>
    </>
  );
}
