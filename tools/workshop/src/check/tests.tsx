import { Finding, Mark, type Showing } from './finding.tsx';
import type { Tested } from './job.ts';
import { sayIn } from './words.ts';

/** What came of the package's own tests. */
export function TestsView({ tested: { results, printed }, ...showing }: { tested: Tested } & Showing) {
  const { language } = showing;
  const say = sayIn(language);
  const count = (wanted: string) => results.filter(({ outcome }) => outcome === wanted).length;
  const [passed, failed, unrun] = [count('passed'), count('failed'), count('unrun')];
  if (results.length === 0) return <p>{say('no-tests')}</p>;
  return (
    <div class="stack check-report">
      <h2 class={failed > 0 ? 'fault' : unrun > 0 || passed === 0 ? undefined : 'good'}>
        {say('tests-passed', { passed, all: results.length })}
      </h2>
      <ul class="check-list" aria-label={say('own-tests')}>
        {results.map(({ name, outcome, problem }, index) => (
          <li key={index} class={problem ? `check-card ${outcome === 'failed' ? 'check-bad' : ''}` : 'quiet'}>
            <Mark of={outcome} language={language} />
            <div class="grow">
              <bdi class="check-name">{name}</bdi>
              {problem && <Finding told={problem} {...showing} />}
            </div>
          </li>
        ))}
      </ul>
      {printed.length > 0 && (
        <details class="check-finding">
          <summary>{say('printed')}</summary>
          <pre>{printed.join('\n')}</pre>
        </details>
      )}
    </div>
  );
}
