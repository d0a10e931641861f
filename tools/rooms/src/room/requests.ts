import { createHash } from 'node:crypto';
import { z } from 'zod';
import { LONGEST_NAME, type Request } from '../protocol.ts';

const DEEPEST_ACTION = 16;

const isShallow = (value: unknown, depth = DEEPEST_ACTION): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1)));

/** Controls and direction marks go. The joiners that Persian and emoji need stay. */
const plainName = (typed: string) =>
  [
    ...typed
      .replace(/\s+/g, ' ')
      .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
      .trim(),
  ]
    .slice(0, LONGEST_NAME)
    .join('');

const count = z.int().min(0).max(1e9);
const key = z.string().min(16).max(128);

const request = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('hello'), key, name: z.string().transform(plainName) }),
  z.strictObject({ type: z.literal(['ping', 'start', 'rematch']) }),
  z.strictObject({ type: z.literal('sit'), seat: count.nullable() }),
  z.strictObject({ type: z.literal('fill'), seat: count, bot: z.string().nullable() }),
  z.strictObject({
    type: z.literal('act'),
    round: count,
    number: count,
    action: z.unknown().refine((action) => action !== undefined && isShallow(action)),
  }),
]);

export const newRoomRequest = z.strictObject({
  key,
  game: z.string(),
  players: count.optional(),
  variant: z.string().optional(),
  turnSeconds: z.number().min(0).max(3600).default(0),
  listed: z.boolean().default(true),
});

export type NewRoom = z.infer<typeof newRoomRequest>;

/** `undefined` for anything but a well-formed request. */
export function readRequest(text: string): Request | undefined {
  try {
    // 1e999 and -0 would be logged as other values than the rules were given.
    return request.parse(JSON.parse(JSON.stringify(JSON.parse(text)))) as Request;
  } catch {
    return undefined;
  }
}

/**
 * With an account, the same key gives another id to each student. Such an id has a mark after its hash, so no key
 * can be made up that gives it without the account.
 */
export function idOf(key: string, account?: string): string {
  const hash = (text: string) => createHash('sha256').update(text).digest('base64url');
  return account === undefined ? hash(key) : `${hash(JSON.stringify([account, key]))}@`;
}
