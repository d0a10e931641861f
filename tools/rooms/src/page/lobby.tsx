import type { ArtPack } from '@manyhands/core';
import { ChoiceRow } from '@manyhands/page-kit';
import { AskAgain } from '@manyhands/page-kit/account';
import { useEffect, useRef, useState } from 'preact/hooks';
import { createRoom } from '../client/requests.ts';
import type { Problem, RoomError, RoomListing, RoomSettings } from '../protocol.ts';
import { packsFor, serverOf } from './config.ts';
import { Code, type Context, explain, NameField, submitting, Toast } from './parts.tsx';
import { readCode } from './words.ts';

const TURN_SECONDS = [0, 30, 60, 120];

/** `unknown` is a code that led to no room, offered again to be fixed. */
export function JoinForm({ words: { say }, unknown }: Context & { unknown?: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [mistyped, setMistyped] = useState(false);
  function join() {
    const code = readCode(field.current?.value ?? '');
    setMistyped(!code);
    if (code) location.hash = code;
  }
  return (
    <form class="card join" onSubmit={submitting(join)}>
      <h2>{say('join a room')}</h2>
      <div class="line">
        <input
          ref={field}
          type="text"
          dir="ltr"
          inputMode="numeric"
          autocomplete="off"
          defaultValue={unknown}
          placeholder="000 000"
          aria-label={say('code')}
          aria-invalid={mistyped || !!unknown}
        />
        <button type="submit" class="primary">
          {say('join')}
        </button>
      </div>
      {(mistyped || unknown) && <p role="alert">{say(mistyped ? 'six digits' : 'no-such-room')}</p>}
    </form>
  );
}

function NewRoomForm({ config, games, person, words }: Context) {
  const { say } = words;
  // The gallery links to a game.
  const [wanted, want] = useState<Partial<RoomSettings>>({
    game: new URLSearchParams(location.search).get('game') ?? undefined,
  });
  const [packs, setPacks] = useState<{ game?: string; all: ArtPack[] }>({ all: [] });
  const [problem, setProblem] = useState<Problem>();
  const asking = useRef(false);
  const chosen = games.find(({ info }) => info.key === wanted.game) ?? games[0];
  const id = chosen?.info.packed?.artId ?? chosen?.info.id;
  useEffect(() => {
    let isWanted = true;
    if (id) void packsFor(config, id).then((all) => isWanted && setPacks({ game: id, all }));
    return () => {
      isWanted = false;
    };
  }, [id]);
  if (!chosen) return null;

  const { info } = chosen;
  const looks = (packs.game === id ? packs.all : []).map((pack): [string, string] => [
    pack.id,
    pack.title?.[words.language] ?? pack.title?.en ?? pack.id,
  ]);
  if (info.packed) looks.splice(info.packed.hasArt ? 0 : looks.length, 0, ['', say('usual art')]);
  const settings = {
    game: info.key,
    art: (looks.find(([pack]) => pack === wanted.art) ?? looks[0])?.[0],
    players: info.players.find((count) => count === wanted.players) ?? info.players[0],
    variant: info.variants.find((name) => name === wanted.variant) ?? info.variants[0],
    turnSeconds: wanted.turnSeconds ?? 0,
    listed: wanted.listed ?? true,
  };
  const setter = (name: keyof RoomSettings) => (value: unknown) => want({ ...wanted, [name]: value });

  async function create() {
    if (asking.current) return;
    asking.current = true;
    try {
      location.hash = await createRoom(serverOf(config), { ...settings, key: person.key });
    } catch (error) {
      setProblem((error as RoomError).problem);
    }
    asking.current = false;
  }

  return (
    <form class="card create" onSubmit={submitting(create)}>
      <h2>{games.length > 1 ? say('new room') : `${say('new room')}: ${words.title(chosen)}`}</h2>
      <NameField words={words} value={person.name} set={person.rename} />
      <ChoiceRow
        label={say('game')}
        options={games.map((game) => [game.info.key, words.fullTitle(game)])}
        value={info.key}
        onChoose={setter('game')}
      />
      <ChoiceRow label={say('art')} options={looks} value={settings.art} onChoose={setter('art')} />
      <ChoiceRow
        label={say('players')}
        options={[...info.players].sort((a, b) => a - b).map((count) => [count, words.number(count)])}
        value={settings.players}
        onChoose={setter('players')}
      />
      <ChoiceRow
        label={say('variant')}
        options={info.variants.map((name) => [name, words.variant(chosen, name)])}
        value={settings.variant}
        onChoose={setter('variant')}
      />
      <ChoiceRow
        label={say('turn time')}
        options={
          info.realTime
            ? []
            : TURN_SECONDS.map((count) => [count, say(count ? 'seconds' : 'no limit', { count })])
        }
        value={settings.turnSeconds}
        onChoose={setter('turnSeconds')}
      />
      <label class="tick">
        <input
          type="checkbox"
          checked={settings.listed}
          onChange={() => setter('listed')(!settings.listed)}
        />
        {say('listed')}
      </label>
      {problem && <p role="alert">{explain(words, problem)}</p>}
      <button type="submit" class="primary big">
        {say('create')}
      </button>
    </form>
  );
}

function Listing({ games, words, room }: Context & { room: RoomListing }) {
  const { code, phase, names, freeSeats } = room;
  const game = games.find(({ info }) => info.key === room.game);
  const state = freeSeats
    ? words.say('free seats', { count: freeSeats })
    : words.say(phase === 'failed' ? 'over' : phase);
  return (
    <li>
      <a href={`#${code}`}>
        <span class="about">
          <strong>
            <bdi>{game ? words.fullTitle(game) : room.game}</bdi> <Code code={code} />
          </strong>
          <span class="names">
            {names.map((name, at) => (
              <bdi key={at}>{name}</bdi>
            ))}
          </span>
          <span class="quiet">{state}</span>
        </span>
        <span class={freeSeats ? 'button primary' : 'button'}>{words.say(freeSeats ? 'join' : 'watch')}</span>
      </a>
    </li>
  );
}

/** The server does not list a room that is private, or that everyone has left. */
function OwnRoom({ words: { say }, code }: Context & { code: string }) {
  return (
    <li>
      <a href={`#${code}`}>
        <strong class="about">
          <span>
            {say('own room')} <Code code={code} />
          </span>
        </strong>
        <span class="button primary">{say('return')}</span>
      </a>
    </li>
  );
}

export function LobbyPage({
  rooms,
  silent,
  askAgain,
  ...context
}: Context & { rooms: RoomListing[]; silent?: boolean; askAgain?: () => void }) {
  const { say } = context.words;
  const { seatedIn } = context.person;
  const others = rooms.filter(({ code }) => code !== seatedIn);
  return (
    <main class="lobby">
      <JoinForm {...context} />
      <section class="card rooms">
        <h2>{say('open rooms')}</h2>
        {others.length || seatedIn ? (
          <ul>
            {seatedIn && <OwnRoom {...context} code={seatedIn} />}
            {others.map((room) => (
              <Listing key={room.code} {...context} room={room} />
            ))}
          </ul>
        ) : (
          <p class="quiet">{say('no rooms')}</p>
        )}
        <AskAgain ask={askAgain} language={context.words.language} />
      </section>
      <NewRoomForm {...context} />
      <Toast>{silent && say('reconnecting')}</Toast>
    </main>
  );
}
