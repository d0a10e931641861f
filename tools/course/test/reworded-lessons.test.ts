// Lessons that were reworded or put in another order, and honest ones on one topic.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { type Files, ownWords, submission, writeClass } from './support/class-folder.ts';
import { inOrder, score, scoreFolder } from './support/score.ts';

const words = ownWords('lesson', 168);
const sentences = Array.from({ length: 14 }, (_, at) => `${words.slice(at * 12, at * 12 + 12).join(' ')}.`);
const LESSON = sentences.join(' ');
const OWN = `${ownWords('reza', 150).join(' ')}.\n\n`;
const changed = (every: number, other = 'really') =>
  words.map((word, at) => (at % every === every - 1 ? other : word)).join(' ');

const guide = (id: string, files: Files) =>
  submission(`@${id}/git`, 'tutorial', { 'index.js': '', ...files });
const against = (files: Files, first = LESSON, ...more: Files[]) =>
  score(guide('sara', { 'en.md': first }), guide('reza', files), inOrder('@sara/git', '@reza/git'), ...more);

test.each(
  Object.entries({
    'every fifth word changed': { 'en.md': changed(5) },
    'every twelfth word changed': { 'en.md': changed(12) },
    'its sentences reversed': { 'en.md': sentences.toReversed().join('\n- ') },
    'a fence around it': { 'en.md': `${OWN}~~~text\n${LESSON}\n~~~\n` },
    'a file for each sentence': Object.fromEntries(sentences.map((one, at) => [`${at}.md`, one])),
    'changed words in a page': { 'index.html': `<p>${changed(6)}</p>` },
  }),
)('a lesson with %s may be a copy', async (_, files) => {
  expect((await against(files)).findings).toEqual(['possible-copy @reza/git']);
});

test('letters that are written as entities hide nothing', async () => {
  const written = LESSON.replaceAll('e', '&#101;').replaceAll('a', '&#x61;&shy;');
  expect((await against({ 'en.md': written })).findings).toEqual(
    (await against({ 'en.md': `${LESSON}\n` })).findings,
  );
});

test('two sentences may be quoted', async () => {
  expect((await against({ 'en.md': OWN + sentences.slice(3, 5).join(' ') })).findings).toEqual([]);
});

test('to keep a starter lesson is not to copy one who reworded it', async () => {
  const { findings } = await against({ 'en.md': OWN + LESSON }, changed(6), { 'starter/en.md': LESSON });
  expect(findings).toEqual([]);
});

test.each(['en', 'fa', 'he'])('no two of the kit’s own lessons in %s are alike', async (language) => {
  const tracks = fileURLToPath(new URL('../../../packages/tutorials/tracks/', import.meta.url));
  const lessons = readdirSync(tracks, { recursive: true, encoding: 'utf8' })
    .filter((path) => basename(path) === `${language}.md`)
    .map((path, at) => guide(`s${at}`, { 'lesson.md': readFileSync(tracks + path) }));
  const folder = writeClass(
    lessons.map((_, at) => `s${at}`),
    ...lessons,
  );
  onTestFinished(() => rmSync(folder, { recursive: true }));
  expect(lessons.length).toBeGreaterThan(40);
  expect((await scoreFolder(folder)).findings.filter((one) => /copy|same-level/.test(one))).toEqual([]);
});
