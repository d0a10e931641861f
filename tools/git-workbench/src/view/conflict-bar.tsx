import { isWholeConflict } from '../conflicts.ts';
import type { PanelProps } from './words.tsx';

export function ConflictBar({ own, file, say, act }: PanelProps & { file: string }) {
  const isWhole = isWholeConflict(own, file);
  const choices = (['current', 'incoming', 'both'] as const).filter((keep) => !isWhole || keep !== 'both');
  return (
    <div class="row conflict">
      <span>{say(isWhole ? 'choose-side' : 'conflict-in', { file })}</span>
      {choices.map((keep) => (
        <button
          key={keep}
          type="button"
          data-git={`keep-${keep}`}
          onClick={() => act({ resolve: file, keep })}
        >
          {say(`keep-${keep}`)}
        </button>
      ))}
    </div>
  );
}
