import { createTranslator } from '@manyhands/core';
import { isKit, listedBy } from '@manyhands/package-format';
import { artFor } from '@manyhands/packed-games';
import { latestReleases } from '../catalogue.ts';
import { classArt, classGames } from '../games.ts';
import type { ClassGame } from '../jobs/games.ts';
import { packageUrl, pictureUrl, roomUrl } from './cards.tsx';
import { Section } from './frame.tsx';
import type { Visit } from './visit.ts';

const MOST_SLOTS = 200;

const Named = ({ name }: { name: string }) => (
  <li>
    <a href={packageUrl(name)}>
      <bdi dir="ltr">{name}</bdi>
    </a>
  </li>
);

/** One game of a package: its picture, its slots, and who has made art or bots for it. */
export function Game({ visit, about, hasPicture }: ClassGame & { visit: Visit }) {
  const { say, room } = visit;
  const { id, artId, key, presenter, hasEngine, isApp } = about;
  const translate = createTranslator(visit.language, presenter.messages, { en: { title: id } });
  const slots = Object.values(presenter.slots ?? {}).flatMap((notes) => Object.entries(notes ?? {}));
  const artists = new Set(artFor(artId, classArt(room)).flatMap(({ credit }) => credit?.package ?? []));
  const namesakes = classGames(room).flatMap(({ about: other }) =>
    other.id === id &&
    other.package !== about.package &&
    !(isApp || hasEngine || other.isApp || other.hasEngine)
      ? other.package
      : [],
  );
  const isForNamesake = (listed: string[]) =>
    !listed.includes(about.package) && listed.some((name) => namesakes.includes(name));
  const bots = latestReleases(room).filter(
    (release) =>
      release.kind === 'bot' &&
      !isKit(release.name) &&
      !isForNamesake(listedBy(release.install)) &&
      room.background.checkOf(release)?.provides.some(({ role, game = id }) => role === 'bot' && game === id),
  );
  return (
    <Section title={translate({ key: 'title' })}>
      {hasPicture && <img class="shot" src={pictureUrl(key)} alt="" />}
      <p class="row">
        <a class="button" href={roomUrl(key)}>
          {say('game.together')}
        </a>
        {presenter.slots?.pictures && (
          <a class="button" href={`/kit/studio.html?${new URLSearchParams({ game: isApp ? artId : key })}`}>
            {say('game.draw')}
          </a>
        )}
      </p>
      {namesakes.length > 0 && (
        <p class="quiet">{say('game.same-id', { id, names: namesakes.join(', ') })}</p>
      )}
      <h3>{say('game.bots')}</h3>
      <ul class="plain">
        <li>
          <bdi dir="ltr">{about.bots.join(', ')}</bdi>
        </li>
        {bots.map(({ name }) => (
          <Named key={name} name={name} />
        ))}
      </ul>
      {!hasEngine && !isApp && <pre>manyhands new bot --game {key}</pre>}
      {slots.length > 0 && (
        <details open={slots.length < 20}>
          <summary>
            {say('game.slots')} ({visit.number(slots.length)})
          </summary>
          <ul class="plain">
            {slots.slice(0, MOST_SLOTS).map(([slot, note]) => (
              <li key={slot}>
                <code>{slot}</code> <bdi class="quiet">{translate(note)}</bdi>
              </li>
            ))}
          </ul>
        </details>
      )}
      {artists.size > 0 && <h3>{say('game.art')}</h3>}
      <ul class="plain">
        {[...artists].map((name) => (
          <Named key={name} name={name} />
        ))}
      </ul>
    </Section>
  );
}
