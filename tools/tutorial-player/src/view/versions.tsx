import type { Draft } from '../page/work.ts';
import type { Player } from './context.ts';

interface VersionsProps {
  player: Player;
  title: string;
  versions: Draft[];
  /** What to show of a version's text. */
  show(text: string): preact.ComponentChildren;
  onChoose(text: string): void;
}

/** The learner's work that something else has replaced, each with a way back to it. */
export function Versions({ player: { say, language }, title, versions, show, onChoose }: VersionsProps) {
  if (!versions.length) return null;
  return (
    <details class="versions">
      <summary>{title}</summary>
      {versions.map(({ text, at }) => (
        <div class="box" key={text}>
          <div class="row">
            <span class="quiet">
              {new Date(at).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' })}
            </span>
            <button type="button" class="last" onClick={() => onChoose(text)}>
              {say('use version')}
            </button>
          </div>
          {show(text)}
        </div>
      ))}
    </details>
  );
}
