import type { ArtKinds, Picture } from '@manyhands/core';
import { isKit } from '@manyhands/package-format';
import type { About } from '@manyhands/packed-games';
import type { Listing } from '../catalogue.ts';
import { sourceOf } from '../games.ts';
import { Icon } from './frame.tsx';
import type { Visit } from './visit.ts';

const COVER_PICTURES = 3;

export const packageUrl = (name: string): string => `/gallery/package/${name}`;

/** The art of one kind in a package, by slot. */
export function artOf<Kind extends 'pictures' | 'sounds'>(visit: Visit, name: string, kind: Kind) {
  const release = visit.room.shelf.latest(name);
  const provides = (release && visit.room.background.checkOf(release)?.provides) ?? [];
  return provides.flatMap(({ pack }) =>
    Object.entries(pack?.[kind] ?? {}).map(([slot, art]) => ({ name, slot, art: art as ArtKinds[Kind] })),
  );
}

/** A picture's first frame. */
export function Still({ name, art }: { name: string; art: Picture }) {
  const [frame] = art.frames;
  if (!frame) return null;
  const look = art.pixelated ? 'picture pixelated' : 'picture';
  if (!frame.area) return <img class={look} src={sourceOf(name, frame.src)} alt="" loading="lazy" />;
  const [x, y, width, height] = frame.area;
  // The inner svg cuts off the sheet's other frames.
  return (
    <svg class={look} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <svg width={width} height={height} aria-hidden="true">
        <image href={sourceOf(name, frame.src)} x={-x} y={-y} />
      </svg>
    </svg>
  );
}

const keyPath = (key: string) => key.split('/').map(encodeURIComponent).join('/').replace('%40', '@');

export const pictureUrl = (key: string): string => `/api/pictures/${keyPath(key)}`;
export const roomUrl = (key: string): string => `/kit/together.html?game=${keyPath(key)}`;

/** An engine runs only in a room, where bots take the empty seats. */
export const playUrl = ({ key, hasEngine }: About): string =>
  hasEngine
    ? roomUrl(key)
    : `/kit/game.html?from=/api/games/${encodeURIComponent(keyPath(key))}`
        .replaceAll('%2F', '/')
        .replaceAll('%40', '@');

const picturedIn = (visit: Visit, name: string) =>
  visit.room.background.gamesOf(name).find(({ hasPicture }) => hasPicture);

/**
 * A game is shown as it is played, and an art pack by its own pictures. An app that draws its own page cannot be
 * looked into, so it shows those of the packs that it is built on.
 */
function Cover({ visit, listing }: { visit: Visit; listing: Listing }) {
  const game = picturedIn(visit, listing.name);
  if (game) return <img class="cover still" src={pictureUrl(game.about.key)} alt="" loading="lazy" />;
  const needs = listing.play ? Object.keys(visit.room.shelf.latest(listing.name)?.needs ?? {}) : [];
  const names = [listing.name, ...needs.sort((a, b) => +isKit(a) - +isKit(b))];
  const all =
    names.map((name) => artOf(visit, name, 'pictures')).find((pictures) => pictures.length > 0) ?? [];
  // Neighbouring slots are often poses of one figure.
  const varied = all.filter(({ slot }, index) => slot.split('/')[1] !== all[index - 1]?.slot.split('/')[1]);
  const shown = (varied.length < COVER_PICTURES ? all : varied).slice(0, COVER_PICTURES);
  return (
    <div class="cover">
      {shown.length > 0 ? (
        shown.map((picture) => <Still key={picture.slot} {...picture} />)
      ) : (
        <Icon name={listing.kind} />
      )}
    </div>
  );
}

export function PackageName({ name }: { name: string }) {
  const [scope, rest] = name.split('/');
  return (
    <bdi class="name" dir="ltr">
      <span>{scope}/</span>
      {rest}
    </bdi>
  );
}

export function Facts({ visit, listing }: { visit: Visit; listing: Listing }) {
  const { say, room } = visit;
  const release = room.shelf.latest(listing.name);
  const isWaiting = release && room.background.checkOf(release) === undefined;
  const state = listing.check ? (listing.check.ok ? 'ok' : 'failed') : isWaiting ? 'waiting' : 'none';
  return (
    <p class="facts row quiet">
      <span class={`fact ${{ ok: 'good', failed: 'bad', waiting: '', none: '' }[state]}`}>
        <Icon name={listing.check ? state : 'clock'} />
        {say(`check.${state}`)}
      </span>
      {listing.kind !== 'app' && !listing.kit && (
        <span class="fact">
          <Icon name="team" />
          {listing.users > 0 ? say('users', { count: listing.users }) : say('users.none')}
        </span>
      )}
    </p>
  );
}

export function Action({ visit, listing }: { visit: Visit; listing: Listing }) {
  const { name, kind, kit } = listing;
  const [game] = visit.room.background.gamesOf(name);
  const play = listing.play ?? (game && playUrl(game.about));
  if (play) {
    const verb = visit.say(visit.makesGames || !listing.play ? 'play' : 'open');
    return (
      <a class="button primary" href={play} aria-label={`${verb} ${name}`}>
        {verb}
      </a>
    );
  }
  return kind === 'tutorial' ? (
    <a class="button" href={kit ? '/kit/learn.html' : `/kit/learn.html?package=${name}`}>
      {visit.say('follow')}
    </a>
  ) : null;
}

export const Cards = ({ visit, listings }: { visit: Visit; listings: Listing[] }) => (
  <ul class="cards plain">
    {listings.map((listing) => (
      <li key={listing.name} class={`card kind-${listing.kind}`}>
        {(listing.kind === 'art' || listing.play || picturedIn(visit, listing.name)) && (
          <Cover visit={visit} listing={listing} />
        )}
        <div>
          <h3>
            <a href={packageUrl(listing.name)}>
              <PackageName name={listing.name} />
            </a>
          </h3>
          <p class="quiet">{visit.list(listing.authors.map((name) => `\u2068${name}\u2069`))}</p>
        </div>
        <p dir="auto">{listing.description}</p>
        <Facts visit={visit} listing={listing} />
        <Action visit={visit} listing={listing} />
      </li>
    ))}
  </ul>
);
