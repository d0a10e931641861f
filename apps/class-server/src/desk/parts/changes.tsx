import type { Change } from '../jobs/scoring.ts';
import type { Foreseen } from '../trial.ts';
import type { DeskVisit } from '../visit.ts';
import { Table } from './lists.tsx';

export function Changes({ visit, changes }: { visit: DeskVisit; changes: Foreseen }) {
  const { say, number, language } = visit;
  if (!changes) return <p class="alert">{say('review.unknown')}</p>;
  if (changes.length === 0) return <p class="panel">{say('review.same')}</p>;
  const signed = new Intl.NumberFormat(language, { signDisplay: 'always', maximumFractionDigits: 2 });
  const total = (points?: number) => (points === undefined ? '–' : number(points));
  const step = ({ before = 0, after = 0 }: Change) => after - before;
  return (
    <section class="panel stack">
      <h2>{say('review.totals', { count: changes.length })}</h2>
      <Table heads={[say('student'), say('review.before'), say('review.after'), say('review.change')]}>
        {changes
          .toSorted((a, b) => step(a) - step(b))
          .map((change) => (
            <tr key={change.id}>
              <th scope="row">
                <bdi>{change.name}</bdi> <code class="quiet">{change.id}</code>
              </th>
              <td>{total(change.before)}</td>
              <td>{total(change.after)}</td>
              <td class={step(change) < 0 ? 'bad' : 'good'}>
                <b dir="ltr">{signed.format(step(change))}</b>
              </td>
            </tr>
          ))}
      </Table>
    </section>
  );
}
