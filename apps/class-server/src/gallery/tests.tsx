import type { Verdict } from '@manyhands/checker';
import { Icon, Section } from './frame.tsx';
import type { Visit } from './visit.ts';

const LOOKS = {
  passed: ['good', 'ok'],
  failed: ['bad', 'failed'],
  skipped: ['quiet', 'clock'],
  todo: ['quiet', 'clock'],
} as const;

/** The teacher's tests of a package, and how each went. */
export function Tests({ visit, verdicts }: { visit: Visit; verdicts: readonly Verdict[] }) {
  const { say } = visit;
  return (
    <Section title={say('tests')}>
      <ul class="tests plain">
        {verdicts.map((verdict) => {
          const [look, icon] = LOOKS[verdict.outcome];
          return (
            <li key={verdict} class="row apart">
              <span>
                <bdi>{verdict.name}</bdi>{' '}
                {verdict.isPrivate && <span class="quiet">{say('tests.private')}</span>}
              </span>
              <span class={`fact ${look}`}>
                <Icon name={icon} />
                {say(`tests.${verdict.outcome === 'todo' ? 'skipped' : verdict.outcome}`)}
              </span>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
