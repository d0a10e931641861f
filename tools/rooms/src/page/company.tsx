import { useEffect, useState } from 'preact/hooks';
import type { RemoteTable } from '../client/table.ts';
import { Icon, type InRoom } from './parts.tsx';
import { EarlierMatches } from './replays.tsx';

const URGENT_SECONDS = 10;

function TimeLeft({ room, table, seat, words }: InRoom & { table: RemoteTable; seat: number }) {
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

function useBotMoves(table: RemoteTable | undefined, seat: number): number {
  const [, setCount] = useState<number>();
  useEffect(() => {
    const follow = () => setCount(table?.botMoves(seat));
    follow();
    return table?.notices.on('changed', follow);
  }, [table, seat]);
  return table?.botMoves(seat) ?? 0;
}

/** It stays until they move or dismiss it, since they were probably not looking when it happened. */
export function BotMoved({ connection, seat, words: { say } }: InRoom & { seat: number }) {
  const count = useBotMoves(connection.table, seat);
  const [dismissed, setDismissed] = useState(0);
  useEffect(() => {
    if (!count) setDismissed(0);
  }, [count]);
  return (
    <div class="bot-moved" aria-live="assertive">
      {count > dismissed && (
        <>
          {say('bot moved for you', { count })}
          <button type="button" onClick={() => setDismissed(count)}>
            {say('ok')}
          </button>
        </>
      )}
    </div>
  );
}

function Person(props: InRoom & { seat: number }) {
  const { connection, room, words, seat } = props;
  const { table } = connection;
  const sitter = room.seats[seat] ?? {};
  const playing = room.phase === 'playing';
  const wasMovedFor = useBotMoves(table, seat) > 0 && playing;
  const note =
    (sitter.standIn && 'stand-in') ||
    (sitter.away && 'away') ||
    (sitter.wantsRematch && 'wants rematch') ||
    (seat === room.seat && 'you') ||
    (wasMovedFor && 'bot moved');
  return (
    <li class={sitter.away ? 'away' : 'here'}>
      <bdi class="name">{words.sitter(sitter, seat)}</bdi>
      {note && <small>{words.say(note)}</small>}
      {table && playing && room.turnSeconds > 0 && connection.online && <TimeLeft {...props} table={table} />}
    </li>
  );
}

/** What the game's own picture cannot know: who is here, who is a bot, and how long they have. */
export function Company(props: InRoom) {
  const { room, words } = props;
  const { say } = words;
  return (
    <ul class="company" aria-label={say('players')}>
      {room.seats.map(({ name, bot }, seat) => {
        if (name !== undefined) return <Person key={seat} {...props} seat={seat} />;
        if (bot === undefined) {
          return (
            <li key={seat} class="away">
              <bdi class="name">{words.sitter(room.lineUp[seat] ?? {}, seat)}</bdi>
              <small>{say('left')}</small>
            </li>
          );
        }
        return (
          <li key={seat} class="bot">
            <Icon name="bot" />
            <bdi class="name">{say('bot', { number: seat + 1 })}</bdi>
            <small>{words.strength(bot)}</small>
          </li>
        );
      })}
      {room.seat === null && <li>{say('watching')}</li>}
      {room.spectators > Number(room.seat === null) && (
        <li>{say('spectators', { count: room.spectators })}</li>
      )}
      {room.round > 1 && (
        <li class="earlier">
          <EarlierMatches {...props} />
        </li>
      )}
    </ul>
  );
}
