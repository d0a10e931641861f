import { composeApp, type Session } from '@manyhands/core';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { RemoteTable } from '../client/table.ts';
import type { AnyEvents } from '../games.ts';
import { serverOf } from './config.ts';
import type { InRoom } from './waiting.tsx';

const URGENT_SECONDS = 10;

/** The renderer owns what is inside the stage, so preact never looks there. */
function Board({ config, connection, playable, words: { language, say }, muted }: InRoom) {
  const stage = useRef<HTMLDivElement>(null);
  const session = useRef<Session<unknown, unknown, AnyEvents>>(null);
  const [mismatch, setMismatch] = useState('');
  const look = useRef({ language, muted });

  useLayoutEffect(() => {
    if (look.current.language === language && look.current.muted === muted) return;
    look.current = { language, muted };
    session.current?.setLook(look.current);
  }, [language, muted]);

  useLayoutEffect(() => {
    const board = document.createElement('div');
    stage.current?.replaceChildren(board);
    try {
      const { game, presenter, art } = playable;
      const app = composeApp({ game, presenter, art, renderer: config.renderer(board), ...look.current });
      session.current = app.play(connection.playSettings());
      // The button that had the focus has just gone.
      stage.current?.focus();
    } catch (error) {
      setMismatch(error instanceof Error ? error.message : `${error}`);
    }
    return () => session.current?.stop();
  }, [connection.table]);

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

function Countdown({ room, table, seat, words }: InRoom & { table: RemoteTable; seat: number }) {
  const [count, setCount] = useState<number>();
  useEffect(() => {
    const timer = setInterval(() => {
      const left = table.timeLeft(seat);
      setCount(left === undefined ? left : Math.ceil(left / 1000));
    }, 200);
    return () => clearInterval(timer);
  }, [table, seat]);
  if (count === undefined) return null;
  const urgent = count <= URGENT_SECONDS;
  return (
    <>
      <span role="timer" class={urgent ? 'timer urgent' : 'timer'}>
        {words.say('seconds', { count })}
      </span>
      {urgent && seat === room.seat && <strong class="hurry">{words.say('hurry', { count })}</strong>}
    </>
  );
}

/** What the game's own picture cannot know: who is here, and how long they have. */
function Company(props: InRoom) {
  const { connection, room, words } = props;
  const { table } = connection;
  const playing = room.phase === 'playing';
  const timed = playing && room.turnSeconds > 0 && connection.online;
  return (
    <ul class="company" aria-label={words.say('players')}>
      {room.seats.map((sitter, seat) => {
        if (sitter.name === undefined) return null;
        const absence = sitter.standIn && playing ? 'stand-in' : sitter.away && 'away';
        const note = absence || (sitter.wantsRematch && 'wants rematch') || (seat === room.seat && 'you');
        return (
          <li key={seat} class={sitter.away ? 'away' : 'here'}>
            <bdi class="name">{words.sitter(sitter, seat)}</bdi>
            {note && <small>{words.say(note)}</small>}
            {table && timed && <Countdown {...props} table={table} seat={seat} />}
          </li>
        );
      })}
      {room.seat === null && <li>{words.say('watching')}</li>}
      {room.spectators > Number(room.seat === null) && (
        <li>{words.say('spectators', { count: room.spectators })}</li>
      )}
    </ul>
  );
}

function Afterwards({ config, connection, room, playable, words: { say } }: InRoom) {
  const replay = new URL(`${room.code}/replays/${room.round}.json`, serverOf(config)).pathname;
  const asked = !!room.seats[room.seat ?? -1]?.wantsRematch;
  const mayAsk =
    room.seat !== null || (room.leads && room.seats.every(({ name, away }) => name === undefined || away));
  return (
    <div class="afterwards">
      {mayAsk && (
        <button type="button" class="primary" aria-disabled={asked} onClick={connection.rematch}>
          {say(asked ? 'rematch asked' : 'rematch')}
        </button>
      )}
      {config.viewer && !playable.info.module && (
        <a
          class="button"
          target="_blank"
          rel="noreferrer"
          href={`${config.viewer}?src=${encodeURIComponent(replay)}`}
        >
          {say('view replay')}
        </a>
      )}
      <a class="button" href={replay} download={`${room.game}-${room.code}-${room.round}.json`}>
        {say('save replay')}
      </a>
    </div>
  );
}

export function MatchPage(props: InRoom) {
  const { connection, room, words } = props;
  return (
    <main class="match">
      <Company {...props} />
      {room.phase === 'failed' && <p role="alert">{words.say('failed')}</p>}
      {connection.table && <Board {...props} />}
      {room.phase !== 'playing' && <Afterwards {...props} />}
    </main>
  );
}
