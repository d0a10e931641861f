import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Lesson, Track } from '../format/model.ts';
import { readLesson } from '../format/tutorial.ts';
import { linkTo, type Open, type Player, passedLessons, placeOf, voiceOf } from './context.ts';
import { Credit } from './credit.tsx';
import { Hints } from './hints.tsx';
import { Pending, useLoaded } from './loading.tsx';
import { Markdown } from './markdown.tsx';
import { Steps } from './steps.tsx';

function Passed({
  player,
  track,
  lesson,
  children,
}: Pick<Open, 'player' | 'track' | 'lesson'> & { children: ComponentChildren }) {
  const { say } = player;
  const passed = passedLessons(player, track);
  const isFinished = passed.length === track.lessons.length;
  const next =
    track.lessons[track.lessons.indexOf(lesson.id) + 1] ?? track.lessons.find((id) => !passed.includes(id));
  return (
    <div class="box good" data-passed>
      <h2>{say(isFinished && next === undefined ? 'track finished' : 'well done')}</h2>
      {children}
      {isFinished && <Credit player={player} />}
      <a class="button primary" href={next === undefined ? '#' : linkTo(track, next)}>
        {say(next === undefined ? 'all tracks' : 'next')}
      </a>
    </div>
  );
}

/** The editor and the git workbench are large, so each is fetched only for a lesson that needs it. */
async function loadBench(type: Lesson['type']) {
  const bench =
    type === 'git' ? (await import('./git.tsx')).GitBench : (await import('./bench.tsx')).CodeBench;
  return bench as (props: Open) => preact.JSX.Element;
}

export function LessonView({ player, track, id }: { player: Player; track: Track; id: string }) {
  const { say, source } = player;
  const { value, error } = useLoaded(() =>
    Promise.all([readLesson(source.read, track, id), loadBench(track.type)]),
  );
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
    scrollTo(0, 0);
  }, [value]);

  const voice = voiceOf(player, track);
  const prose = value?.[0].prose[voice.lang];
  if (!value || !prose) return <Pending error={error} say={say} />;

  const [lesson, Bench] = value;
  const write = (text: string) => (
    <div {...voice}>
      <Markdown
        text={text}
        home={{ base: source.base, picture: player.settings.picture, folder: lesson.folder }}
      />
    </div>
  );
  const passed = <Passed {...{ player, track, lesson }}>{prose.done && write(prose.done)}</Passed>;
  const open: Open = { player, track, lesson, prose, write, passed, place: placeOf(player, track, id) };
  return (
    <div class={`lesson ${lesson.type}`}>
      <article>
        <div class="row">
          <span class="quiet" {...voice}>
            {track.title[voice.lang]}
          </span>
          <Steps player={player} track={track} current={id} />
        </div>
        <h1 ref={heading} tabIndex={-1} {...voice}>
          {prose.title.split('`').map((part, index) =>
            index % 2 ? (
              <code key={index} dir="ltr">
                {part}
              </code>
            ) : (
              part
            ),
          )}
        </h1>
        {write(prose.explanation)}
        <Hints {...open} />
        {!source.base && voice.lang !== 'en' && <p class="quiet small">{say('model-made')}</p>}
      </article>
      <Bench {...open} />
    </div>
  );
}
