import {
  ConflictBar,
  conflictsIn,
  markerLine,
  type PanelProps,
  undecided,
} from '@manyhands/git-workbench/panels';
import type { Place } from '../panel.ts';
import { sayIn } from './words.ts';

interface ConflictsProps extends PanelProps {
  language: string;
  showPlace(place: Place): void;
}

/** The lessons' buttons for each conflict, over its two sides. The markers themselves are in the editor. */
export function Conflicts({ language, showPlace, ...panel }: ConflictsProps) {
  const say = sayIn(language);
  const { working } = panel.own;
  return undecided(panel.own).map((file) => (
    <section key={file} class="panel" aria-label={file} data-conflict={file}>
      <ConflictBar {...panel} file={file} />
      {conflictsIn(working.get(file)).map((sides, at) => (
        <div key={at} class="git-sides">
          {(['current', 'incoming'] as const).map((side) => (
            <div key={side}>
              <b>{say(side)}</b>
              {sides[side] ? <pre dir="ltr">{sides[side]}</pre> : <p class="quiet">{say('nothing')}</p>}
            </div>
          ))}
        </div>
      ))}
      {markerLine(working.get(file)) > 0 && (
        <div class="row">
          <button type="button" onClick={() => showPlace({ file, line: markerLine(working.get(file)) })}>
            {say('edit-conflict')}
          </button>
        </div>
      )}
    </section>
  ));
}
