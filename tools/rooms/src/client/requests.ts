import { type Lobby, type Problem, RoomError, type RoomSettings } from '../protocol.ts';

/**
 * The address of the rooms, ending in `/rooms/`. A class server also needs a sign-in: a page has its cookie, and a
 * program gives a token.
 */
export type Server = string | URL | { url: string | URL; token: string };

export function reach(server: Server): { url: string; headers: Record<string, string> } {
  if (typeof server === 'string' || !('token' in server)) return { url: `${server}`, headers: {} };
  return { url: `${server.url}`, headers: { authorization: `Bearer ${server.token}` } };
}

export const PATIENCE_MS = 15_000;

export async function ask<Answer>(server: Server, path: string, body?: object): Promise<Answer> {
  const { url, headers } = reach(server);
  const post = body && {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  let response: Response;
  let answer: Answer & { problem?: Problem; message?: string };
  try {
    response = await fetch(new URL(path, url), {
      headers,
      ...post,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    // A plain file server answers too, but not with JSON.
    answer = await response.json();
  } catch {
    throw new RoomError('no-server', `No rooms server answers at ${url}.`);
  }
  if (!response.ok) throw new RoomError(answer?.problem ?? 'no-server', answer?.message);
  return answer;
}

/** The games on offer and the listed rooms. Throws a `RoomError`. */
export const readLobby = (server: Server): Promise<Lobby> => ask(server, '');

/** Gives the new room's code. Whoever joins with the same key leads it. Throws a `RoomError`. */
export async function createRoom(server: Server, settings: RoomSettings & { key: string }): Promise<string> {
  return (await ask<{ code: string }>(server, '', settings)).code;
}

/** A secret that stands for one person. Whoever has it gets their seat. */
export const newKey = (): string =>
  [...crypto.getRandomValues(new Uint32Array(4))].map((word) => word.toString(16).padStart(8, '0')).join('');
