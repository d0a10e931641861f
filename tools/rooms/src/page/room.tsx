import { useEffect, useReducer, useState } from 'preact/hooks';
import { type Connection, joinRoom } from '../client/connection.ts';
import { serverOf } from './config.ts';
import { JoinForm } from './lobby.tsx';
import { MatchPage } from './match.tsx';
import { type Context, explain, NameField, Notice, submitting, Toast } from './parts.tsx';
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

function useConnection({ config, games, person: { key, name }, code }: Props) {
  const [connection, setConnection] = useState<Connection>();
  const [attempt, tryAgain] = useReducer<number, void>((count) => count + 1, 0);
  const [, redraw] = useReducer<object, void>(() => ({}), {});
  useEffect(() => {
    const opened = joinRoom(serverOf(config), code, { key, name, games: games.map(({ game }) => game) });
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
  const { code, games, person, words } = props;
  const { say } = words;
  const [connection, tryAgain] = useConnection(props);
  const { room, problem } = connection ?? {};
  const playable = games.find(({ info }) => info.id === room?.game);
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
  if (problem || (room && !playable)) {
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
      {room.phase === 'waiting' ? <WaitingRoom {...inRoom} /> : <MatchPage {...inRoom} />}
      <Toast>
        {connection.online ? room.paused && !room.countdown && say('paused') : say('reconnecting')}
      </Toast>
    </>
  );
}

export const RoomPage = (props: Props) =>
  props.person.name.trim() ? <Visit {...props} /> : <AskName {...props} />;
