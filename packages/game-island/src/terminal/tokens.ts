// A typed line as numbers, cards, players and verbs.
import { latinDigits, type Seat, type Text } from '@manyhands/core';
import { CARDS, type Card } from '../cards.ts';
import { colourOf, type Names, type Word, words } from '../words/index.ts';
import { letterOf } from './paint.ts';
import { say } from './say.ts';

/** Each verb with its other spellings. The Persian and Hebrew are model-made. */
const VERBS = {
  roll: 'r, dice, throw, تاس, הטל, קוביות',
  end: 'e, done, pass, پایان, סיום',
  road: 'جاده, דרך',
  settle: 's, settlement, village, روستا, آبادی, יישוב',
  city: 'upgrade, شهر, עיר',
  buy: 'خرید, קנה',
  play: 'use, بازی, שחק',
  build: 'place, بساز, בנה',
  give: 'trade, swap, معامله, بده, תן, סחר',
  offer: 'پیشنهاد, הצעה',
  counter: 'counteroffer, counter offer',
  bank: 'port, بانک, בנק',
  accept: 'yes, y, بله, قبول, כן',
  decline: 'no, n, reject, نه, לא',
  cancel: 'back, لغو, ביטול',
  discard: 'drop, دور, השלך',
  robber: 'rob, دزد, راهزن, שודד',
  ready: 'ok, آماده, מוכן',
  board: 'map, صفحه, לוח',
  numbers: 'شماره‌ها, מספרים',
  cards: 'hand, hands, کارت‌ها, קלפים',
  scores: 'score, points, امتیازها, ניקוד',
  prices: 'costs, ports, قیمت‌ها, מחירים',
  log: 'history, گزارش, יומן',
  help: '?, commands, راهنما, עזרה',
  quit: 'q, save, exit',
};

export type Verb = keyof typeof VERBS;

export type Token = { readonly word: string } & (
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'card'; readonly value: Card }
  | { readonly kind: 'player'; readonly value: Seat }
  | { readonly kind: 'verb'; readonly value: Verb }
  | { readonly kind: 'for' | 'filler' | 'unknown'; readonly value?: undefined }
);

const CARD_WORDS: Record<Card, string> = {
  wood: 'wood, woods, lumber',
  brick: 'brick, bricks, clay, לבנה, לבנים',
  wool: 'wool, wools, sheep',
  wheat: 'wheat, wheats, grain',
  ore: 'ore, ores, stone',
  knight: 'knight, knights',
  roadBuilding: 'roads, roadbuilding',
  yearOfPlenty: 'plenty, yearofplenty',
  monopoly: 'monopoly, monopolies',
  victory: 'victory, victory point',
};
const FOR = 'for, get, want, برای, با, תמורת';
const FILLERS =
  'the, an, x, and, to, from, with, on, at, my, all, everyone, show, move, turn, card, dev, development, edge, corner, vertex, hex, و, به, از, עם, את';
const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six'];

/** The word to type for a card. */
export const wordFor = (card: Card): string => CARD_WORDS[card].split(',')[0] ?? card;

/** Letter case, vowel marks, other digits and the Arabic forms of Persian letters make no difference. */
const split = (line: string): string[] =>
  latinDigits(line.normalize('NFKC'))
    .toLowerCase()
    .replace(/[\u0591-\u05bd\u05c1\u05c2\u064b-\u0652\p{Cf}]/gu, '')
    .replaceAll('ي', 'ی')
    .replaceAll('ك', 'ک')
    .match(/(?<![^\s])-\d+|\d+(?:\.\d+)?|[\p{L}\p{M}]+|\p{So}|^\?$/gu) ?? [];

type Meaning = Omit<Token, 'word'>;

/** Later meanings win, so a player who is called Wood is picked by letter. */
function dictionary(names: Names, players: number): Map<string, Meaning> {
  const known = new Map<string, Meaning>();
  const add = (spellings: readonly unknown[], meaning: Meaning) => {
    for (const spelling of spellings)
      if (typeof spelling === 'string') known.set(split(spelling).join(' '), meaning);
  };
  const translated = (key: Word) => Object.values(words).flatMap((catalogue) => catalogue[key] ?? []);
  const seats = [...Array(players).keys()];
  add(FILLERS.split(','), { kind: 'filler' });
  for (const [value, word] of NUMBER_WORDS.entries()) add([word], { kind: 'number', value });
  for (const value of seats)
    add([letterOf(value), ...translated(colourOf(value))], { kind: 'player', value });
  for (const value of seats) add([names[value]], { kind: 'player', value });
  add(FOR.split(','), { kind: 'for' });
  for (const [value, others] of Object.entries(VERBS))
    add([value, ...others.split(',')], { kind: 'verb', value: value as Verb });
  for (const value of CARDS)
    add([...CARD_WORDS[value].split(','), ...translated(value)], { kind: 'card', value });
  return known;
}

const LONGEST_PHRASE = 6;

export function tokenise(line: string, names: Names, players: number): Token[] {
  const known = dictionary(names, players);
  const tokens: Token[] = [];
  for (const left = split(line); left.length; ) {
    let length = Math.min(left.length, LONGEST_PHRASE);
    while (length > 1 && !known.has(left.slice(0, length).join(' '))) length--;
    const word = left.splice(0, length).join(' ');
    const meaning = /^-?[\d.]+$/.test(word) ? { kind: 'number', value: Number(word) } : known.get(word);
    tokens.push({ word, kind: 'unknown', ...meaning } as Token);
  }
  // In “build a road”, the a is not player A.
  const isArticle = (word: string, at: number) =>
    word === 'a' && /^(build|buy|play)$/.test(`${tokens[at - 1]?.value}`);
  return tokens.filter(({ kind, word }, at) => kind !== 'filler' && !isArticle(word, at));
}

/** How many letters must be added, dropped, changed or swapped. */
function editDistance(a: string, b: string): number {
  const table = Array.from({ length: a.length + 1 }, (_, i) => [i]);
  const at = (i: number, j: number) => (i ? (table[i]?.[j] ?? Infinity) : j);
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const changed = at(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1]);
      table[i]?.push(
        Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, changed, swapped ? at(i - 2, j - 2) + 1 : changed),
      );
    }
  }
  return at(a.length, b.length);
}

/** Says that a word is unknown, and which one is like it. A line starts with a verb and goes on with the rest. */
export function unknownWord(typed: string, isFirst: boolean, names: Names, players: number): Text {
  const word = typed.slice(0, 24);
  let best = { like: '', distance: word.length > 4 ? 2.9 : 1.9 };
  for (const [like, { kind }] of dictionary(names, players)) {
    const slips = word.length > 2 && like.startsWith(word) ? 1 : editDistance(word, like);
    const distance = slips + ((kind === 'verb') === isFirst ? 0 : 0.5);
    if (like.length > 2 && kind !== 'filler' && distance < best.distance) best = { like, distance };
  }
  return say(best.like ? 'typo' : 'unknown', { word, like: best.like });
}
