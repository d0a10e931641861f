import { ChoiceRow, Choices } from '@manyhands/page-kit';
import { AskAgain } from '@manyhands/page-kit/account';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { OWN_FILE } from '../setup.ts';
import { ArtPicker, EnginePicker } from './pickers.tsx';
import { ProblemNote } from './problem.tsx';
import { ReplayLinks } from './replay-links.tsx';
import { Seats } from './seats.tsx';
import { gameWord, type ViewProps } from './words.ts';

function Buttons({ shell, say }: ViewProps) {
  const first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => first.current?.focus({ preventScroll: true }), []);

  const again = shell.draftDiffers || !shell.plan.entry.game.realTime ? 'new game' : 'rematch';
  const resumeFirst = shell.canResume && !shell.draftDiffers;
  return (
    <div class="buttons">
      {shell.canResume && (
        <button type="button" ref={first} class={resumeFirst ? 'primary' : ''} onClick={() => shell.resume()}>
          {say(shell.problem ? 'try again' : 'resume')}
        </button>
      )}
      {shell.hasResult && (
        <button type="button" onClick={() => shell.resume()}>
          {say('show result')}
        </button>
      )}
      <button
        type="button"
        ref={shell.canResume ? undefined : first}
        class={resumeFirst ? '' : 'primary'}
        onClick={() => shell.play()}
      >
        {say(shell.canResume ? again : 'play')}
      </button>
    </div>
  );
}

export function Menu(props: ViewProps) {
  const { shell, say } = props;
  const { config, plan } = shell;
  const problem = shell.problem ?? shell.refusal;
  const { entry } = plan;
  const title = (game: typeof entry) => gameWord(shell, game, 'title') ?? game.game.id;
  const calm = shell.preferences.reducedMotion ?? matchMedia('(prefers-reduced-motion: reduce)').matches;

  return (
    <section class="menu" aria-label={say('menu')}>
      <div class="card">
        {config.games.length > 1 ? (
          <div class="games">
            <Choices
              label={say('game')}
              options={config.games.map((game) => [game.game.id, title(game)])}
              value={entry.game.id}
              onChoose={(id) => shell.chooseGame(id)}
            />
          </div>
        ) : (
          <h2>{title(entry)}</h2>
        )}
        {problem ? (
          <ProblemNote problem={problem} say={say}>
            {shell.problem && plan.setup.engine === OWN_FILE && <p>{say('fix file')}</p>}
          </ProblemNote>
        ) : shell.overtaken ? (
          <p class="problem" role="alert">
            {say('other tab')}
          </p>
        ) : (
          <p class="help">
            {shell.canResume && <strong>{say(shell.draftDiffers ? 'changes wait' : 'paused')} </strong>}
            {gameWord(shell, entry, 'help')}
          </p>
        )}
        <Seats {...props} />
        <ChoiceRow
          label={say('variant')}
          options={Object.keys(entry.variants ?? {}).map((key) => [
            key,
            gameWord(shell, entry, key) ?? say(key),
          ])}
          value={shell.draft.variant}
          onChoose={(variant) => shell.choose({ variant })}
        />
        <EnginePicker {...props} />
        <ArtPicker {...props} />
        <label class="switch">
          <input type="checkbox" checked={calm} onChange={() => shell.prefer({ reducedMotion: !calm })} />
          {say('less motion')}
        </label>
        {shell.otherSlot && (
          <button type="button" onClick={() => shell.openOtherSlot()}>
            {say('other game')}
          </button>
        )}
        <AskAgain ask={shell.owner.askAgain} language={shell.language} />
        <ReplayLinks {...props} />
        <Buttons {...props} />
      </div>
    </section>
  );
}
