import { structuredPatch } from 'diff';
import { useMemo } from 'preact/hooks';
import type { Say } from './words.tsx';

const ended = (text: string) => text.replace(/[^\n]$/, '$&\n');

export function Diff({ before = '', after = '', say }: { before?: string; after?: string; say: Say }) {
  const hunks = useMemo(
    () => structuredPatch('', '', ended(before), ended(after), '', '', { context: 1 }).hunks,
    [before, after],
  );
  return (
    <div class="diff" dir="ltr">
      {hunks.map(({ lines, oldStart }) => (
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
}
