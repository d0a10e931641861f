import { hash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { repositoryPath } from '@manyhands/testing';
import { expect, onTestFinished, test } from 'vitest';
import { submission, writeClass } from '../../../tools/course/test/support/class-folder.ts';
import { manyhands } from './run.ts';

const startersIn = (...folders: string[]) =>
  folders.flatMap((folder) =>
    readdirSync(repositoryPath(folder), { recursive: true })
      .map((path) => join(folder, path).replaceAll('\\', '/'))
      .filter((path) => /\.(js|ts|svg)$/.test(path) && !path.includes('/test/'))
      .map((path) => ({ path, text: readFileSync(repositoryPath(path), 'utf8') })),
  );
const current = startersIn(
  'tools/scaffold/templates',
  'packages/tutorials/dist/code',
  'tools/course/courses/photo-booth/starter',
);
const earlier = startersIn('apps/cli/earlier-starters');
const lineOf = ({ path, text }) => `${path} ${hash('sha256', text.replaceAll('\r\n', '\n')).slice(0, 12)}\n`;

test('a template or a lesson that changed since the release is kept in earlier-starters', async () => {
  const list = new URL('released-starters.txt', import.meta.url);
  const kept = new Set([...current, ...earlier].map((file) => lineOf(file).split(' ')[1]));
  const released = readFileSync(list, 'utf8')
    .replaceAll('\r\n', '\n')
    .split(/(?<=\n)/);
  expect(released.filter((line) => !kept.has(line.split(' ')[1]))).toEqual([]);
  if (process.env.MANYHANDS_RELEASE) await writeFile(list, current.map(lineOf).sort().join(''));
});

test('two who hand in all the starter code of every release have no copy and no file of their own', () => {
  // A file that only passes on exports is too plain to be anyone's, and is known only while it is unchanged.
  const hasStatements = (text: string) => /^(?!\/\/|(import|export) .* from |import ')\S/m.test(text);
  const code = [...current, ...earlier].filter(
    ({ path, text }) => !path.endsWith('.svg') && hasStatements(text),
  );
  const files = Object.fromEntries(
    code.map(({ path, text }, at) => [`f${at}${path.slice(-3)}`, `${text}// Mine`]),
  );
  const page = Object.keys(files).map((path) => `<script type="module" src="${path}"></script>`);
  const work = (id: string, kind: string) =>
    submission(`@${id}/work`, kind, { ...files, 'index.js': '', 'index.html': page.join('\n') });
  const folder = writeClass(['sara', 'omid'], work('sara', 'game'), work('omid', 'app'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { uses, findings } = JSON.parse(manyhands('score', folder, '--json').stdout);
  expect([uses, findings.map(({ rule }) => rule)]).toEqual([[], ['no-original-file', 'no-original-file']]);
});

test('a tutorial that is pasted from the manual, as it is or as it was, has no words of its own', () => {
  const released = String(gunzipSync(readFileSync(repositoryPath('apps/cli/earlier-manuals/a256b32.md.gz'))));
  const guide = (id: string, text: string) =>
    submission(`@${id}/git`, 'tutorial', { 'index.js': '', 'lesson.md': text });
  const folder = writeClass(
    ['sara', 'omid'],
    guide('sara', readFileSync(repositoryPath('docs/scoring.md'), 'utf8')),
    guide('omid', released.split(/^(?=# \p{Lu})/mu)[2]),
  );
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { findings } = JSON.parse(manyhands('score', folder, '--json').stdout);
  expect(findings.map(({ rule }) => rule)).toEqual(['no-original-file', 'no-original-file']);
});

test.each([
  'packages/core/dist/index.js',
  'tools/app-shell/dist/index.js',
  'tools/course/courses/photo-booth/starter/app/camera.js',
])('%s is nobody’s work when it is pasted into an app', (path) => {
  const index = `${readFileSync(repositoryPath(path), 'utf8')}\nstart();`;
  const folder = writeClass(['omid'], submission('@omid/app', 'app', { 'index.js': index }));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { findings } = JSON.parse(manyhands('score', folder, '--json').stdout);
  expect(findings.map(({ rule }) => rule)).toEqual(['no-original-file']);
});
