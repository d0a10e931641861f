import { createTranslator, type Text } from '@manyhands/core';
import { showLanguage } from '@manyhands/page-kit';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { bringAnything } from '../bring.ts';
import { withoutScope } from '../names.ts';
import { nameOf, startPack } from '../packs.ts';
import { coverage, partsOf } from '../slots.ts';
import { titleOf, type Work } from '../work.ts';
import { dropping, Entry, Icon, type In, Tabs } from './controls.tsx';
import { Alert } from './dialog.tsx';
import { Editor } from './editor.tsx';
import { Header } from './header.tsx';
import { Match } from './match.tsx';
import { Packs } from './packs.tsx';
import { Cropper } from './photo.tsx';
import { Publish } from './publish.tsx';
import { Tiles } from './tiles.tsx';

const MS_TO_READ_A_LINE = 8000;

function Shelf({ studio }: In) {
  const { say, slots, place, language } = studio;
  const whole = { kind: place.kind, slot: studio.game.id };
  const parts = partsOf(slots, whole).map((part) => coverage(slots, studio.pack, part));
  const own = parts.filter((part) => part.own === part.all).length;
  const games = studio.games.map((game) => ({
    text: [
      createTranslator(language, game.presenter.messages, { en: { title: game.id } })({ key: 'title' }),
      ...(game.package ? [`\u2066${game.package}\u2069`] : []),
    ].join(' · '),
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
      {studio.games.some((game) => game.package) ? (
        <select
          aria-label={say('game')}
          onChange={(event) => games[event.currentTarget.selectedIndex]?.choose()}
        >
          {games.map(({ text, chosen }) => (
            <option selected={chosen}>{text}</option>
          ))}
        </select>
      ) : (
        <Tabs label={say('game')} tabs={games} />
      )}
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
        placeholder={withoutScope(nameOf(studio))}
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
      <button type="button" onClick={() => startPack(studio)}>
        {say('new-pack')}
      </button>
    </section>
  );
}

export const Waiting = ({ studio, lines }: In & { lines: readonly Text[] }) => (
  <div class="manyhands-page manyhands-studio">
    <main class="door">
      <Alert studio={studio} lines={lines} />
    </main>
  </div>
);

export function Page({ studio }: In) {
  const { say, language, notice, dialog, api, classroom } = studio;
  useLayoutEffect(() => {
    showLanguage(language);
    document.title = `${say('studio')} · Manyhands`;
  }, [language]);
  useEffect(() => {
    const listening = new AbortController();
    function onKey({ code, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent) {
      if (code === 'Escape') studio.set({ notice: undefined });
      if (!(ctrlKey || metaKey) || studio.dialog || (target as Element).matches('[type=text], [type=number]'))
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
    <div class="manyhands-page manyhands-studio" {...dropping((files) => bringAnything(studio, files))}>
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
      {dialog === 'packs' && <Packs studio={studio} />}
      {dialog === 'crop' && <Cropper studio={studio} />}
      {dialog === 'publish' && api && classroom && (
        <Publish studio={studio} api={api} classroom={classroom} />
      )}
    </div>
  );
}
