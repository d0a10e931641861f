import { AskAgain } from '@manyhands/page-kit/account';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Track } from '../format/model.ts';
import { listClassTutorials } from '../page/source.ts';
import { exportProgress, type Imported, importProgress } from '../page/transfer.ts';
import { linkTo, type Player, passedLessons, placeOf, voiceOf } from './context.ts';
import { Credit } from './credit.tsx';
import { useLoaded } from './loading.tsx';
import { Steps } from './steps.tsx';

function TrackCard({ player, track }: { player: Player; track: Track }) {
  const { say, progress } = player;
  const voice = voiceOf(player, track);
  const passed = passedLessons(player, track);
  const next = track.lessons.find((lesson) => !passed.includes(lesson));
  const [first = ''] = track.lessons;
  const isBegun = passed.length || Object.keys(progress.of(placeOf(player, track, first)).drafts).length;
  const action = say(next === undefined ? 'look again' : isBegun ? 'continue' : 'start');
  const title = track.title[voice.lang];
  return (
    <li class="track" data-topic={track.topic}>
      <h2 {...voice}>{title}</h2>
      <p class="quiet about" {...voice}>
        {track.about[voice.lang]}
      </p>
      <Steps player={player} track={track} />
      <div class="row">
        <a
          class={next === undefined ? 'button' : 'button primary'}
          href={linkTo(track, next ?? first)}
          aria-label={`${action}: ${title}`}
        >
          {action}
        </a>
        <span class="quiet">{say('passed of', { passed: passed.length, count: track.lessons.length })}</span>
      </div>
      {next === undefined && (
        <details>
          <summary>{say('credit it')}</summary>
          <Credit player={player} />
        </details>
      )}
    </li>
  );
}

function Classmates({ player: { say, source } }: { player: Player }) {
  const listed = useLoaded(listClassTutorials).value?.filter(({ name }) => name !== source.name);
  if (source.base || !listed?.length) return null;
  return (
    <section>
      <h2>{say('classmates')}</h2>
      <ul class="tracks">
        {listed.map(({ name, topic, description }) => (
          <li class="track" key={name}>
            <a href={`?package=${name}`}>
              <code dir="ltr">{name}</code>
            </a>
            <p dir="auto">{topic}</p>
            <p class="quiet" dir="auto">
              {description}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Transfer({ player: { say, progress, source, askAgain, language } }: { player: Player }) {
  const [imported, setImported] = useState<Imported>();
  const picker = useRef<HTMLInputElement>(null);
  async function read(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    const next = file && (await importProgress(progress, source, file));
    // Importing a file twice replaces nothing more, and the first time can still be undone.
    if (next) setImported((last) => ({ ...next, undo: next.undo ?? last?.undo }));
    input.value = '';
  }
  function undo() {
    imported?.undo?.();
    setImported({ isRefused: false, notes: [{ key: 'undone', params: {} }] });
  }
  return (
    <section>
      <h2>{say('your work')}</h2>
      <p class="quiet">{say('your work help')}</p>
      <div class="row">
        <button type="button" onClick={() => exportProgress(progress)}>
          {say('export')}
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          {say('import')}
        </button>
        <AskAgain ask={askAgain} language={language} />
        <input
          type="file"
          accept=".json"
          hidden
          ref={picker}
          onChange={(event) => read(event.currentTarget)}
        />
      </div>
      <div role="status">
        {imported && (
          <p class={imported.isRefused ? 'box bad' : 'box good'}>
            {imported.notes.map(({ key, params }) => say(key, params)).join(' ')}
          </p>
        )}
      </div>
      {imported?.undo && (
        <button type="button" onClick={undo}>
          {say('undo import')}
        </button>
      )}
    </section>
  );
}

export function Tracks({ player }: { player: Player }) {
  const { say, source } = player;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <div class="overview">
      <h1 ref={heading} tabIndex={-1}>
        {source.base ? <bdi>{source.name}</bdi> : say('title')}
      </h1>
      <p class="quiet">{say('welcome')}</p>
      <ul class="tracks">
        {source.tracks.map((track) => (
          <TrackCard key={track.topic} player={player} track={track} />
        ))}
      </ul>
      <Classmates player={player} />
      <Transfer player={player} />
      <p class="quiet small">{say('model-made')}</p>
    </div>
  );
}
