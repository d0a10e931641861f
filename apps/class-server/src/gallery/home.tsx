import type { ComponentChildren } from 'preact';
import { catalogue, type Listing } from '../catalogue.ts';
import { SampleDoors } from '../sample/doors.tsx';
import { Cards } from './cards.tsx';
import { Frame, Icon } from './frame.tsx';
import { Install } from './install.tsx';
import { Now } from './now.tsx';
import { Pager, pageOf } from './pager.tsx';
import { folded } from './search.ts';
import type { Visit } from './visit.ts';

/** The kit's pages, each with its icon and colour. */
export const DOORS = {
  index: ['app', 'app'],
  together: ['team', 'game'],
  learn: ['tutorial', 'tutorial'],
  studio: ['art', 'art'],
  replay: ['clock', 'renderer'],
} as const;
export type Door = keyof typeof DOORS;

const ON_A_SHELF = 12;
const ON_A_PAGE = 48;

interface ShelfProps {
  visit: Visit;
  /** For the address of the page that has only this shelf. */
  id: string;
  icon: string;
  title: string;
  listings: Listing[];
  /** What an empty one says. */
  children?: ComponentChildren;
}

/** The first page has the start of each shelf, and a link to the rest. */
function Shelf({ visit, id, icon, title, listings, children }: ShelfProps) {
  const { url, say, number } = visit;
  const only = url.searchParams.get('shelf');
  if (only && only !== id) return null;
  const page = pageOf(url, listings, ON_A_PAGE);
  const query = url.searchParams.get('q');
  return (
    <section class={`stack kind-${icon}`}>
      <h2 class="level">
        <Icon name={icon} />
        {title}
        <span class="count">{number(listings.length)}</span>
      </h2>
      {listings.length > 0 ? (
        <Cards visit={visit} listings={only ? page.items : listings.slice(0, ON_A_SHELF)} />
      ) : (
        children
      )}
      {only && <Pager visit={visit} page={page} />}
      {!only && listings.length > ON_A_SHELF && (
        <p>
          <a class="button" href={`/?${new URLSearchParams({ shelf: id, ...(query && { q: query }) })}`}>
            {say('shelf.all', { count: listings.length })}
          </a>
        </p>
      )}
    </section>
  );
}

export function Home({ visit, doors }: { visit: Visit; doors: Door[] }) {
  const { say, course, room } = visit;
  const isOneShelf = visit.url.searchParams.has('shelf');
  const query = visit.url.searchParams.get('q')?.trim().slice(0, 100) ?? '';
  const matches = ({ name, description, topic, authors }: Listing) =>
    folded([name, description, topic, ...authors].join(' ')).includes(folded(query));
  // The kit's games are no part of a project of the teacher's own.
  const isForClass = ({ kit, kind, level }: Listing) =>
    visit.makesGames || !kit || kind === 'tutorial' || level !== null;
  const hasLevel = (kind: string) => course.levels.some(({ kinds }) => kinds.includes(kind));
  const isOpen = (door: Door) =>
    visit.makesGames || door === 'learn' || (door === 'studio' && hasLevel('art'));
  const all = catalogue(room)
    .filter(isForClass)
    .sort((a, b) => b.users - a.users);
  const found = all.filter(matches);
  const [kit, work] = [found.filter((listing) => listing.kit), found.filter((listing) => !listing.kit)];
  const games = work.filter(({ play }) => play);

  return (
    <Frame visit={visit}>
      <div class="stack">
        <div class="row apart">
          <div>
            <h1>
              <bdi>{course.title}</bdi>
            </h1>
            <p class="quiet">
              {visit.list([
                say('students', { count: room.setup().students.length }),
                say('packages', { count: all.filter((listing) => !listing.kit).length }),
              ])}
            </p>
          </div>
          <form class="search" action="/">
            <input
              type="search"
              name="q"
              value={query}
              placeholder={say('search.hint')}
              aria-label={say('search')}
            />
            <button type="submit">{say('search')}</button>
          </form>
        </div>
        <div class="doors row">
          {room.hasWorkshop && (
            <a class="button primary" href="/workshop">
              <Icon name="game" />
              {say('door.workshop')}
            </a>
          )}
          {doors.filter(isOpen).map((door) => (
            <a
              key={door}
              class={`button kind-${DOORS[door][1]}`}
              href={`/kit/${door === 'index' ? '' : `${door}.html`}`}
            >
              <Icon name={DOORS[door][0]} />
              {say(`door.${door}`)}
            </a>
          ))}
          {(visit.makesGames || hasLevel('tutorial')) && (
            <a class="button kind-bot" href="/gallery/contract">
              <Icon name="ok" />
              {say('contract')}
            </a>
          )}
          <a class="button kind-renderer" href="/api/class-file" download title={say('class-file.hint')}>
            <Icon name="download" />
            {say('class-file')}
          </a>
        </div>
        {room.isSample && !query && !isOneShelf && <SampleDoors visit={visit} />}
        {!query && !isOneShelf && (
          <div id="now" class="halves">
            <Now visit={visit} />
          </div>
        )}
      </div>
      {query && found.length === 0 && <p>{say('search.none', { query })}</p>}
      {games.length > 0 && (
        <Shelf
          visit={visit}
          id="apps"
          icon="app"
          title={say(visit.makesGames ? 'games' : 'apps')}
          listings={games}
        />
      )}
      {course.levels.map(({ id, kinds: [kind = ''] }) => {
        const inLevel = work.filter(({ level }) => level === id);
        const listings = inLevel.filter(({ play }) => !play);
        if (listings.length === 0 && (query || inLevel.length > 0)) return null;
        return (
          <Shelf
            key={id}
            visit={visit}
            id={`level-${id}`}
            icon={kind}
            title={visit.levelName(id)}
            listings={listings}
          >
            <p class="quiet">
              {say('level.empty')}{' '}
              {room.hasWorkshop ? (
                <a href="/workshop">{say('door.workshop')}</a>
              ) : (
                <code>manyhands {kind === 'app' ? 'compose' : `new ${kind}`}</code>
              )}
            </p>
          </Shelf>
        );
      })}
      {kit.length > 0 && <Shelf visit={visit} id="kit" icon="game" title={say('kit')} listings={kit} />}
      {isOneShelf && <a href="/">{say('back')}</a>}
      <Install visit={visit} />
    </Frame>
  );
}
