import { shareable } from '@manyhands/replays';
import { useMemo } from 'preact/hooks';
import { saveReplay } from '../replay/open.ts';
import { ProblemNote } from './problem.tsx';
import type { ViewProps } from './words.ts';

function ReplayFile({ shell, say }: ViewProps) {
  return (
    <label class={shell.wantsReplay ? 'file primary' : 'file'}>
      {say('open replay')}
      <input
        type="file"
        name="replay"
        accept=".json,.replay"
        onChange={async ({ currentTarget: input }) => {
          const [file] = input.files ?? [];
          if (file) await shell.watch({ file });
          input.value = '';
        }}
      />
    </label>
  );
}

export function ReplayLinks({ shell, say }: ViewProps) {
  const { replay, plan } = shell;
  // It replays the match, which is too slow for every letter of a name.
  const file = useMemo(
    () => replay && shareable(plan.entry.game, replay),
    [plan, !replay, replay?.actions.length, plan.entry.game.realTime && replay?.time],
  );
  return (
    <div class="replay-links">
      {replay && (
        <button type="button" onClick={() => shell.watch({ replay })}>
          {say('watch replay')}
        </button>
      )}
      {file && (
        <button type="button" onClick={() => saveReplay(file)}>
          {say('save replay')}
        </button>
      )}
      <ReplayFile shell={shell} say={say} />
    </div>
  );
}

export function ReplayRequest({ shell, say }: ViewProps) {
  return (
    <section class="menu" aria-label={say('menu')}>
      <div class="card replay-request">
        <h2>{say('replay')}</h2>
        {shell.refusal ? <ProblemNote problem={shell.refusal} say={say} /> : <p>{say('replay help')}</p>}
        <ReplayFile shell={shell} say={say} />
        <button type="button" onClick={() => shell.showGames()}>
          {say('show games')}
        </button>
      </div>
    </section>
  );
}
