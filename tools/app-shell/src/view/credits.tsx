import { type Credit, composeApp } from '@manyhands/core';
import { engineName } from '../round.ts';
import type { Shell } from '../shell.ts';
import type { ViewProps } from './words.ts';

/** Each package in use, once, under the first role in which it serves. */
function creditsOf({ plan, look }: Shell): (Credit & { role: string })[] {
  const { game, presenter, bots } = plan.entry;
  const engine = engineName(plan);
  const composed = composeApp({ game, presenter, ...look }).credits;
  const all = [
    ...(engine ? [{ role: 'engine', package: engine }] : []),
    ...composed.flatMap((credit) =>
      credit.role !== 'game' ? credit : engine ? [] : { ...credit, role: 'engine' },
    ),
    ...plan.setup.seats.flatMap(({ bot }) => {
      const credit = bots?.[bot]?.credit;
      return credit ? { ...credit, role: 'bot' } : [];
    }),
  ];
  return all.filter((credit, index) => all.findIndex((other) => other.package === credit.package) === index);
}

export function Credits({ shell, say }: ViewProps) {
  return (
    <footer>
      <ul aria-label={say('credits')}>
        {creditsOf(shell).map(({ role, package: name, author }) => (
          <li key={name}>
            {say(role)}{' '}
            <bdi class="credit" dir="ltr">
              {name}
            </bdi>
            {author && <bdi class="credit">{author}</bdi>}
          </li>
        ))}
      </ul>
    </footer>
  );
}
