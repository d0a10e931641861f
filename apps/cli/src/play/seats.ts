// Who plays, from --players or from questions.

import { latinDigits, type Text, type Translate } from '@manyhands/core';
import { InputError } from '@manyhands/languages';
import type { Terminal } from '@manyhands/renderer-terminal';
import type { Playable } from './games.ts';

export interface Sitter {
  readonly name: string;
  /** The kind of bot, or `null` for a person. */
  readonly bot: string | null;
}

export const LONGEST_NAME = 20;
const BOT_WORDS = ['bot', 'ربات', 'בוט'];
const USUAL_BOT = 'greedy';

/** Without control characters, which would otherwise be saved with the game. */
export const printable = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, '')
    .trim();

export const lengthOf = (name: string): number =>
  [...new Intl.Segmenter().segment(name.slice(0, 400))].length;

const rangeOf = ({ game }: Playable) => ({
  least: Math.min(...game.players),
  most: Math.max(...game.players),
});

function sitterFor(
  typed: string,
  seated: readonly Sitter[],
  { bots }: Playable,
  say: Translate,
): Sitter | { problem: Text } {
  const name = printable(typed).normalize();
  const word = name.toLowerCase();
  const isTaken = (wanted: string) =>
    seated.some((other) => other.name.toLowerCase() === wanted.toLowerCase());
  if (BOT_WORDS.includes(word) || Object.hasOwn(bots, word)) {
    const botName = (number: number) => printable(say({ key: 'bot', params: { number } }));
    let number = 1;
    while (isTaken(botName(number))) number++;
    return { name: botName(number), bot: BOT_WORDS.includes(word) ? USUAL_BOT : word };
  }
  if (!/[\p{L}\p{N}\p{S}\p{P}]/u.test(name)) return { problem: { key: 'blank' } };
  if (lengthOf(name) > LONGEST_NAME) return { problem: { key: 'long', params: { most: LONGEST_NAME } } };
  return isTaken(name) ? { problem: { key: 'taken', params: { name } } } : { name, bot: null };
}

/** The first seat is a person called by its colour, and the others are bots. */
const usualFor = (seat: number, say: Translate) => (seat ? 'bot' : say({ key: 'seat 0' }));

export const usualPlayers = ({ game }: Playable, say: Translate): string =>
  Array.from({ length: game.players[0] ?? 0 }, (_, seat) => usualFor(seat, say)).join();

export function readPlayers(list: string, playable: Playable, say: Translate): Sitter[] {
  const entries = list.split(/[,،;]/).filter((entry) => entry.trim());
  const refuse = (problem: Text) => new InputError(`--players: ${say(problem)}`);
  if (!playable.game.players.includes(entries.length))
    throw refuse({ key: 'list', params: rangeOf(playable) });
  const seated: Sitter[] = [];
  for (const entry of entries) {
    const sitter = sitterFor(entry, seated, playable, say);
    if ('problem' in sitter) throw refuse(sitter.problem);
    seated.push(sitter);
  }
  return seated;
}

/** Nothing if the players left instead. */
export async function askPlayers(
  terminal: Terminal,
  playable: Playable,
  say: Translate,
): Promise<Sitter[] | undefined> {
  const { players } = playable.game;
  const range = rangeOf(playable);
  const seated: Sitter[] = [];
  let count: number | undefined;
  while (seated.length !== count) {
    const usual = usualFor(seated.length, say);
    const line = await terminal.ask(
      count
        ? say({ key: 'who', params: { number: seated.length + 1, usual } })
        : say({ key: 'how many', params: { ...range, usual: players[0] ?? 0 } }),
    );
    if (line === undefined) return undefined;
    if (!count) {
      count = line ? players.find((each) => each === Number(latinDigits(line))) : players[0];
      if (!count) console.log(say({ key: 'count', params: range }));
      continue;
    }
    const sitter = sitterFor(line || usual, seated, playable, say);
    if ('problem' in sitter) console.log(say(sitter.problem));
    else seated.push(sitter);
  }
  return seated;
}
