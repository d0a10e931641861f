import { Finding, Mark, type Showing } from './finding.tsx';
import type { Checked } from './job.ts';
import { sayIn } from './words.ts';

type Props = { report: Checked } & Showing;

/** Of all that belongs to a step, only the next thing is told, as in the command's report. */
function Steps({ report: { next, stepTitles, problems, notes }, ...showing }: Props) {
  const task = [...problems, ...notes].find(({ code }) => code === next?.code);
  if (!next || !task) return null;
  const { language } = showing;
  return (
    <ol class="check-list" aria-label={sayIn(language)('steps')}>
      {stepTitles.map((title, index) => {
        const state = index + 1 < next.step ? 'passed' : index + 1 > next.step ? 'waiting' : 'next';
        return (
          <li
            key={title.en}
            class={state === 'next' ? 'check-card check-next' : 'quiet'}
            aria-current={state === 'next' ? 'step' : undefined}
          >
            <Mark of={state} language={language} />
            <div class="grow">
              <span class="check-name">{title[language]}</span>
              {state === 'next' && <Finding told={task} {...showing} />}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

function verdictOf({ ok, next, problems }: Checked, language: string): string {
  const say = sayIn(language);
  const failing = problems.find(({ step }) => step)?.step;
  if (ok) return say(next ? 'ok-so-far' : 'ok');
  if (!next || !failing) return say('problems', { count: problems.length });
  const step = say('step', { step: next.step, steps: next.steps });
  return failing > next.step ? `${step} ${say('needs', { step: failing })}` : step;
}

/** A report of `checkProject`, as a student needs it: the verdict, the next step, and then whatever else there is. */
export function ReportView({ report, ...showing }: Props) {
  const { language } = showing;
  const say = sayIn(language);
  const [problems = [], notes = []] = [report.problems, report.notes].map((all) =>
    all.filter(({ step }) => !step),
  );
  const { verdicts = [] } = report;
  return (
    <div class="stack check-report">
      <h2 class={report.ok ? 'good' : report.next ? undefined : 'fault'}>{verdictOf(report, language)}</h2>
      <Steps report={report} {...showing} />
      {problems.length > 0 && (
        <ul class="check-list check-cards" aria-label={say('to-fix')}>
          {problems.map((told, index) => (
            <li key={index} class="check-card check-bad">
              <Finding told={told} {...showing} />
            </li>
          ))}
        </ul>
      )}
      {verdicts.length > 0 && (
        <>
          <h3>{say('teachers-tests')}</h3>
          <ul class="check-list">
            {verdicts.map(({ name, outcome }, index) => (
              <li key={index}>
                <Mark of={outcome} language={language} />
                <bdi>{name}</bdi>
              </li>
            ))}
          </ul>
        </>
      )}
      {notes.length > 0 && (
        <>
          <h3>{say('notes')}</h3>
          <ul class="check-list check-cards">
            {notes.map((told, index) => (
              <li key={index} class="check-card">
                <Finding told={told} {...showing} />
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
