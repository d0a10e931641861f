import './check.css';
import { InputError, messageOf } from '@manyhands/languages';
import type { PanelProps } from '../panel.ts';
import { Fault } from '../task.tsx';
import { directed } from './direction.ts';
import type { Told } from './job.ts';
import { sayIn } from './words.ts';

export type Showing = Pick<PanelProps, 'language' | 'showPlace'>;

function PlaceLink({
  file,
  opens,
  line,
  language,
  showPlace,
}: Pick<Told, 'file' | 'opens' | 'line'> & Showing) {
  if (!file) return null;
  const words = line ? sayIn(language)('file-and-line', { file, line: `${line}` }) : <bdi>{file}</bdi>;
  return opens ? (
    <button type="button" class="check-place" onClick={() => showPlace({ file: opens, line })}>
      {words}
    </button>
  ) : (
    <span class="quiet">{words}</span>
  );
}

/** What is wrong and how to fix it, a link to its line, and the calls that show it. */
export function Finding({ told, ...showing }: { told: Told } & Showing) {
  const { words, calls = [] } = told;
  return (
    <div class="check-finding">
      <p>{directed(words[showing.language] ?? told.message)}</p>
      <PlaceLink {...told} {...showing} />
      {calls.length > 0 && (
        <details>
          <summary>{sayIn(showing.language)('calls')}</summary>
          <pre>{calls.join('\n')}</pre>
        </details>
      )}
    </div>
  );
}

/** As `Fault`, with a link if the fault has a place in the project. */
export function PlacedFault({ fault, ...showing }: { fault: unknown } & Showing) {
  if (!(fault instanceof InputError) || !fault.file)
    return <Fault fault={fault} language={showing.language} />;
  return (
    <div class="check-finding check-card check-bad" role="alert">
      <p dir="auto">{messageOf(fault.problem, showing.language)}</p>
      <PlaceLink file={fault.file} opens={fault.file} line={fault.line} {...showing} />
    </div>
  );
}

const MARKS = { passed: '✓', failed: '✗', skipped: '–', todo: '–', unrun: '?', next: '→', waiting: '○' };

/** A sign before a test or a step, which a screen reader says as a word. */
export const Mark = ({ of, language }: { of: keyof typeof MARKS; language: string }) => (
  <span class={`check-mark check-mark-${of}`} role="img" aria-label={sayIn(language)(`mark.${of}`)}>
    {MARKS[of]}
  </span>
);
