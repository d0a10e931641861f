import { createTranslator } from '@manyhands/core';
import { findLanguage, LANGUAGE_NAMES, LANGUAGES } from '@manyhands/languages';
import { chosenLanguage, LanguagePicker, rememberLanguage, showLanguage } from '@manyhands/page-kit';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { messages } from '../messages/index.ts';
import { openSource } from '../page/source.ts';
import { linkTo, type Player, passedLessons, type Say, voiceOf } from './context.ts';
import { Pending, useLoaded } from './loading.tsx';
import { Tracks } from './tracks.tsx';

function openLesson({ source }: Player) {
  const all = source.tracks.flatMap((track) => track.lessons.map((id) => ({ track, id })));
  return all.find(({ track, id }) => linkTo(track, id) === location.hash);
}

type LessonProps = NonNullable<ReturnType<typeof openLesson>> & { player: Player };

function LazyLesson(props: LessonProps) {
  const { value, error } = useLoaded(() => import('./lesson.tsx'));
  return value ? (
    <value.LessonView key={location.hash} {...props} />
  ) : (
    <Pending error={error} say={props.player.say} />
  );
}

export function Page(props: Pick<Player, 'settings' | 'progress' | 'runner' | 'askAgain'>) {
  const { settings, progress } = props;
  const [language, setLanguage] = useState(() => chosenLanguage());
  const spoken = findLanguage(language) ?? 'en';
  const translate = useMemo(() => createTranslator(spoken, messages), [spoken]);
  const say: Say = (key, params) => translate({ key, params });
  const { value: source, error } = useLoaded(() => openSource(settings.tutorial));
  const player = source && { ...props, source, language, say };
  const lesson = player && openLesson(player);
  const languages = new Set([...LANGUAGES, ...(source?.tracks.flatMap((track) => track.languages) ?? [])]);

  useLayoutEffect(() => {
    showLanguage(spoken);
    const track = lesson?.track;
    document.title = (player && track?.title[voiceOf(player, track).lang]) ?? say('title');
  });
  useEffect(() => {
    if (!player) return;
    for (const track of source.tracks) {
      if (passedLessons(player, track).length < track.lessons.length) continue;
      progress.follow({ package: source.name, version: source.version, topic: track.topic });
    }
  });

  function chooseLanguage(tag: string) {
    setLanguage(tag);
    if (tag in LANGUAGE_NAMES) rememberLanguage(tag);
  }

  return (
    <div class={`manyhands-page manyhands-learn${lesson ? ' in-lesson' : ''}`}>
      <header>
        <a class="brand" href="./" lang="en">
          Manyhands
        </a>
        <nav aria-label={say('title')}>
          {(lesson || location.search) && <a href={lesson ? '#' : location.pathname}>{say('all tracks')}</a>}
        </nav>
        <LanguagePicker
          label={say('language')}
          language={language}
          offered={[...languages]}
          onChoose={chooseLanguage}
        />
        {progress.isUnsaved && (
          <p class="box bad" role="alert">
            {say('unsaved')}
          </p>
        )}
      </header>
      <main>
        {!player ? (
          <Pending error={error} say={say} />
        ) : lesson ? (
          <LazyLesson player={player} {...lesson} />
        ) : (
          <Tracks player={player} />
        )}
      </main>
    </div>
  );
}
