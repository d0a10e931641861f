import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LessonFiles } from '../page/files.ts';
import type { Report } from '../run/report.ts';
import { Drawing } from './canvas.tsx';
import type { Open } from './context.ts';
import { Download } from './download.tsx';
import { Match } from './duel.tsx';
import { Editor } from './editor.tsx';
import { Pending } from './loading.tsx';
import { CodeBlock } from './markdown.tsx';
import { PlayDialog } from './play.tsx';
import { CheckList, Explanation, Output } from './results.tsx';
import { Tabs } from './tabs.tsx';
import { Versions } from './versions.tsx';

const MAIN = 'main.js';

type Outcome = { action: 'run' | 'check'; report?: Report; error?: unknown };

export function CodeBench(open: Open<'code'>) {
  const { player, place, lesson } = open;
  const { progress, runner, say } = player;
  const { readOnly, packages, checks, checker, duel, canvas, download } = lesson.exercise;
  const played = duel ?? canvas;
  const own = new LessonFiles(progress, place, lesson.exercise);
  const files = own.all();
  const tabs = { ...packages, ...files };
  const locked = [...readOnly, ...Object.keys(packages)];
  const names = [...new Set([...Object.keys(files), ...locked])];

  const [name, setName] = useState(() => names.find((each) => !locked.includes(each)) ?? '');
  const [jump, setJump] = useState<{ line: number }>();
  const [outcome, setOutcome] = useState<Outcome>();
  const [isPlaying, setPlaying] = useState(false);
  const [isResetting, setResetting] = useState(false);
  const results = useRef<HTMLElement>(null);
  const { report, error, action } = outcome ?? {};
  const isBusy = !!outcome && !report && !error;
  const isReadOnly = locked.includes(name);

  useEffect(() => void runner.start(), []);
  useLayoutEffect(() => {
    // The download stands above the status, and is what a learner who passed needs first.
    if (report)
      results.current?.querySelector('.download, [role=status] > *')?.scrollIntoView({ block: 'nearest' });
  }, [report]);

  async function perform(action: Outcome['action']) {
    if (isBusy) return;
    setOutcome({ action });
    const program = { files: own.all(), packages };
    const file = [MAIN, name, ...names].find((each) => each in files && /\.m?js$/.test(each)) ?? name;
    try {
      const report = await runner.ask(
        action === 'run'
          ? { type: 'run', program, file }
          : { type: 'check', task: { packages, checks, checker }, files: program.files },
      );
      if (action === 'check' && !report.failure) progress.pass(place, program.files);
      setOutcome({ action, report });
    } catch (error) {
      setOutcome({ action, error });
    }
  }

  function show(file: string, line?: number) {
    setName(file);
    setResetting(false);
    if (line) setJump({ line });
  }

  function reset() {
    if (isResetting) own.reset(name);
    setResetting(!isResetting);
  }

  const isPassed = outcome ? action === 'check' && report && !report.failure : !!progress.of(place).passed;
  return (
    <section class="bench" aria-label={say('your turn')}>
      <div class="files" dir="ltr">
        <Tabs names={names} locked={locked} open={name} label={say('files')} onOpen={show} />
        <Editor
          {...{ name, isReadOnly, jump }}
          text={tabs[name] ?? ''}
          label={say(isReadOnly ? 'locked editor' : 'editor', { name })}
          onEdit={(text, before) => own.save(name, text, before)}
          onSubmit={() => perform('check')}
        />
      </div>
      <div class="row actions">
        <button type="button" class="primary" aria-disabled={isBusy} onClick={() => perform('check')}>
          {say('check')}
        </button>
        <button type="button" aria-disabled={isBusy} onClick={() => perform('run')}>
          {say('run')}
        </button>
        {played && (
          <button type="button" onClick={() => setPlaying(true)}>
            {say('play')}
          </button>
        )}
        {isReadOnly ? (
          <span class="quiet small last">{say('read-only')}</span>
        ) : (
          <button type="button" class="plain last" onClick={reset} onBlur={() => setResetting(false)}>
            {say(isResetting ? 'reset sure' : 'reset', { name })}
          </button>
        )}
      </div>
      <section
        class={outcome ? 'results tried' : 'results'}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so needs the keyboard
        tabIndex={0}
        aria-label={say('results')}
        aria-busy={isBusy}
        ref={results}
      >
        {isPassed && download && <Download {...open} files={own} />}
        <div role="status">
          {report?.failure && <Explanation open={open} failure={report.failure} show={show} />}
          {isPassed && open.passed}
          {!!error && <Pending error={error} say={say} />}
          {action === 'run' && report && !report.failure && !report.logs.length && (
            <p class="quiet">{say('no output')}</p>
          )}
        </div>
        {isBusy && <p class="quiet">{say('running')}</p>}
        {!outcome && !isPassed && <p class="quiet">{say('bench help')}</p>}
        {report && <CheckList open={open} report={report} />}
        {report && <Output logs={report.logs} say={say} />}
        <Versions
          player={player}
          title={say('versions of', { name })}
          versions={isReadOnly ? [] : own.others(name)}
          show={(code) => <CodeBlock name={name} code={code} />}
          onChoose={(text) => own.save(name, text)}
        />
      </section>
      {isPlaying && played && (
        <PlayDialog
          title={say(duel ? 'your engine' : 'your canvas')}
          Stage={duel ? Match : Drawing}
          open={open}
          program={{ files, packages }}
          file={played}
          show={show}
          onClose={() => setPlaying(false)}
        />
      )}
    </section>
  );
}
