import { createTranslator, type Params } from '@manyhands/core';
import { messages } from '../messages/index.ts';
import type { Tournament } from '../types.ts';

export const COLUMNS = ['games', 'wins', 'draws', 'losses', 'unfinished', 'forfeits'] as const;

/** A bot's own words must not move a terminal's cursor. */
export const harmless = (text: string) => text.replace(/\p{Cc}/gu, ' ');

export function wordsFor({ game, title, rules, games, seed, cap }: Tournament, language: string) {
  const translate = createTranslator(language, messages);
  const say = (key: string, params?: Params) => translate({ key, params });
  return {
    say,
    number: (value: number) => value.toLocaleString(language, { useGrouping: false }),
    title: say('title', { game: title?.[language] ?? title?.en ?? game }) + (rules ? ` (${rules})` : ''),
    summary: say('summary', { games: games.length, seed }),
    small: [say('scale'), say(cap.unit, { count: cap.count })],
  };
}

/** Each bot's forfeits by kind, with the first reason of each. */
export function forfeitsOf({ games }: Tournament) {
  const groups = new Map<
    string,
    { name: string; kind: string; reason: string; number: number; count: number }
  >();
  for (const { number, bots, forfeit } of games) {
    if (!forfeit) continue;
    const { kind, reason, seat } = forfeit;
    const name = bots[seat] ?? '';
    const group = groups.get(`${kind} ${name}`) ?? { name, kind, reason, number, count: 0 };
    groups.set(`${kind} ${name}`, { ...group, count: group.count + 1 });
  }
  return [...groups.values()];
}

/** Each reason for which the game's own rules stopped, and how often. */
export function breaksOf({ games }: Tournament): [reason: string, count: number][] {
  const counts = new Map<string, number>();
  for (const { broken } of games) if (broken) counts.set(broken, (counts.get(broken) ?? 0) + 1);
  return [...counts];
}
