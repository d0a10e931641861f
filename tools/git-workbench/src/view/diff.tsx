import { structuredPatch } from 'diff';
import { useMemo, useState } from 'preact/hooks';
import { isBinary } from '../history.ts';
import type { Say } from './words.tsx';

/** A longer diff, or one among more files, is folded until it is asked for. */
const [OPEN_LINES, OPEN_FILES] = [60, 5];
const MOST_CHANGED_LINES = 2000;

const ended = (text: string) => text.replace(/[^\n]$/, '$&\n');

interface DiffProps {
  before?: string;
  after?: string;
  /** How many files are listed with this one. */
  among?: number;
  say: Say;
}

export function Diff({ before = '', after = '', among = 1, say }: DiffProps) {
  const [isAsked, setAsked] = useState(false);
  const isFolded = !isAsked && among > OPEN_FILES;
  const hunks = useMemo(() => {
    if (isFolded || isBinary(before) || isBinary(after)) return undefined;
    const options = { context: 1, maxEditLength: MOST_CHANGED_LINES };
    return structuredPatch('', '', ended(before), ended(after), '', '', options)?.hunks;
  }, [before, after, isFolded]);
  const isLong = among > OPEN_FILES || (hunks ?? []).flatMap(({ lines }) => lines).length > OPEN_LINES;
  const shown = !hunks ? (
    <p class="quiet">{say('no-diff')}</p>
  ) : (
    <div class="diff" dir="ltr">
      {(isLong && !isAsked ? [] : hunks).map(({ lines, oldStart }) => (
        <div key={oldStart} class="hunk">
          {lines.map((line) => {
            const kind = line.startsWith('+') ? 'added' : line.startsWith('-') ? 'removed' : undefined;
            return (
              <div class={`diff-line ${kind ?? ''}`}>
                <span aria-hidden="true">{line[0]}</span>
                {kind && <span class="spoken">{say(kind)}</span>}
                <span>{line.slice(1)}</span>
              </div>
            );
          })}
        </div>
      ))}
    </div>
  );
  if (!isLong) return shown;
  return (
    <details class="folded" open={isAsked} onToggle={({ currentTarget }) => setAsked(currentTarget.open)}>
      <summary>{say('show-diff')}</summary>
      {isAsked && shown}
    </details>
  );
}
