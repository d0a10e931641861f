import { type AnyGame, manualClock, type Replay, ReplayError, resumeMatch } from '@manyhands/core';

/** A long board game takes about 30 kB. */
export const MOST_REPLAY_BYTES = 5_000_000;
const MOST_HOURS = 6;

function parse(text: string): Partial<Replay> | null {
  try {
    return JSON.parse(text);
  } catch {
    throw new ReplayError('damaged', 'is damaged, or is some other kind of file. Open another copy.');
  }
}

/** Finds a file's game among these, and plays the whole of it through the rules. Throws a `ReplayError`. */
export function readReplay<Entry extends { game: AnyGame }>(
  text: string,
  entries: readonly Entry[],
): { entry: Entry; replay: Replay } {
  const saved = parse(text);
  if (Number(saved?.format) > 1) throw new ReplayError('newer-format', 'needs a newer Manyhands.');
  const id = saved?.game?.id;
  if (typeof id !== 'string') throw new ReplayError('damaged', 'names no game. Open another copy.');
  const replay = saved as Replay;
  const entry = entries.find(({ game }) => game.id === id);
  if (!entry) {
    const known = entries.map(({ game }) => game.id).join(', ');
    throw new ReplayError('other-game', `is of ${id.slice(0, 60)}. The games here are: ${known}.`);
  }
  const { game } = entry;
  if (replay.game.version > game.version) throw new ReplayError('newer-format', `needs a newer ${id}.`);
  // Real time is replayed event by event, so a wild time could take for ever.
  const times = [
    replay.time,
    ...(Array.isArray(replay.actions) ? replay.actions.map((step) => step?.[0]) : []),
  ];
  if (game.realTime && times.some((time) => time > MOST_HOURS * 3_600_000))
    throw new ReplayError('damaged', `is longer than ${MOST_HOURS} hours, which is the limit.`);
  resumeMatch(game, replay, { clock: manualClock() }).stop();
  return { entry, replay };
}
