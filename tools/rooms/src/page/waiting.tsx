import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { Code, Icon, type InRoom } from './parts.tsx';
import { Rename } from './rename.tsx';

const isLocal = ({ hostname }: URL) => /^(127\.|localhost$|\[::1\]$)/.test(hostname);

function Qr({ link, label }: { link: string; label: string }) {
  const { size, data } = useMemo(() => encode(link, { border: 3, ecc: 'M' }), [link]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      class="qr"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
    >
      <path d={squares.join('')} />
    </svg>
  );
}

function Invitation({ room, origin, words: { say } }: InRoom) {
  const here = new URL(location.href);
  // The host's own browser is often at an address that nobody else can use.
  const link = new URL(`${here.pathname}#${room.code}`, (isLocal(here) && origin) || here);
  return (
    <section class="card invitation">
      <h2>{say('invite')}</h2>
      <Code code={room.code} />
      <Qr link={link.href} label={say('qr')} />
      <p class="quiet">{say('invite how')}</p>
      <input
        type="text"
        dir="ltr"
        readOnly
        aria-label={say('link')}
        value={link.href}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      {isLocal(link) && (
        <p class="quiet">
          {say('local link')} <code dir="ltr">--host</code>
        </p>
      )}
    </section>
  );
}

function SeatRow({ connection, room, playable, words, seat }: InRoom & { seat: number }) {
  const { say } = words;
  const sitter = room.seats[seat] ?? {};
  const isPerson = sitter.name !== undefined;
  const isEmpty = !isPerson && sitter.bot === undefined;
  const name = isEmpty ? say('empty') : words.sitter(sitter, seat);
  const button = (label: string, press: () => void) => (
    <button type="button" onClick={press}>
      {label}
    </button>
  );
  return (
    <li class={isEmpty ? 'empty' : seat === room.seat ? 'own' : undefined}>
      <span class="number">{words.number(seat + 1)}</span>
      {room.leads && !isPerson ? (
        <select
          aria-label={say('seat', { number: seat + 1 })}
          value={sitter.bot ?? ''}
          onChange={({ currentTarget }) => connection.fill(seat, currentTarget.value || null)}
        >
          {['', ...playable.info.bots].map((level) => (
            <option key={level} value={level}>
              {level ? words.level(level) : say('empty')}
            </option>
          ))}
        </select>
      ) : (
        <span class="who">
          {sitter.bot !== undefined && <Icon name="bot" />}
          <bdi>{name}</bdi>{' '}
          {(seat === room.seat || sitter.away) && <small>{say(sitter.away ? 'away' : 'you')}</small>}
        </span>
      )}
      {sitter.open && button(say('sit'), () => connection.sit(seat))}
      {seat === room.seat && button(say('stand'), () => connection.sit(null))}
      {room.leads && sitter.away && button(say('free seat'), () => connection.fill(seat, null))}
    </li>
  );
}

export function WaitingRoom(props: InRoom) {
  const { connection, room, playable, words } = props;
  const { say } = words;
  const facts = [
    room.variant && `${say('variant')}: ${words.variant(playable, room.variant)}`,
    room.turnSeconds && `${say('turn time')}: ${say('seconds', { count: room.turnSeconds })}`,
    room.seat === null && say('watching'),
    room.spectators > Number(room.seat === null) && say('spectators', { count: room.spectators }),
  ].filter(Boolean);
  const hasEmptySeat = room.seats.some(({ name, bot }) => (name ?? bot) === undefined);
  const help = words.ofGame(playable, 'help');
  return (
    <main class="waiting">
      <section class="card">
        <h2>
          <bdi>{words.title(playable)}</bdi>
        </h2>
        {help && <p class="quiet">{help}</p>}
        {facts.length > 0 && (
          <p class="facts">
            {facts.map((fact) => (
              <span key={fact}>{fact}</span>
            ))}
          </p>
        )}
        <ol class="seats" aria-label={say('players')}>
          {room.seats.map((_, seat) => (
            <SeatRow key={seat} {...props} seat={seat} />
          ))}
        </ol>
        <Rename {...props} />
        <p class="quiet" role="status">
          {room.leads ? hasEmptySeat && say('bots fill') : say('wait for start')}
        </p>
        {room.leads && (
          <button type="button" class="primary big" onClick={connection.start}>
            {say('start')}
          </button>
        )}
      </section>
      <Invitation {...props} />
    </main>
  );
}
