import { messageOf } from '@manyhands/languages';
import { describe, expect, test } from 'vitest';
import { directed } from '../src/check/direction.ts';
import { editableText, splicesBetween, withText } from '../src/editor/code/text.ts';
import { copying, renaming } from '../src/editor/list/changes.ts';
import { faultOfPath, withEnding } from '../src/editor/list/names.ts';

describe('a file’s text', () => {
  test.each([
    ['\ufeffa\r\nb\r\n', 'a\nnew\nb\n', '\ufeffa\r\nnew\r\nb\r\n'],
    ['a\r\nb\nc\r\nd\n', 'a\nb!\nc\nd\n', 'a\r\nb!\nc\r\nd\n'],
    ['a\nb\r\nc\nd\n', 'b\nc\nd\n', 'b\r\nc\nd\n'],
    ['a\r\nb', 'a\nb\nc', 'a\r\nb\r\nc'],
    ['\ufeffa\n', '', '\ufeff'],
  ])('%j edited to %j is saved as %j', (before, text, after) => {
    const saved = withText(Buffer.from(before), text);
    expect(`${Buffer.from(saved)}`).toBe(after);
    expect(editableText(saved)).toBe(text);
  });

  test('what is not UTF-8 cannot be edited', () => {
    expect(editableText(Uint8Array.of(0xf9, 0xec, 0xe5, 0xed))).toBeUndefined();
    expect(editableText(Buffer.from('abc', 'utf16le'))).toBeUndefined();
  });

  test('a change from elsewhere touches only what differs', () => {
    expect(splicesBetween('one\ntwo\nthree\n', 'zero\none\ntwo\nthree!\n')).toEqual([
      { from: 0, to: 0, insert: 'zero\n' },
      { from: 13, to: 13, insert: '!' },
    ]);
  });
});

describe('a file’s name', () => {
  const others = ['index.js', 'test/game.js'];

  test.each(['a.js', 'test/more.js', '.gitignore', 'نقشه‌ها/דף 1.md', 'console.js'])('may be %s', (path) => {
    expect(faultOfPath(path, others)).toBeUndefined();
  });

  test.each([
    ['', 'Type a name'],
    ['levels/', 'levels/helpers.js'],
    ['../a.js', 'inside the project'],
    ['/a.js', 'inside the project'],
    ['.GIT/config', 'kept for the tools'],
    ['.g\u200cit/config', 'kept for the tools'],
    ['a/node_modules/b.js', 'kept for the tools'],
    ['a\\b.js', 'the sign \\'],
    ['a\u202e.js', 'invisible'],
    ['a./b.js', 'end with a dot'],
    ['aux.js', 'Windows cannot hold'],
    ['a'.repeat(121), 'too long'],
    ['Index.js', 'capital letters'],
    ['Test/other.js', 'capital letters'],
    ['test', 'already has test.'],
    ['index.js/a.js', 'already has index.js.'],
  ])('may not be %j', (path, words) => {
    expect(messageOf(faultOfPath(path, others))).toContain(words);
  });

  test('can change in letter case alone, and a folder takes its files along', () => {
    const bytes = Uint8Array.of(1);
    const files = new Map([...others, 'tests.js'].map((path) => [path, bytes]));
    expect([...renaming(files, 'test', 'Test')]).toEqual([
      ['test/game.js', undefined],
      ['Test/game.js', bytes],
    ]);
    expect(() => renaming(files, 'tests.js', 'index.js')).toThrow('already has index.js');
  });
});

test('a new file with no ending is code', () => {
  const same = ['a.txt', '.gitignore', 'LICENSE', 'levels/'];
  expect(same.map(withEnding)).toEqual(same);
  expect(['bot', 'v1.0/AI'].map(withEnding)).toEqual(['bot.js', 'v1.0/AI.js']);
});

test('a copy never replaces a file', () => {
  const files = new Map(['a/x.md', 'b/x.md'].map((path) => [path, Uint8Array.of(1)]));
  for (const to of ['a', 'b']) expect(() => copying(files, 'a', to)).toThrow(/already has/);
  expect([...copying(files, 'a', 'c')]).toEqual([['c/x.md', Uint8Array.of(1)]]);
});

test('a Hebrew finding that starts with a file’s name runs from right to left', () => {
  expect(directed('\u2068en.md: אין בדיקה\u2069')).toBe('\u2068\u200fen.md: אין בדיקה\u2069');
  expect(directed('\u2068en.md\u2069 חסר')).toBe('\u2068en.md\u2069 חסר');
});
