import { createTranslator } from '@manyhands/core';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Watching } from '../replay/watching.ts';
import { Chances } from './chances.tsx';
import { Icon } from './icon.tsx';
import { ProblemNote } from './problem.tsx';
import { gameWord, type ViewProps } from './words.ts';

const SPEEDS = [1, 2, 4, 8];

type Props = ViewProps & { watching: Watching };

function Transport({ shell, say, watching }: Props) {
  const { playing, position, speed } = watching;
  const { stride } = watching.timeline;
  const play = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => play.current?.focus(), []);
  return (
    <div class="transport" dir="ltr">
      <button type="button" aria-label={say('step back')} onClick={() => watching.seek(position - stride)}>
        <Icon name="back" />
      </button>
      <button
        type="button"
        class="primary"
        ref={play}
        aria-label={say(playing ? 'pause' : 'run replay')}
        onClick={() => watching.setPlaying(!playing)}
      >
        <Icon name={playing ? 'pause' : 'play'} />
      </button>
      <button type="button" aria-label={say('step forward')} onClick={() => watching.seek(position + stride)}>
        <Icon name="forward" />
      </button>
      <select
        aria-label={say('speed')}
        value={speed}
        onChange={({ currentTarget }) => watching.setSpeed(Number(currentTarget.value))}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {each.toLocaleString(shell.language)}×
          </option>
        ))}
      </select>
    </div>
  );
}

export function ReplayView(props: Props) {
  const { shell, say, watching } = props;
  const { entry, replay, advice, viewer, position, playing, problem } = watching;
  const { language } = shell;
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => stage.current?.replaceChildren(watching.board), [watching]);

  const names = Array.from(
    { length: replay.players },
    (_, seat) =>
      replay.names?.[seat] || gameWord(shell, entry, `seat ${seat}`) || say('player', { number: seat + 1 }),
  );
  // Finding the turn replays the match, which is too slow for every frame.
  const turn = useMemo(() => watching.turn, [watching, viewer, playing ? -1 : position]);

  function adviceInWords() {
    if (!advice || advice === 'thinking') return advice && say('thinking');
    const name = names[advice.seat] ?? '';
    const said = advice.said?.map(createTranslator(language, entry.presenter.messages));
    return said ? [say('advice', { name }), ...said].join(' ') : say('advice wait', { name });
  }

  return (
    <main class="replay" aria-label={say('replay')}>
      <div class={watching.advice ? 'stage advised' : 'stage'} ref={stage} />
      <div class="controls">
        {problem && <ProblemNote problem={problem} say={say} />}
        <Chances watching={watching} names={names} language={language} say={say} />
        <div class="tools">
          <Transport {...props} />
          {watching.sealed ? (
            <p class="sealed">{say('sealed')}</p>
          ) : (
            <>
              <select
                aria-label={say('watch as')}
                value={viewer ?? ''}
                onChange={({ currentTarget: { value } }) => watching.setViewer(value ? Number(value) : null)}
              >
                <option value="">{say('spectator')}</option>
                {names.map((name, seat) => (
                  <option key={seat} value={seat}>
                    {name}
                  </option>
                ))}
              </select>
              <button type="button" disabled={!turn} onClick={() => watching.suggest()}>
                {say('suggest')}
              </button>
            </>
          )}
          {turn && (
            <button
              type="button"
              onClick={() =>
                shell.playOn(entry, watching.timeline.cut(watching.position), viewer ?? turn.seat)
              }
            >
              {say('play on', { name: names[viewer ?? turn.seat] ?? '' })}
            </button>
          )}
          <p class="advice" aria-live="polite">
            {adviceInWords()}
          </p>
        </div>
      </div>
    </main>
  );
}
