import { useEffect, useRef, useState } from 'preact/hooks';
import { type Files, isGits, manifestOf } from '../files.ts';
import { type PanelProps, useFiles } from '../panel.ts';
import { useTask } from '../task.tsx';
import { toolsFor } from '../tools/tools.ts';
import { checkProject } from './check.ts';
import { PlacedFault } from './finding.tsx';
import type { Checked, Tested } from './job.ts';
import { ReportView } from './report.tsx';
import { TestsView } from './tests.tsx';
import { sayIn } from './words.ts';

type Outcome = { report: Checked; hasPrivate: boolean } | { tested: Tested };

const isChanged = (now: Files, then: Files) =>
  [...now.keys(), ...then.keys()].some((path) => !isGits(path) && now.get(path) !== then.get(path));

export function CheckPanel({ project, classroom, language, showPlace, isShown }: PanelProps) {
  const say = sayIn(language);
  const showing = { language, showPlace };
  const files = useFiles(project);
  const task = useTask();
  const stopper = useRef<AbortController>(undefined);
  const [asked, setAsked] = useState<{ what: 'check' | 'tests'; files: Files }>();
  const [outcome, setOutcome] = useState<Outcome>();

  async function check(signal: AbortSignal): Promise<Outcome> {
    const report = await checkProject(project, classroom, language, signal);
    const { privatelyChecked = [] } = await classroom.outlook();
    return { report, hasPrivate: privatelyChecked.includes(`${manifestOf(files)?.manyhands?.kind}`) };
  }
  const test = async (signal: AbortSignal) => ({
    tested: await toolsFor(project, classroom).run('test', {}, { signal }),
  });

  const start = (what: 'check' | 'tests') =>
    task.run(async () => {
      stopper.current = new AbortController();
      const { signal } = stopper.current;
      setAsked({ what, files: project.files() });
      try {
        setOutcome(await (what === 'check' ? check : test)(signal));
      } catch (fault) {
        setOutcome(undefined);
        if (!signal.aborted) throw fault;
      }
    });

  const isStale = !!asked && isChanged(files, asked.files);
  // Whoever opens this panel wants to know how the code stands now.
  useEffect(() => {
    if (isShown && (!asked || isStale)) void start(asked?.what ?? 'check');
  }, [isShown]);
  useEffect(() => () => stopper.current?.abort(), []);

  const isOld = isStale && (!!outcome || task.fault !== undefined);
  const status = task.isBusy
    ? say(asked?.what === 'tests' ? 'testing' : 'checking')
    : isOld
      ? say('stale')
      : '';
  return (
    <div class="stack">
      <div class="row">
        <button type="button" class="primary" aria-disabled={task.isBusy} onClick={() => start('check')}>
          {say('check')}
        </button>
        <button type="button" aria-disabled={task.isBusy} onClick={() => start('tests')}>
          {say('run-tests')}
        </button>
        {task.isBusy && (
          <button type="button" onClick={() => stopper.current?.abort()}>
            {say('stop')}
          </button>
        )}
        <span class="quiet grow" role="status">
          {status}
        </span>
      </div>
      <PlacedFault fault={task.fault} {...showing} />
      <div class="stack check-outcome" aria-live="polite" aria-busy={task.isBusy}>
        {outcome && 'tested' in outcome && <TestsView tested={outcome.tested} {...showing} />}
        {outcome && 'report' in outcome && <ReportView report={outcome.report} {...showing} />}
        {outcome && 'report' in outcome && outcome.report.ok && !project.isReadOnly && (
          <p class="quiet">{say('points')}</p>
        )}
        {outcome && 'report' in outcome && outcome.hasPrivate && <p class="quiet">{say('private')}</p>}
      </div>
    </div>
  );
}
