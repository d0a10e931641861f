import { translateReport } from '@manyhands/checker';
import { type Listing, listingOf, usersOf } from '../catalogue.ts';
import { sourceOf } from '../games.ts';
import type { Release } from '../shelf/release.ts';
import type { Files } from '../shelf/tarball.ts';
import { Action, artOf, Facts, PackageName, packageUrl, Still } from './cards.tsx';
import { OfItsTime } from './contract.tsx';
import { Frame, Section } from './frame.tsx';
import { Game } from './game.tsx';
import { fileUrl, Prose } from './markdown.tsx';
import { Tests } from './tests.tsx';
import type { Visit } from './visit.ts';
import { withdrawUrl } from './withdraw.tsx';

const MAX_README_BYTES = 64 * 1024;
const MAX_SHOWN = 120;

/** In the reader's language if there is one, such as README.fa.md. */
function Readme({ visit, name, files }: { visit: Visit; name: string; files: Files }) {
  const [path] = [`readme.${visit.language}.md`, 'readme.md', 'readme.txt', 'readme'].flatMap((wanted) =>
    [...files.keys()].filter((other) => other.toLowerCase() === wanted),
  );
  const bytes = files.get(path ?? '');
  if (!path || !bytes) return <p class="quiet">{visit.say('readme.none')}</p>;
  return (
    <>
      <Prose text={new TextDecoder().decode(bytes.subarray(0, MAX_README_BYTES))} name={name} below={2} />
      {bytes.length > MAX_README_BYTES && <a href={fileUrl(name, path)}>{visit.say('readme.long')}</a>}
    </>
  );
}

function Art({ visit, name }: { visit: Visit; name: string }) {
  const [pictures, sounds] = [artOf(visit, name, 'pictures'), artOf(visit, name, 'sounds')];
  const caption = ({ slot, art }: (typeof pictures | typeof sounds)[number]) => (
    <figcaption>
      <code>{slot}</code>
      <span class="quiet">
        <bdi>{art.author}</bdi>, <bdi>{art.licence}</bdi>
      </span>
    </figcaption>
  );
  return (
    <>
      {pictures.length > 0 && (
        <Section title={`${visit.say('pictures')} (${visit.number(pictures.length)})`}>
          <div class="art">
            {pictures.slice(0, MAX_SHOWN).map((picture) => (
              <figure key={picture.slot}>
                <div class="cover">
                  <Still {...picture} />
                </div>
                {caption(picture)}
              </figure>
            ))}
          </div>
        </Section>
      )}
      {sounds.length > 0 && (
        <Section title={`${visit.say('sounds')} (${visit.number(sounds.length)})`}>
          <div class="art sounds">
            {sounds.slice(0, MAX_SHOWN).map((sound) => (
              <figure key={sound.slot}>
                {/* biome-ignore lint/a11y/useMediaCaption: a sound effect has no words */}
                <audio controls preload="none" src={sourceOf(name, sound.art.src)} aria-label={sound.slot} />
                {caption(sound)}
              </figure>
            ))}
          </div>
        </Section>
      )}
    </>
  );
}

const Links = ({ title, names }: { title: string; names: string[] }) =>
  names.length > 0 ? (
    <Section title={title}>
      <ul class="plain">
        {names.map((name) => (
          <li key={name}>
            <a href={packageUrl(name)}>
              <bdi dir="ltr">{name}</bdi>
            </a>
          </li>
        ))}
      </ul>
    </Section>
  ) : null;

function Verdict({ visit, check }: { visit: Visit; check: NonNullable<Listing['check']> }) {
  const { problems, notes } = translateReport({ ...check, provides: [] }, visit.language);
  const remarks = [...problems, ...notes];
  if (remarks.length === 0) return null;
  return (
    <Section title={visit.say(check.ok ? 'check.ok' : 'check.failed')}>
      {remarks.map((remark) => (
        <div key={remark} class="prose">
          <p class={problems.includes(remark) ? undefined : 'quiet'}>
            {remark.message}{' '}
            {remark.file && <code>{[remark.file, remark.line].filter(Boolean).join(':')}</code>}
          </p>
          {remark.calls && <pre>{remark.calls.join('\n')}</pre>}
        </div>
      ))}
    </Section>
  );
}

export function PackagePage({ visit, release, files }: { visit: Visit; release: Release; files: Files }) {
  const { say, room, course } = visit;
  const listing = listingOf(room, release);
  const { name, kind, kit, level, topic, authors, check } = listing;
  const about = [
    level && visit.levelName(level),
    topic,
    visit.list(authors.map((author) => `\u2068${author}\u2069`)),
  ];
  return (
    <Frame visit={visit} title={name}>
      <div class="row apart">
        <div class="stack">
          <div>
            <h1>
              <PackageName name={name} />
            </h1>
            <p class="quiet">{about.filter(Boolean).join(' · ')}</p>
          </div>
          <p>
            <bdi>{listing.description}</bdi>
          </p>
          {kind && <Facts visit={visit} listing={listing} />}
          <OfItsTime visit={visit} release={release} />
          {room.background.checkOf(release) === null && <p class="quiet">{say('check.none.why')}</p>}
        </div>
        <Action visit={visit} listing={listing} />
      </div>
      <div class="columns">
        <div class="stack">
          {check && <Verdict visit={visit} check={check} />}
          {check?.verdicts && <Tests visit={visit} verdicts={check.verdicts} />}
          {room.background.gamesOf(name).map((game) => (
            <Game key={game.about.key} visit={visit} {...game} />
          ))}
          <Section title={say('readme')}>
            <Readme visit={visit} name={name} files={files} />
          </Section>
          <Art visit={visit} name={name} />
        </div>
        <div class="stack">
          {kind !== 'app' && (
            <Section title={say('use')}>
              <pre>npm install {kind === 'tutorial' ? `--save-dev ${name}` : name}</pre>
              <p class="quiet">{kit ? say('kit.note') : say('use.worth', course.points.unmodified)}</p>
            </Section>
          )}
          <Links title={say('used-by')} names={usersOf(room, name)} />
          <Links
            title={say('needs')}
            names={Object.keys(release.needs).filter((need) => room.shelf.latest(need)?.kind)}
          />
          <Section title={say('versions')}>
            <ul class="plain">
              {room.shelf
                .versionsOf(name)
                .toReversed()
                .map(({ version, time }) => (
                  <li key={version} class="row apart">
                    <code>{version}</code>
                    {time && <span class="quiet">{visit.moment(time)}</span>}
                  </li>
                ))}
            </ul>
            {listing.team === visit.student?.team && (
              <a class="button" href={withdrawUrl(name)}>
                {say('withdraw')}
              </a>
            )}
          </Section>
        </div>
      </div>
    </Frame>
  );
}
