import { runWatched } from '@manyhands/sandbox/node';
import { expect, test } from 'vitest';

const thread = new URL('./thread.js', import.meta.url);

test('a watched thread gives its result', async () => {
  expect(await runWatched(thread, 'export const a = 1;')).toEqual({
    hung: false,
    value: { ok: true, value: ['a'] },
  });
});

test('a built-in that counts no steps ends with its thread, and what was told is kept', async () => {
  const news = [];
  const source = 'Array.prototype.indexOf.call({ length: 2 ** 53 - 1 }, 1);';
  const result = await runWatched(thread, source, { patienceMs: 300, onNews: (item) => news.push(item) });
  expect([result, news]).toEqual([{ hung: true, mark: 7 }, ['opened']]);
});
