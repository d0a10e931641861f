import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { repositoryPath } from '@manyhands/testing';
import { expect, onTestFinished, test } from 'vitest';
import { manyhands } from './run.ts';

function folderOf(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'manyhands-host-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

async function host(...args) {
  const bin = repositoryPath('apps/cli/dist/bin.js');
  const child = spawn(process.execPath, [bin, 'host', ...args, '--port', '0', '--data', folderOf()]);
  onTestFinished(() => void child.kill());
  const said = `${(await Promise.race([once(child.stdout, 'data'), once(child.stderr, 'data')]))[0]}`;
  return { said, link: said.match(/http:\S+/)?.[0] };
}

const gamesAt = async (link) => (await (await fetch(new URL('/rooms/', link))).json()).games;

test('hosts the kit’s games on loopback, with the page', async () => {
  const { said, link } = await host();
  expect(said).toMatch(/at http:\/\/127\.0\.0\.1:\d+\/together\.html\nOnly this computer/);
  expect((await fetch(link)).status).toBe(200);
  const games = await gamesAt(link);
  expect(games.map(({ id, packed }) => [id, packed])).toEqual(
    ['duel', 'island', 'tic-tac-toe'].map((id) => [id, undefined]),
  );
});

test('hosts only the games that are named, and finds the parts of a package', async () => {
  const { link } = await host('Duel', repositoryPath('examples/tic-tac-toe'));
  const [duel, guest, ...others] = await gamesAt(link);
  expect([duel.id, guest.id, guest.bots, others]).toEqual(['duel', 'tic-tac-toe', ['normal'], []]);
  expect(guest.packed.package).toBe('@manyhands/tic-tac-toe');
});

test('hosts an engine and an app, and offers an art pack', async () => {
  const folders = ['fox-engine', 'lynx-game', 'owls-art'].map((name) =>
    repositoryPath(`examples/class/submissions/${name}`),
  );
  const { link } = await host(...folders);
  expect((await gamesAt(link)).map(({ key, id }) => [key, id])).toEqual([
    ['@fox/engine', 'duel'],
    ['@lynx/game', 'duel'],
  ]);
  const packs = await (await fetch(new URL('/rooms/art/duel', link))).json();
  expect(packs.map(({ credit }) => credit.package)).toEqual(['@owls/art']);
});

test('finds a presenter and bots in entries of their own', async () => {
  const [duel] = await gamesAt((await host(repositoryPath('packages/game-duel'))).link);
  expect(duel.bots.toSorted()).toEqual(['easy', 'hard', 'normal']);
});

test('prints a QR code of an address that others can use', async () => {
  const { said, link } = await host('--origin', 'http://school.example:8080/');
  expect(link).toBe('http://school.example:8080/together.html');
  expect(said.match(/^[█▀▄ ]{29,}$/gm).length).toBeGreaterThan(14);
});

const PACKAGE = { 'package.json': '\ufeff{ "name": "@sample/game", "exports": "./index.js" }' };

test.each([
  ['an unknown name', () => ['chess'], /no game or folder named chess\. Name duel, island/],
  ['a folder with no package', () => [folderOf()], /There is no package\.json/],
  ['such a folder after --host', () => ['--host', folderOf()], /There is no package\.json/],
  [
    'a broken package.json',
    () => [folderOf({ 'package.json': '{' })],
    /package\.json, line 1: this is not valid JSON/,
  ],
  ['a package that is not built', () => [folderOf(PACKAGE)], /index\.js/],
  ['broken code', () => [folderOf({ ...PACKAGE, 'index.js': '\nexport const = 1' })], /index\.js, line 2/],
  [
    'code that throws',
    () => [folderOf({ ...PACKAGE, 'index.js': 'throw new Error("oops")' })],
    /loaded\. In import\(\): Error: oops/,
  ],
  [
    'a package with no game',
    () => [folderOf({ ...PACKAGE, 'index.js': 'export const one = 1;' })],
    /exports no game/,
  ],
  ['one game twice', () => ['tic-tac-toe', 'Tic-Tac-Toe'], /Two games have the id/],
  ['a file for the data', () => ['--data', repositoryPath('package.json')], /cannot be written/],
  ['a strange Redis', () => ['--redis', '6379'], /looks like redis:/],
])('refuses %s, and says why', (_, args, message) => {
  const { status, stderr } = manyhands('host', '--port', '0', '--data', folderOf(), ...args());
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.each(['host', 'learn', 'dev', 'art studio', 'class serve'])(
  '%s takes --host with or without an address, and refuses a bad port',
  (command) => {
    expect(manyhands(...command.split(' '), '--help').stdout).toContain('--host [address]');
    const { status, stderr } = manyhands(...command.split(' '), '--port', '65536');
    expect([status, stderr]).toEqual([1, expect.stringContaining('Give a number from 0 to 65535.')]);
  },
);
