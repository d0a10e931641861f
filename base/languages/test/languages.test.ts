import { latinDigits } from '@manyhands/core';
import {
  chooseLanguage,
  findLanguage,
  InputError,
  messageOf,
  phrasesOf,
  withoutIsolates,
} from '@manyhands/languages';
import { expect, test } from 'vitest';

const phrase = phrasesOf({
  en: { taken: '{name} is taken.', full: 'Only {count} fit.', failed: 'It failed. {reason}' },
  fa: { taken: '{name} گرفته شده.', failed: 'نشد. {reason}' },
});

test.each([
  ['FA', 'fa'],
  ['fa_IR.UTF-8', 'fa'],
  [' he-IL', 'he'],
  ['hex', undefined],
  ['constructor', undefined],
  [null, undefined],
])('%j is the language %j', (typed, language) => expect(findLanguage(typed)).toBe(language));

test('the first wish that the kit speaks is chosen', () => {
  expect(chooseLanguage(undefined, 'tlh', 'he', 'fa')).toBe('he');
});

test('Persian and Arabic digits become Latin ones', () => {
  expect(latinDigits('۰۱۲۳۴۵۶۷۸۹ ٠١٢٣٤٥٦٧٨٩ a1')).toBe('0123456789 0123456789 a1');
});

test('an error is in English, and can be said in another language with its place', () => {
  const error = new InputError(phrase('taken', { name: 'سارا' }), { file: 'roster.csv', line: 1200 });
  expect(error).toMatchObject({
    name: 'InputError',
    file: 'roster.csv',
    line: 1200,
    problem: { key: 'taken' },
  });
  expect(error.message).toBe('roster.csv, line 1200: سارا is taken.');
  expect(withoutIsolates(messageOf(error, 'fa'))).toBe('roster.csv، خط 1200: سارا گرفته شده.');
});

test('a missing message, or a whole missing language, is English with the language’s own digits', () => {
  expect(messageOf(phrase('full', { count: 12 }), 'fa')).toBe('Only ۱۲ fit.');
  expect(messageOf(phrase('full', { count: 12 }), 'bn')).toBe('Only ১২ fit.');
});

test('an error inside a phrase is said in the same language, and a phrase can go to another thread', () => {
  const inner = phrase('taken', { name: 'x' });
  const said = (reason) => withoutIsolates(messageOf(phrase('failed', { reason }), 'fa'));
  expect(said(new InputError(inner))).toBe('نشد. x گرفته شده.');
  expect(said(structuredClone(inner))).toBe('نشد. x گرفته شده.');
  expect(said(new TypeError('x is not a function'))).toBe('نشد. x is not a function');
});
