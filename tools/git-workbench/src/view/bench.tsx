import { ahead } from '../history.ts';
import { LEARNER, type Outcome, type Standing } from '../lesson.ts';
import type { Scenario, Step } from '../scenario.ts';
import { ChangesPanel } from './changes-panel.tsx';
import { FilesPanel } from './files-panel.tsx';
import { HistoryPanel } from './history-panel.tsx';
import { Toolbar } from './toolbar.tsx';
import { Twin } from './twins.tsx';
import { type PanelProps, Prose } from './words.tsx';

/** The last thing that was done, and what came of it. */
export interface Report extends Outcome {
  step?: Step;
}

interface BenchProps extends Omit<PanelProps, 'own'> {
  standing: Standing;
  scenario: Scenario;
  report?: Report;
  language: string;
}

function fileToShow({ own }: Standing, step?: Step): string | undefined {
  if (typeof step === 'object' && 'edit' in step) return step.edit;
  if (typeof step === 'object' && 'write' in step) return step.write;
  return own.pending?.conflicts[0];
}

export function Bench({ scenario, report, language, standing, say, act }: BenchProps) {
  const { own, shared } = standing;
  const panel = { own, say, act };
  const isShared = shared.tips.size > 0;
  const there = shared.tips.get(own.branch ?? '');
  const counts = { pull: ahead(there, own.head), push: own.branch ? ahead(own.head, there) : 0 };
  const nameOf = (author: string) => say(author === LEARNER ? 'you' : 'partner');
  const { notice = { key: 'welcome' }, news = [], refused, step } = report ?? {};
  return (
    <>
      <ul class="goals" aria-label={say('goals')} aria-live="polite">
        {scenario.goals.map((goal, index) => (
          <li key={index} class={standing.met[index] ? 'met' : undefined} aria-atomic="true">
            <span class="spoken">{say(standing.met[index] ? 'met' : 'unmet')}</span>
            <Prose words={goal.say} language={language} />
          </li>
        ))}
      </ul>
      <Toolbar {...panel} counts={isShared ? counts : undefined} />
      <div class={refused ? 'notice refused' : 'notice'} role="status" data-git="notice">
        <p>{say(notice.key, notice.params)}</p>
        {step && !refused && <Twin step={step} />}
        {news.map((words) => (
          <p class="news">
            <Prose words={words} language={language} />
          </p>
        ))}
        {standing.fault && <p class="mistake">{say(standing.fault.key, standing.fault.params)}</p>}
        {standing.mistake && (
          <p class="mistake">
            <Prose words={standing.mistake} language={language} />
          </p>
        )}
      </div>
      <div class="columns">
        <div>
          <FilesPanel
            {...panel}
            suggested={fileToShow(standing, step) ?? (report ? undefined : scenario.open)}
          />
          <ChangesPanel {...panel} />
        </div>
        <div>
          <HistoryPanel {...panel} nameOf={nameOf} title={say(isShared ? 'own-history' : 'history')} />
          {isShared && (
            <HistoryPanel {...panel} nameOf={nameOf} title={say('shared-history')} shared={shared} />
          )}
        </div>
      </div>
    </>
  );
}
