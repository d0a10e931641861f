import { createTranslator, textDirection } from '@manyhands/core';
import { expect, test } from 'vitest';

const messages = {
  en: { coins: { one: 'a coin', other: '{count} coins' }, has: '{name} has {what}', only: 'English only' },
  fa: { coins: '{count} سکه', has: '{name} {what} دارد' },
  he: { coins: { one: 'מטבע', two: 'זוג מטבעות', other: '{count} מטבעות' } },
};
const coins = (count) => ({ key: 'coins', params: { count } });

test.each([
  ['en', 1, 'a coin'],
  ['en', 2, '2 coins'],
  ['fa', 12, '۱۲ سکه'],
  ['fa-IR', 12, '۱۲ سکه'],
  ['he', 2, 'זוג מטבעות'],
  ['he', 5, '5 מטבעות'],
])('plurals and digits follow the language: %s, %d', (language, count, expected) => {
  expect(createTranslator(language, messages)(coins(count))).toBe(expected);
});

test('the language comes before the order of catalogues, English next, and the key last', () => {
  const translate = createTranslator('fa', { en: { has: 'first', only: 'first' } }, undefined, messages);
  const keys = ['has', 'only', 'missing', 'constructor'];
  expect(keys.map((key) => translate({ key }))).toEqual([
    expect.stringContaining('دارد'),
    'first',
    'missing',
    'constructor',
  ]);
});

test("a player's words stay as typed, and are isolated where directions mix", () => {
  const has = (language, name) =>
    createTranslator(language, messages)({ key: 'has', params: { name, what: coins(1) } });
  expect(has('en', '{what} $& coins')).toBe('{what} $& coins has a coin');
  expect(has('en', 'שם')).toBe('\u2068שם\u2069 has a coin');
  expect(has('fa', 'A1')).toBe('\u2068A1\u2069 ۱ سکه دارد');
});

test('Persian and Hebrew run right to left', () => {
  expect(['en', 'fa', 'he-IL', 'fat'].map(textDirection)).toEqual(['ltr', 'rtl', 'rtl', 'ltr']);
});
