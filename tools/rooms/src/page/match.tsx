import { type AnyPresenter, composeApp, type Session } from '@manyhands/core';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { AnyEvents } from '../games.ts';
import { isVacant } from '../protocol.ts';
import { Afterwards, TakeSeat } from './afterwards.tsx';
import { BotMoved, Company } from './company.tsx';
import { messages } from './messages/index.ts';
import { Failure, type InRoom } from './parts.tsx';

const BOT_NAME = 'manyhands/bot';

/** Gives the presenter the words for a bot's name, so that the name changes with the language. */
function namingBots(presenter: AnyPresenter): AnyPresenter {
  const added = Object.entries(messages).map(([language, { bot = messages.en.bot }]) => [
    language,
    { ...presenter.messages?.[language], [BOT_NAME]: bot },
  ]);
  return { ...presenter, messages: { ...presenter.messages, ...Object.fromEntries(added) } };
}

/** The renderer owns what is inside the stage, so preact never looks there. */
function Board({ config, connection, room, playable, words: { language, say }, muted }: InRoom) {
  const stage = useRef<HTMLDivElement>(null);
  const session = useRef<Session<unknown, unknown, AnyEvents>>(null);
  const [mismatch, setMismatch] = useState('');
  const look = useRef({ language, muted });
  const names = JSON.stringify(room.lineUp);

  useLayoutEffect(() => {
    if (look.current.language === language && look.current.muted === muted) return;
    look.current = { language, muted };
    session.current?.setLook(look.current);
  }, [language, muted]);

  useLayoutEffect(() => {
    const board = document.createElement('div');
    stage.current?.replaceChildren(board);
    try {
      const { game, art } = playable;
      const presenter = namingBots(playable.presenter);
      const app = composeApp({ game, presenter, art, renderer: config.renderer(board), ...look.current });
      session.current = app.play(
        connection.playSettings((seat) => ({ key: BOT_NAME, params: { number: seat + 1 } })),
      );
      // The button that had the focus has just gone.
      stage.current?.focus();
    } catch (error) {
      setMismatch(error instanceof Error ? error.message : `${error}`);
    }
    return () => session.current?.stop();
  }, [connection.table, names]);

  useLayoutEffect(() => session.current?.setPaused(room.paused), [connection.table, names, room.paused]);

  return mismatch ? (
    <section class="card" role="alert">
      <p>{say('cannot show')}</p>
      <pre lang="en" dir="ltr">
        {mismatch}
      </pre>
    </section>
  ) : (
    <div class="stage" ref={stage} tabIndex={-1} />
  );
}

export function MatchPage(props: InRoom) {
  const { connection, room, words } = props;
  const playing = room.phase === 'playing';
  const count = connection.online ? room.countdown : undefined;
  return (
    <main class="match">
      <Company {...props} />
      {room.phase === 'failed' && (
        <Failure
          line={words.say(room.reason ? `failed ${room.reason.kind}` : 'failed')}
          detail={room.reason?.detail}
        />
      )}
      {connection.table && <Board {...props} />}
      <div class="countdown" aria-live="assertive">
        {count !== undefined && (
          <>
            {words.say('get ready')} <strong>{words.number(count)}</strong>
          </>
        )}
      </div>
      {room.matchSeat !== null && <BotMoved {...props} seat={room.matchSeat} />}
      {playing && room.seat === null && room.seats.some(isVacant) && (
        <div class="vacancy">
          <TakeSeat {...props} />
        </div>
      )}
      {!playing && <Afterwards {...props} />}
    </main>
  );
}
