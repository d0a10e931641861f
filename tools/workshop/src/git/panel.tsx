import type { Snapshot } from '@manyhands/git-workbench/engine';
import {
  ahead,
  ChangesPanel,
  GIT_STYLE,
  HistoryPanel,
  includes,
  markerLine,
  sayer,
  Toolbar,
  undecided,
} from '@manyhands/git-workbench/panels';
import { saveFile } from '@manyhands/page-kit';
import { useState } from 'preact/hooks';
import type { PanelProps } from '../panel.ts';
import { Fault, useTask } from '../task.tsx';
import { authorOf } from './author.ts';
import { Conflicts } from './conflicts.tsx';
import type { GitStep, Outcome } from './engine/index.ts';
import { loadGit } from './load.ts';
import { type Asked, Question } from './question.tsx';
import { isPair, tipIn } from './shared.ts';
import { useRepository } from './use-git.ts';
import { useShared } from './use-shared.ts';
import { sayIn } from './words.ts';

/** Git is quick, so the second half of a double click could meet the next conflict's button. */
function dropSecondClick(event: MouseEvent) {
  if (event.detail < 2 || !(event.target as Element).closest('button')) return;
  event.preventDefault();
  event.stopPropagation();
}

export function GitPanel(props: PanelProps) {
  const { project, classroom, language, isShown, showPlace } = props;
  const [say, sayTaught] = [sayIn(language), sayer(language)];
  const { own, fault, isStale, lookAgain } = useRepository(props);
  const shared = useShared(classroom, isShown && !project.isReadOnly);
  const task = useTask();
  const [outcome, setOutcome] = useState<Outcome & { after?: string }>();
  const [asked, ask] = useState<Asked>();
  const author = authorOf(classroom.student);
  const there = tipIn(shared, project.files(), own?.branch);
  const hasNews = !!there && !includes(own?.head, { id: there }) && !own?.pending;

  async function take(step: GitStep): Promise<boolean> {
    let isTaken = false;
    await task.run(async () => {
      const result = await (await loadGit()).act(project, classroom, step);
      const now = await lookAgain();
      const [file] = result.notice.key === 'conflict' && now ? undecided(now) : [];
      const line = file && markerLine(now?.working.get(file));
      if (line) showPlace({ file, line });
      if (result.notice.key === 'began-apart') {
        const answers = (['merge-both', 'take-theirs'] as const).map((way): Asked['answers'][0] => [
          say(way),
          () => take(way),
        ]);
        ask({ title: say('began-apart'), text: say('began-apart-text'), answers });
      }
      setOutcome({ ...result, after: there });
      isTaken = !result.isRefused;
    });
    return isTaken;
  }

  /** What throws work away asks first. */
  async function act(step: GitStep): Promise<boolean> {
    const sure = (title: string, text: string, yes: string) =>
      ask({ title, text, answers: [[yes, () => take(step)]] });
    if (step === 'abort') sure(say('abort-sure'), say('abort-text'), sayTaught('abort'));
    else if (typeof step === 'object' && 'discard' in step) {
      const text = say(own?.head?.files.has(step.discard) ? 'discard-text' : 'discard-new');
      sure(say('discard-sure', { file: step.discard }), text, sayTaught('discard'));
    } else return take(step);
    return false;
  }

  const download = () =>
    task.run(async () => {
      const { name, bytes } = await (await loadGit()).zipProject(project, classroom);
      saveFile(name, bytes, 'application/zip');
    });

  /** A partner's new push comes before the last action's words, and those before what always holds. */
  function news({ pending, branch, head }: Snapshot): { text: string; isRefused?: boolean } {
    if (hasNews && (!outcome || outcome.after !== there)) return { text: say('partner-pushed') };
    if (outcome) {
      const { key, params } = outcome.notice;
      const text = key === 'began-apart' || key === 'took-theirs' ? say(key, params) : sayTaught(key, params);
      return { text, isRefused: outcome.isRefused };
    }
    if (pending || !branch) return { text: sayTaught(pending ? 'unfinished-merge' : 'visiting') };
    if (project.isReadOnly) return { text: say('read-only') };
    return { text: say(head ? 'commits-as' : 'first-commit', { name: author.name, email: author.email }) };
  }

  function bench(own: Snapshot) {
    const panel = { own, say: sayTaught, act };
    const { text, isRefused } = news(own);
    const push = own.branch ? ahead(own.head, own.tips.get(`origin/${own.branch}`)) : 0;
    const nameOf = (name: string) => (name === author.name && !project.isReadOnly ? sayTaught('you') : name);
    return (
      <>
        <fieldset disabled={project.isReadOnly}>
          {(own.head || isPair(classroom)) && (
            <Toolbar
              {...panel}
              counts={isPair(classroom) ? { push, pull: hasNews ? say('new') : 0 } : undefined}
            />
          )}
        </fieldset>
        <div class={isRefused || task.fault ? 'notice refused' : 'notice'} role="status" data-git="notice">
          {task.fault ? <Fault fault={task.fault} language={language} /> : <p>{text}</p>}
        </div>
        {!classroom.student.email && <p class="mistake">{say('no-email', { email: author.email })}</p>}
        <fieldset disabled={project.isReadOnly}>
          <Conflicts {...panel} {...{ language, showPlace }} />
          <ChangesPanel {...panel} />
        </fieldset>
        <HistoryPanel {...panel} title={sayTaught('history')} nameOf={nameOf} />
      </>
    );
  }

  return (
    <div
      class="manyhands-git git-panel"
      data-git="bench"
      onClickCapture={dropSecondClick}
      data-busy={String(task.isBusy || isStale)}
    >
      <style>{GIT_STYLE}</style>
      {own ? (
        bench(own)
      ) : fault ? (
        <Fault fault={fault} language={language} />
      ) : (
        <p class="quiet">{sayTaught('loading')}</p>
      )}
      <div class="row">
        <button type="button" data-git="download" onClick={download}>
          {say('download')}
        </button>
        <span class="quiet grow">{say('download-text')}</span>
      </div>
      {asked && <Question asked={asked} language={language} close={() => ask(undefined)} />}
    </div>
  );
}
