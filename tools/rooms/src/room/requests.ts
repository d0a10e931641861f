import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { plainName } from '../names.ts';
import type { Request } from '../protocol.ts';

const DEEPEST_ACTION = 16;
const MOST_HELD = 32;

const isShallow = (value: unknown, depth = DEEPEST_ACTION): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1)));

const upTo = (most: number) => v.pipe(v.number(), v.minValue(0), v.maxValue(most));
const count = v.pipe(upTo(1e9), v.integer());
const key = v.pipe(v.string(), v.minLength(16), v.maxLength(128));
const name = v.pipe(v.string(), v.transform(plainName));
const move = { round: count, number: count, step: v.optional(count) };
const action = v.custom((given) => isShallow(given));
const releases = v.optional(v.pipe(v.array(action), v.maxLength(MOST_HELD)));

const request = v.variant('type', [
  v.strictObject({ type: v.literal('hello'), key, name }),
  v.strictObject({ type: v.literal('rename'), name }),
  v.strictObject({ type: v.picklist(['ping', 'start', 'leave']) }),
  v.strictObject({ type: v.literal('rematch'), withBots: v.optional(v.boolean()) }),
  v.strictObject({ type: v.literal('sit'), seat: v.nullable(count) }),
  v.strictObject({ type: v.literal('fill'), seat: count, bot: v.nullable(v.string()) }),
  v.strictObject({ type: v.literal('act'), ...move, action, releases }),
  v.strictObject({ type: v.literal('undo'), ...move }),
]);

const newRoom = v.strictObject({
  key,
  game: v.string(),
  art: v.optional(v.string()),
  players: v.optional(count),
  variant: v.optional(v.string()),
  turnSeconds: v.optional(upTo(3600), 0),
  listed: v.optional(v.boolean(), true),
});

export type NewRoom = v.InferOutput<typeof newRoom>;

export function readNewRoom(body: unknown): NewRoom | undefined {
  const { success, output } = v.safeParse(newRoom, body);
  return success ? output : undefined;
}

/** `undefined` for anything but a well-formed request. */
export function readRequest(text: string): Request | undefined {
  try {
    // 1e999 and -0 would be logged as other values than the rules were given.
    return v.parse(request, JSON.parse(JSON.stringify(JSON.parse(text)))) as Request;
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
