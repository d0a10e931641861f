import { useLayoutEffect, useRef } from 'preact/hooks';
import { gameWord, type ViewProps } from './words.ts';

export function HandOverCard({ shell, say, seat }: ViewProps & { seat: number }) {
  const { entry, setup } = shell.plan;
  const name =
    setup.seats[seat]?.name.trim() ||
    (gameWord(shell, entry, `seat ${seat}`) ?? say('player', { number: seat + 1 }));
  const card = useRef<HTMLElement>(null);
  // The button does not take the focus, or a second Enter from the last player would press it.
  useLayoutEffect(() => card.current?.focus(), [seat]);
  return (
    <section class="menu hand-over" aria-label={say('pass to', { name })} ref={card} tabIndex={-1}>
      <div class="card">
        <h2>{say('pass to', { name })}</h2>
        <div class="buttons">
          <button type="button" class="primary" onClick={({ detail }) => detail < 2 && shell.takeScreen()}>
            {say('i am', { name })}
          </button>
        </div>
      </div>
    </section>
  );
}
