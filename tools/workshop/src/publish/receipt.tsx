import { useEffect, useState } from 'preact/hooks';
import type { PanelProps } from '../panel.ts';
import { sayIn } from './words.ts';

/** From `/api/publish`. */
export interface Received {
  name: string;
  window: 'open' | 'early' | 'late';
  message: string;
}

interface Findings {
  upToDate: boolean;
  findings: { package: string; rule: string; holds: boolean; words: Record<string, string> }[];
}

const LOOK_EVERY_MS = 2000;

/** Only the server's scoring knows the whole class and the teacher's rulings, so what it finds follows the receipt. */
export function Receipt({
  received,
  isTested,
  classroom,
  language,
  isShown,
}: PanelProps & { received: Received; isTested: boolean }) {
  const say = sayIn(language);
  const [scored, setScored] = useState<Findings>();
  useEffect(() => {
    if (scored || !isShown) return;
    const look = () =>
      classroom
        .ask('/api/findings')
        .then((answer): Promise<Findings> => answer.json())
        .then((found) => found.upToDate && setScored(found))
        .catch(() => {});
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [scored, isShown]);
  // The receipt has already told of the window.
  const findings = scored?.findings.filter(
    (one) => one.package === received.name && !/^(late|early)$/.test(one.rule),
  );

  return (
    <div class="stack">
      <h2 class={received.window === 'open' ? 'good' : undefined}>{say('published')}</h2>
      <p role="status">{received.message}</p>
      <ul class="publish-notes" aria-live="polite">
        {!findings && <li class="quiet">{say('scoring')}</li>}
        {findings?.length === 0 && received.window === 'open' && (
          <li class="publish-good">{say('scored')}</li>
        )}
        {findings?.some(({ holds }) => holds) && <li class="publish-bad">{say('is-held')}</li>}
        {findings?.map(({ words, holds }) => (
          <li key={words.en} class={holds ? 'publish-bad' : 'publish-doubt'}>
            {words[language] ?? words.en}
          </li>
        ))}
      </ul>
      {isTested && <p>{say('private-tests')}</p>}
      <div class="row">
        <a class="button primary" href={`/gallery/package/${received.name}`}>
          {say('see-it')}
        </a>
        <a class="button" href="/gallery/points">
          {say('my-points')}
        </a>
      </div>
    </div>
  );
}
