import type { GameFault } from '@manyhands/packed-games';
import { useEffect, useReducer, useRef, useState } from 'preact/hooks';
import { type Connection, joinRoom } from '../client/connection.ts';
import type { RoomState } from '../protocol.ts';
import { openPlayable, type Playable, serverOf } from './config.ts';
import { JoinForm } from './lobby.tsx';
import { MatchPage } from './match.tsx';
import { type Context, explain, Failure, NameField, Notice, submitting, Toast } from './parts.tsx';
import { WaitingRoom } from './waiting.tsx';
import { readCode } from './words.ts';

type Props = Context & { code: string };

function AskName({ code, person, words }: Props) {
  const [name, setName] = useState('');
  return (
    <main class="alone">
      <form class="card" onSubmit={submitting(() => person.rename(name))}>
        <h2>{words.say('invited', { code })}</h2>
        <NameField words={words} value={name} set={setName} />
        <button type="submit" class="primary big">
          {words.say('join')}
        </button>
      </form>
    </main>
  );
}

const RETRY_MS = 2000;

/** The room's game: undefined while it is on its way, and null if this page cannot show it. */
function usePlayable({ config, games }: Props, room: RoomState | undefined) {
  const [playable, setPlayable] = useState<Playable | null>();
  const [fault, setFault] = useState<string>();
  // The page also guesses ahead with the rules, which need not cope with every guess.
  const onFault = ({ during, isFatal, message }: GameFault) => {
    if (isFatal || during === 'scene' || during === 'cue') setFault(message);
  };
  useEffect(() => {
    let retry: ReturnType<typeof setTimeout> | undefined;
    let isWanted = true;
    const open = (room: RoomState) =>
      openPlayable(config, room, games, onFault).then(
        (opened) => isWanted && setPlayable(opened ?? null),
        (error) => {
          // A download that the network cut short.
          if (error instanceof TypeError) retry = isWanted ? setTimeout(open, RETRY_MS, room) : undefined;
          else setPlayable(null);
        },
      );
    if (room) void open(room);
    return () => {
      isWanted = false;
      clearTimeout(retry);
    };
  }, [room?.game, room?.packed]);
  return { playable, fault };
}

function useConnection({ config, person: { key, name }, code }: Props, shown: { current?: Playable | null }) {
  const [connection, setConnection] = useState<Connection>();
  const [attempt, tryAgain] = useReducer<number, void>((count) => count + 1, 0);
  const [, redraw] = useReducer<object, void>(() => ({}), {});
  useEffect(() => {
    const opened = joinRoom(serverOf(config), code, {
      key,
      name,
      games: config.games.map(({ game }) => game),
      packedGame: () => shown.current?.game,
    });
    opened.notices.on('changed', redraw);
    setConnection(opened);
    return () => {
      // Going back to the lobby gives up the seat. A reload does not come this way.
      if (readCode(location.hash) === code) opened.close();
      else opened.leave();
    };
  }, [code, key, attempt]);
  return [connection, tryAgain] as const;
}

function Visit(props: Props) {
  const { code, person, words } = props;
  const { say } = words;
  const shown = useRef<Playable | null | undefined>(undefined);
  const [connection, tryAgain] = useConnection(props, shown);
  const { room, problem } = connection ?? {};
  const { playable, fault } = usePlayable(props, room);
  shown.current = playable;
  const seated = !!room && room.phase === 'playing' && room.seat !== null;
  const known = !!room || problem === 'no-such-room' || problem === 'damaged';
  useEffect(() => {
    if (seated) person.setSeatedIn(code);
    else if (known && person.seatedIn === code) person.setSeatedIn('');
  }, [seated, known]);

  if (problem === 'no-such-room') {
    return (
      <main class="alone">
        <JoinForm {...props} unknown={code} />
      </main>
    );
  }
  if (problem || playable === null) {
    return (
      <Notice>
        <p role="alert">{problem ? explain(words, problem) : say('cannot show')}</p>
        {(problem === 'replaced' || problem === 'idle') && (
          <button type="button" class="primary" onClick={() => tryAgain()}>
            {say('play here')}
          </button>
        )}
        {problem === 'replaced' && (
          <button type="button" onClick={person.becomeAnother}>
            {say('another')}
          </button>
        )}
        <a class="button" href="#lobby">
          {say('to lobby')}
        </a>
      </Notice>
    );
  }
  if (!connection || !room || !playable) {
    return (
      <Notice>
        <p role="status">{say('connecting')}</p>
      </Notice>
    );
  }
  const inRoom = { ...props, connection, room, playable };
  return (
    <>
      {fault && room.phase !== 'failed' && <Failure line={say('cannot draw')} detail={fault} />}
      {room.phase === 'waiting' ? <WaitingRoom {...inRoom} /> : <MatchPage {...inRoom} />}
      <Toast>
        {connection.online ? room.paused && !room.countdown && say('paused') : say('reconnecting')}
      </Toast>
    </>
  );
}

export const RoomPage = (props: Props) =>
  props.person.name.trim() ? <Visit {...props} /> : <AskName {...props} />;
