// A package that is put in its place, and then replaced by something else.
import { fixedKeyIn, keyAt } from './holders.ts';
import { afterBrackets } from './inert.ts';
import { TokenType as T } from './tokens.ts';
import { objectsOf } from './unread-keys.ts';
import { placeOf, type Value } from './values.ts';

const WORKING_KEYS: Record<string, string[]> = {
  art: ['pictures', 'sounds', 'effects'],
  bot: ['choose'],
  renderer: ['open'],
};

/** The members through which a part of some kind does its work. The others only say what it is. */
export const workingKeysOf = (kind: string, code: string): string[] =>
  (WORKING_KEYS[kind] ?? []).filter((key) => RegExp(`\\b${key}\\b(?!["']?\\s*:\\s*\\{\\s*\\})`).test(code));

/** Whether later members of an object take the place of a value, as in `{ a: bot, a: other }` or `{ ...bot, choose }`. */
export function isOverridden({ module, from, path }: Value, workingKeys: string[]): boolean {
  const holds = (member: { from: number; to: number }) => member.from <= from && from < member.to;
  const { open } = placeOf(module, from);
  if (module.tokens[open]?.type !== T.braceL) return false;
  const members = objectsOf(module).find(([first]) => first?.from === open + 1) ?? [];
  const [member, ...later] = members.slice(members.findIndex(holds));
  if (!member) return false;
  const keys = member.key !== '...' ? [member.key] : path.length > 0 ? path.slice(0, 1) : workingKeys;
  return keys.length > 0 && keys.every((key) => /^\w+$/.test(key) && later.some((one) => one.key === key));
}

/** Whether the name at an index begins a line such as `config.bots.hard = other`, which always replaces the value. */
function replacesAt({ module, path }: Value, name: number): boolean {
  const { tokens, starts } = module;
  const isBody = [T.parenR, T._else, T.arrow].includes(tokens[name - 1]?.type as number);
  if (!starts.has(name) || isBody || placeOf(module, name).open >= 0) return false;
  let at = name + 1;
  for (const step of path) {
    const type = tokens[at]?.type;
    const key = type === T.dot ? keyAt(module, at + 1) : type === T.bracketL && fixedKeyIn(module, at);
    if (key !== step) return false;
    at = type === T.dot ? at + 2 : afterBrackets(module, at);
    if (tokens[at]?.type === T.eq) return true;
  }
  return false;
}

/** Those of a variable's reads that may still find the value in it. An export is read when the file has run. */
export function untilReplaced(value: Value, reads: number[]): number[] {
  const { tokens, statements } = value.module;
  const line = reads.find((at) => replacesAt(value, at));
  if (line === undefined) return reads;
  const isTop = (at: number) => tokens[at - 1]?.type !== T.arrow && placeOf(value.module, at).open < 0;
  const end = statements.find((at) => at > line && isTop(at)) ?? tokens.length;
  return reads.filter((at) => at < end && at !== line && tokens[at - 1]?.type !== T._default);
}
