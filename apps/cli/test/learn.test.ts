import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { repositoryPath } from '@manyhands/testing';
import { readLesson, readTutorial } from '@manyhands/tutorial-player/format';
import { readKitTutorial } from '@manyhands/tutorials';
import { expect, onTestFinished, test } from 'vitest';
import { edited, folderOf, sample } from '../../../tools/tutorial-player/test/sample.ts';
import { manyhands } from './run.ts';

test('lists seven tracks of five lessons or more, 50 in all, each in three languages', () => {
  const tracks = JSON.parse(manyhands('learn', '--list', '--json').stdout);
  expect(new Set(tracks.map(({ topic }) => topic)).size).toBe(7);
  for (const track of tracks) {
    expect(track).toEqual({
      topic: expect.any(String),
      lessons: expect.any(Number),
      languages: ['en', 'fa', 'he'],
    });
    expect(track.lessons).toBeGreaterThanOrEqual(5);
  }
  expect(tracks.reduce((sum, { lessons }) => sum + lessons, 0)).toBeGreaterThanOrEqual(50);
});

test('lists a folder, or says what is wrong with it', () => {
  expect(manyhands('learn', folderOf(sample), '--list').stdout).toBe('prices  1 lesson  en\n');
  const { status, stderr } = manyhands('learn', folderOf(edited('tutorial.json', '1,', '1')));
  expect(status).toBe(1);
  expect(stderr).toMatch(/^.*tutorial.json, line 3: This is not JSON.*\n$/);
});

test('serves the page and a folder’s lessons as they are edited, and none of its other files', async () => {
  const folder = folderOf({ ...sample, '.private/notes.md': 'mine', 'key.txt': 'mine' });
  const server = spawn(process.execPath, [
    repositoryPath('apps/cli/dist/bin.js'),
    'learn',
    folder,
    '--port',
    '0',
  ]);
  onTestFinished(() => void server.kill());
  const [address] = /http:\/\/127\.0\.0\.1:\d+\/learn\.html\?folder=tutorial/.exec(
    await once(server.stdout, 'data'),
  );
  const get = (path) => fetch(new URL(path, address));

  expect(await (await get('')).text()).toContain('<title>Learn by doing');
  expect(await (await get('tutorial/afford/en.md')).text()).toBe(sample['afford/en.md']);
  writeFileSync(join(folder, 'afford/en.md'), '# Edited');
  expect(await (await get('tutorial/afford/en.md')).text()).toBe('# Edited');
  for (const path of ['.private/notes.md', '%2Eprivate/notes.md', 'key.txt', 'afford/fa.md', '%.md']) {
    expect([path, (await get(`tutorial/${path}`)).status]).toEqual([path, 404]);
  }
});

test('two learners who hand in the track’s engine are not taken to have copied each other', async () => {
  const track = (await readTutorial(readKitTutorial)).tracks.find(({ topic }) => topic === 'engine');
  const { solution } = (await readLesson(readKitTutorial, track, 'package')).exercise;
  const files = Object.fromEntries(
    ['course.yaml', 'roster.csv'].map((name) => [name, readFileSync(repositoryPath('examples/class', name))]),
  );
  for (const id of ['fox', 'heron']) {
    const manifest = { name: `@${id}/engine`, version: '1.0.0', manyhands: { kind: 'game' } };
    for (const [name, text] of Object.entries({ ...solution, 'package.json': JSON.stringify(manifest) })) {
      files[`submissions/${id}/${name}`] = text;
    }
  }
  const { uses, findings } = JSON.parse(manyhands('score', folderOf(files), '--json').stdout);
  expect(uses).toEqual([]);
  // Until they add something of their own, neither has an original file.
  expect(findings.map(({ rule }) => rule)).toEqual(['no-original-file', 'no-original-file']);
});
