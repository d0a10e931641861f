/// <reference path="./css.d.ts" />

import { textDirection } from '@manyhands/core';
import { PAGE_STYLE, saveFile } from '@manyhands/page-kit';
import { useEffect, useRef, useState } from 'preact/hooks';
import { zipRepository } from '../download.ts';
import type { Standing } from '../lesson.ts';
import { type LessonFiles, readScenario, SCENARIO_FILE, type Step } from '../scenario.ts';
import { type SavedWork, Session } from '../session.ts';
import { Ask } from './ask.tsx';
import { Bench, type Report } from './bench.tsx';
import { Solution } from './solution.tsx';
import style from './style.css';
import { TwinTable } from './twins.tsx';
import { sayer } from './words.tsx';

export interface GitWorkbenchProps {
  files: LessonFiles;
  language: string;
  /** What `onSave` last gave for this lesson. It is read once, when the lesson opens. */
  saved?: unknown;
  /** Lists the solution's steps, and offers to play them on a copy of the repository. */
  showSolution?: boolean;
  onSave?(saved: SavedWork): void;
  /** Called when the learner's own step meets the last goal. */
  onPass?(): void;
}

interface Play {
  session: Session;
  standing: Standing;
  report?: Report;
  /** In a demonstration, how many of the solution's steps have been taken. */
  shown?: number;
}

async function begin(files: LessonFiles, saved?: unknown): Promise<Play> {
  const session = await Session.open(readScenario(files), saved);
  return { session, standing: session.lesson.standing() };
}

function Workbench({ files, language, saved, showSolution, onSave, onPass }: GitWorkbenchProps) {
  const [work, setWork] = useState<Play>();
  const [watched, setWatched] = useState<Play>();
  const [problem, setProblem] = useState<string>();
  const [running, setRunning] = useState(0);
  const hasPassed = useRef(false);
  const say = sayer(language);
  useEffect(() => void begin(files, saved).then(setWork, (error) => setProblem(error.message)), []);

  if (problem)
    return (
      <p role="alert" class="notice refused" dir="ltr">
        {problem}
      </p>
    );
  if (!work) return <p class="quiet">{say('loading')}</p>;
  const { session } = work;
  const { scenario } = session.lesson;
  const demonstration = showSolution ? watched : undefined;
  const play = demonstration ?? work;

  async function act(step: Step): Promise<boolean> {
    // A render between a keystroke and its step would put the old text back and move the caret.
    const weight = typeof step === 'object' && 'write' in step ? 0 : 1;
    setRunning((count) => count + weight);
    const outcome = await session.act(step);
    setRunning((count) => count - weight);
    const standing = session.lesson.standing();
    // Typing has nothing to say. What was said before it stays, unless that was a refusal.
    const keep = (before?: Report) =>
      outcome.notice || outcome.news.length ? { ...outcome, step } : before?.refused ? undefined : before;
    setWork((before) => ({ session, standing, report: keep(before?.report) }));
    if (!outcome.refused) onSave?.(session.saved());
    if (standing.passed && !hasPassed.current) onPass?.();
    hasPassed.current = standing.passed;
    return !outcome.refused;
  }

  async function showNext() {
    if (!demonstration) return setWatched({ ...(await begin(files)), shown: 0 });
    const { session } = demonstration;
    const step = scenario.solution[session.taken];
    if (!step) return;
    const report = { ...(await session.act(step)), step };
    setWatched({ session, report, standing: session.lesson.standing(), shown: session.taken });
  }

  async function download() {
    const refused = !!play.standing.own.pending;
    if (!refused) saveFile('duel.zip', await zipRepository(session.lesson), 'application/zip');
    const report: Report = {
      refused,
      news: [],
      notice: { key: refused ? 'unfinished-merge' : 'downloaded' },
    };
    setWork((before) => before && { ...before, report });
  }

  async function restart() {
    const fresh = await begin(files);
    hasPassed.current = false;
    setWork(fresh);
    onSave?.(fresh.session.saved());
    return true;
  }

  return (
    <>
      {showSolution && (
        <Solution
          steps={scenario.solution}
          shown={demonstration?.shown}
          say={say}
          next={showNext}
          stop={() => setWatched(undefined)}
        />
      )}
      <fieldset
        disabled={!!demonstration}
        data-git="bench"
        data-busy={String(running > 0)}
        data-passed={String(play.standing.passed)}
        aria-label={say('workbench')}
      >
        <Bench standing={play.standing} report={play.report} {...{ scenario, language, say, act }} />
        <div class="row">
          <button type="button" data-git="download" onClick={download}>
            {say('download')}
          </button>
          <Ask
            name="restart"
            opener={say('restart')}
            question={say('restart-sure')}
            confirm={say('restart-yes')}
            say={say}
            answer={restart}
          />
        </div>
      </fieldset>
      <TwinTable say={say} />
    </>
  );
}

/** A git lesson's goals, files, buttons and graph. It brings its own styles. */
export function GitWorkbench(props: GitWorkbenchProps) {
  return (
    <div class="manyhands-page manyhands-git" lang={props.language} dir={textDirection(props.language)}>
      <style>{PAGE_STYLE + style}</style>
      <Workbench key={props.files[SCENARIO_FILE]} {...props} />
    </div>
  );
}
