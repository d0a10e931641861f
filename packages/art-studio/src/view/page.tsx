import { piecesOf, toTarball, writePackage } from '@manyhands/art-import';
import { createTranslator, textDirection } from '@manyhands/core';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { bringAnything } from '../bring.ts';
import { followedHere } from '../classroom.ts';
import { coverage, partsOf } from '../slots.ts';
import { Problem, type Studio } from '../studio.ts';
import { LANGUAGES, type Word } from '../words/index.ts';
import { emptyWork, packageName, shortName, signed, titleOf, typedScope, type Work } from '../work.ts';
import { dropping, Entry, FileButton, Icon, type In, Tabs } from './controls.tsx';
import { Editor } from './editor.tsx';
import { Match } from './match.tsx';
import { Publish } from './publish.tsx';
import { Tiles } from './tiles.tsx';

const MS_TO_READ_A_LINE = 8000;

function askFor(field: string, why: Word): Problem {
  document.getElementById(field)?.focus();
  return new Problem(why);
}

const download = (studio: Studio) =>
  studio.attempt(async () => {
    const { work } = studio;
    const me = studio.classroom?.me;
    const artist = work.artist.trim() || me?.name || '';
    const scope = me?.scope ?? typedScope(work);
    const pieces = piecesOf(work);
    if (!artist && pieces.some(({ art }) => !art.author.trim())) throw askFor('artist', 'no-artist');
    if (!scope && pieces.length > 0) throw askFor('class-id', work.scope.trim() ? 'bad-id' : 'no-id');
    const name = packageName(work, scope);
    const settings = { name, version: work.version, tutorials: work.tutorials ?? followedHere() };
    const tarball = toTarball(writePackage(signed(work, artist), settings));
    const file = `${name.replace('@', '').replace('/', '-')}-${work.version}.tgz`;
    const href = URL.createObjectURL(new Blob([tarball as BlobPart], { type: 'application/gzip' }));
    Object.assign(document.createElement('a'), { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return [{ key: 'downloaded', params: { file } }];
  });

function Header({ studio }: In) {
  const { say, classroom } = studio;
  const [publishing, setPublishing] = useState(false);
  return (
    <header>
      <h1>
        <a href="./">Manyhands</a> {say('studio')}
      </h1>
      <span class={studio.saving === 'unsaved' ? 'problem' : 'quiet'}>
        {say(studio.jobs ? 'working' : studio.saving)}
      </span>
      <div class="buttons">
        <button
          type="button"
          aria-label={say('undo')}
          title={say('undo')}
          disabled={!studio.past.length}
          onClick={studio.undo}
        >
          <Icon name="undo" />
        </button>
        <button
          type="button"
          aria-label={say('redo')}
          title={say('redo')}
          disabled={!studio.future.length}
          onClick={studio.redo}
        >
          <Icon name="redo" />
        </button>
        <select
          aria-label={say('language')}
          value={studio.language}
          onChange={({ currentTarget }) => studio.setLanguage(currentTarget.value)}
        >
          {Object.entries(LANGUAGES).map(([tag, name]) => (
            <option value={tag} lang={tag}>
              {name}
            </option>
          ))}
        </select>
        <FileButton onFiles={(files) => bringAnything(studio, files)}>{say('open')}</FileButton>
        <button type="button" class={classroom ? '' : 'primary'} onClick={() => download(studio)}>
          {say('download')}
        </button>
        {classroom && (
          <button type="button" class="primary" onClick={() => setPublishing(true)}>
            {say('publish-menu')}
          </button>
        )}
      </div>
      {classroom && publishing && (
        <Publish studio={studio} classroom={classroom} onClose={() => setPublishing(false)} />
      )}
    </header>
  );
}

function Shelf({ studio }: In) {
  const { say, slots, place, language } = studio;
  const whole = { kind: place.kind, slot: studio.game.game.id };
  const parts = partsOf(slots, whole).map((part) => coverage(slots, studio.pack, part));
  const own = parts.filter((part) => part.own === part.all).length;
  const games = studio.games.map((game) => ({
    text: createTranslator(language, game.presenter.messages)({ key: 'title' }),
    chosen: game === studio.game,
    choose: () => studio.chooseGame(game),
  }));
  const kinds = (['pictures', 'sounds', 'effects'] as const)
    .filter((kind) => slots[kind])
    .map((kind) => ({
      text: say(kind),
      chosen: kind === place.kind,
      choose: () => studio.chooseGame(studio.game, kind),
    }));
  return (
    <section class="shelf" aria-label={say('slots')}>
      <Tabs label={say('game')} tabs={games} />
      <Tabs label={say('slots')} tabs={kinds} />
      <Tiles studio={studio} under={whole} />
      <label class="progress quiet">
        <progress value={own} max={parts.length} />
        {say('progress', { own, all: parts.length })}
      </label>
    </section>
  );
}

function About({ studio }: In) {
  const { say, work, language } = studio;
  const me = studio.classroom?.me;
  const set = (changes: Partial<Work>) =>
    studio.change({ ...studio.work, ...changes }, `${Object.keys(changes)}`);
  function startAgain() {
    studio.change(emptyWork);
    studio.set({ notice: { problem: false, lines: [{ key: 'emptied' }] } });
  }
  return (
    <section class="about" aria-label={say('about')}>
      <Entry
        label={say('title')}
        value={titleOf(work, language)}
        onChange={(en) => set({ title: en ? { en } : undefined })}
      />
      <Entry
        id="artist"
        label={say('artist')}
        value={work.artist}
        placeholder={me?.name}
        onChange={(artist) => set({ artist })}
      />
      <Entry
        dir="ltr"
        label={say('package')}
        value={work.name}
        placeholder={shortName(work)}
        onChange={(name) => set({ name })}
      />
      {!me && (
        <Entry
          id="class-id"
          dir="ltr"
          label={say('id')}
          value={work.scope}
          onChange={(scope) => set({ scope })}
        />
      )}
      <button type="button" onClick={startAgain}>
        {say('new-pack')}
      </button>
    </section>
  );
}

export function Page({ studio }: In) {
  const { say, language, notice } = studio;
  useLayoutEffect(() => {
    Object.assign(document.documentElement, { lang: language, dir: textDirection(language) });
    document.title = `${say('studio')} · Manyhands`;
  }, [language]);
  useEffect(() => {
    const listening = new AbortController();
    function onKey({ code, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent) {
      if (code === 'Escape') studio.set({ notice: undefined });
      if (!(ctrlKey || metaKey) || (target as Element).matches('[type=text], [type=number], dialog *'))
        return;
      if (code === 'KeyY' || (code === 'KeyZ' && shiftKey)) studio.redo();
      else if (code === 'KeyZ') studio.undo();
    }
    addEventListener('keydown', onKey, listening);
    addEventListener(
      'beforeunload',
      (event) => studio.saving !== 'saved' && studio.past.length && event.preventDefault(),
      listening,
    );
    return () => listening.abort();
  }, []);
  useEffect(() => {
    // Good news goes by itself. A problem waits for the artist's next move.
    const timer =
      notice && !notice.problem
        ? setTimeout(() => studio.set({ notice: undefined }), MS_TO_READ_A_LINE * notice.lines.length)
        : 0;
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    <div class="manyhands-studio" {...dropping((files) => bringAnything(studio, files))}>
      <Header studio={studio} />
      <main data-busy={studio.jobs > 0 || studio.saving === 'saving'}>
        <Shelf studio={studio} />
        <Editor studio={studio} />
        <Match studio={studio} />
        <About studio={studio} />
        <div class="notices" aria-live="polite">
          {notice && (
            <div
              class={notice.problem ? 'notice problem' : 'notice'}
              role={notice.problem ? 'alert' : undefined}
            >
              <div>
                {notice.lines.map((line) => (
                  <p>{studio.translate(line)}</p>
                ))}
              </div>
              <button
                type="button"
                aria-label={say('close')}
                onClick={() => studio.set({ notice: undefined })}
              >
                <Icon name="close" />
              </button>
            </div>
          )}
        </div>
      </main>
    </div>
  );
}
