export interface Limits {
  /** Of one message, or of one request's body. */
  messageBytes: number;
  /** For one socket. Four seconds' worth may come at once. */
  messagesPerSecond: number;
  /** Over HTTP, from one address. Ten seconds' worth may come at once. */
  requestsPerSecond: number;
  /** Open in one process. */
  rooms: number;
  /** Open rooms that one address made. */
  roomsPerAddress: number;
  socketsPerAddress: number;
  /** In one room. */
  spectators: number;
  /** Of one room's log, with all its rematches. */
  logBytes: number;
  /** How long a player is away before a bot stands in, and before a seat between matches is free. */
  standInMs: number;
  /** Counted down before a real-time match starts, or goes on after a pause. */
  countdownSeconds: number;
  /** For one choice of a bot that thinks in a thread of its own. */
  thinkMs: number;
  /** That run the rooms of packed games. With more rooms than this, rooms share them. */
  threads: number;
  /** How long a packed game may stay inside one built-in function. */
  hangMs: number;
  /** How long a room stays open with nobody in it. */
  emptyMs: number;
  /** How long a room stays open while nobody in it does anything. */
  idleMs: number;
  /** How long a log is kept after its last line. */
  keepMs: number;
}

const MINUTE = 60_000;

/** A whole class may share one address, so the limits by address leave room for that. */
export const LIMITS: Readonly<Limits> = Object.freeze({
  messageBytes: 4096,
  messagesPerSecond: 50,
  requestsPerSecond: 50,
  rooms: 1000,
  roomsPerAddress: 50,
  socketsPerAddress: 400,
  spectators: 60,
  logBytes: 16 * 2 ** 20,
  standInMs: 20_000,
  countdownSeconds: 3,
  thinkMs: 30_000,
  threads: 16,
  hangMs: 10_000,
  emptyMs: 10 * MINUTE,
  idleMs: 60 * MINUTE,
  keepMs: 7 * 24 * 60 * MINUTE,
});

/** A token bucket. The function that it gives says whether one more may pass. */
export function allowance(perSecond: number, seconds: number): () => boolean {
  const most = perSecond * seconds;
  let left = most;
  let at = performance.now();
  return () => {
    const now = performance.now();
    left = Math.min(most, left + ((now - at) * perSecond) / 1000);
    at = now;
    if (left < 1) return false;
    left--;
    return true;
  };
}
