import { isVacant } from '../protocol.ts';
import type { InRoom } from './parts.tsx';
import { ReplayLinks } from './replays.tsx';

/** Offers a spectator a seat that was left or, failing that, a bot's. */
export function TakeSeat({ connection, room: { seat, seats }, words: { say } }: InRoom) {
  const vacant = seats.findIndex(isVacant);
  const offered = vacant < 0 ? seats.findIndex(({ open }) => open) : vacant;
  if (seat !== null || offered < 0) return null;
  return (
    <button type="button" class="primary" onClick={() => connection.sit(offered)}>
      {say(vacant < 0 ? 'replace bot' : 'take seat')}
    </button>
  );
}

export function Afterwards(props: InRoom) {
  const { connection, room, words } = props;
  const asked = !!room.seats[room.seat ?? -1]?.wantsRematch;
  const onlyBots = room.seats.every(({ name, open }) => name === undefined || open);
  const label = asked ? 'rematch asked' : room.seats.some(isVacant) ? 'rematch with bot' : 'rematch';
  return (
    <div class="afterwards">
      <TakeSeat {...props} />
      {(room.seat !== null || (room.leads && onlyBots)) && (
        <button type="button" class="primary" aria-disabled={asked} onClick={connection.rematch}>
          {words.say(label)}
        </button>
      )}
      {room.round > 0 && <ReplayLinks {...props} round={room.round} />}
    </div>
  );
}
