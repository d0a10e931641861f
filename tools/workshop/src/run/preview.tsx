import './run.css';
import { messageOf } from '@manyhands/languages';
import { iconsOf } from '@manyhands/page-kit';
import { useEffect, useLayoutEffect, useMemo, useReducer, useRef, useState } from 'preact/hooks';
import type { Classroom } from '../classroom.ts';
import type { Files } from '../files.ts';
import type { Place } from '../panel.ts';
import { Console, PlaceLink } from './console.tsx';
import type { Line } from './lines.ts';
import type { Made } from './protocol.ts';
import { Session } from './session.ts';
import { kitFor } from './stage.ts';
import { neverCameBack } from './unfinished.ts';
import { useMade } from './use-made.ts';
import { sayIn } from './words.ts';

export interface PreviewProps {
  /** A package's folder, with classmates' packages under `node_modules/`. Give a new map to run it again. */
  files: Files;
  classroom: Classroom;
  language: string;
  /** While it is not, nothing runs. */
  isShown: boolean;
  /** The project's id. With it, a run that froze the page does not start by itself after a reload. */
  id?: string;
  /** The file that is open, which chooses a tutorial's lesson. */
  file?: string;
  showPlace?(place: Place): void;
}

const Icon = iconsOf({
  run: 'M7 5l12 7-12 7z',
  again: 'M19 12a7 7 0 1 1-2.5-5.4M19 4v4h-4',
  stop: 'M6 6h12v12H6z',
  enlarge: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
  shrink: 'M9 4v5H4M15 4v5h5M9 20v-5H4M15 20v-5h5',
});

/** The lesson that a file belongs to, in the language that the file is written in. */
function lessonOf(made?: Made, file = '') {
  const lesson = made?.tutorial?.lessons.findLast(({ folder }) => file.startsWith(folder));
  const spoken = lesson?.languages.find((tag) => file === `${lesson.folder}${tag}.md`);
  return { ...lesson, spoken };
}

const problemsOf = (made?: Made): Line[] =>
  [
    ...(made?.faults ?? []).map((fault) => ({ ...fault, level: 'error' as const })),
    ...(made?.warnings ?? []).map((warning) => ({ ...warning, level: 'warn' as const })),
  ].map((line, at) => ({ ...line, key: -1 - at, count: 1 }));

/** What `manyhands dev` shows for these files, with a console. It fills a parent that is a flex column. */
export function Preview({ files, classroom, language, isShown, id, file, showPlace }: PreviewProps) {
  const say = sayIn(language);
  const stage = useRef<HTMLDivElement>(null);
  const [, draw] = useReducer<number, void>((count) => count + 1, 0);
  const session = useMemo(() => new Session(() => stage.current as HTMLElement, draw, id), [id]);
  const [wish, setWish] = useState<'asking' | 'held' | 'stopped' | 'running'>(id ? 'asking' : 'running');
  const [attempt, setAttempt] = useState(0);
  const [isLarge, setLarge] = useState(false);
  const [loadFailure, setLoadFailure] = useState<unknown>();
  const isOn = isShown && wish === 'running';
  const { made, played, failure = loadFailure } = useMade(files, classroom, isOn, attempt) ?? {};
  const { halt, shown } = session;
  const { address, spoken = language, isBroken = !!made?.faults.length } = lessonOf(made, file);

  useEffect(() => {
    if (id) void neverCameBack(id).then((isHeld) => setWish(isHeld ? 'held' : 'running'));
  }, [id]);
  useLayoutEffect(() => () => session.stop(), [session, isOn, attempt]);
  useLayoutEffect(() => {
    if (isOn) session.prepare(kitFor(files)).catch(() => {});
  }, [session, isOn, attempt, files]);
  useLayoutEffect(() => {
    if (made?.isPageless) session.stop();
    else if (made && !isBroken)
      session.run({ made, played, language: spoken, address }).catch(setLoadFailure);
  }, [made, spoken, address]);
  useLayoutEffect(() => {
    if (shown) shown.element.title = say('preview');
  });

  function runAgain() {
    session.forget();
    setLoadFailure(undefined);
    setAttempt(attempt + 1);
    setWish('running');
  }

  const why =
    wish === 'held' || wish === 'stopped'
      ? wish
      : made?.isPageless
        ? 'pageless'
        : isBroken
          ? 'broken'
          : halt?.why;
  const isRunning = wish === 'running' && !halt;

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears keys and focus that its buttons have
    <div
      class={`run${isLarge ? ' run-large' : ''}`}
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || !isLarge) return;
        event.preventDefault();
        setLarge(false);
      }}
      // What has the focus must not lie behind it.
      onFocusOut={({ currentTarget, relatedTarget }) =>
        relatedTarget instanceof Node && !currentTarget.contains(relatedTarget) && setLarge(false)
      }
    >
      <div class="run-bar">
        <button type="button" class={isRunning ? '' : 'primary'} onClick={runAgain}>
          <Icon name={isRunning ? 'again' : 'run'} />
          {say(isRunning ? 'again' : 'run')}
        </button>
        <button type="button" aria-disabled={!isRunning} onClick={() => isRunning && setWish('stopped')}>
          <Icon name="stop" />
          {say('stop')}
        </button>
        <span class="grow" />
        <button type="button" onClick={() => setLarge(!isLarge)}>
          <Icon name={isLarge ? 'shrink' : 'enlarge'} />
          {say(isLarge ? 'shrink' : 'enlarge')}
        </button>
      </div>
      <div class="run-screen">
        <div class="run-frames" ref={stage} />
        <div class={shown ? 'run-note run-old' : 'run-note'} role="status">
          {failure !== undefined ? (
            <p class="fault">{messageOf(failure, language)}</p>
          ) : shown ? (
            isBroken && <p>{say('old')}</p>
          ) : (
            <p>{say(why ?? 'starting')}</p>
          )}
          {why === 'endless' && <PlaceLink place={halt?.place} showPlace={showPlace} />}
        </div>
      </div>
      <Console lines={[...session.lines, ...problemsOf(made)]} {...{ language, showPlace }} />
    </div>
  );
}
