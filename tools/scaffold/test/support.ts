import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createApp, createPackage } from '@manyhands/scaffold';
import { afterAll, expect } from 'vitest';
import { STEPS, solve } from './solutions/index.ts';

const root = realpathSync(mkdtempSync(join(tmpdir(), 'manyhands-scaffold-')));
afterAll(() => rmSync(root, { recursive: true, force: true }));

export const scratch = () => mkdtempSync(join(root, 'work '));
export const read = (...path) => readFileSync(join(...path), 'utf8');

export function write(folder, path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

export function edit(folder, path, from, to) {
  expect(read(folder, path)).toContain(from);
  write(folder, path, read(folder, path).replace(from, to));
}

export const make = async (template, name = `@sara/${template}`, folder = scratch()) =>
  (await createPackage(folder, { template, name })).folder;

/** A package that works: a skeleton has all of its steps done. */
export async function finished(template, name?) {
  const folder = await make(template, name);
  return template in STEPS ? solve(folder, template) : folder;
}

export async function listen(handle) {
  const server = createServer(handle);
  await new Promise((ready) => server.listen(0, '127.0.0.1', ready));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

const part = (role, exported, game) => ({ role, entry: '.', export: exported, game });
const PROVIDES = {
  engine: [part('engine', '*', 'duel')],
  game: [
    part('game', 'game', 'sticks'),
    part('presenter', 'presenter', 'sticks'),
    part('bot', 'bot', 'sticks'),
  ],
  art: [part('art', 'default')],
  renderer: [part('renderer', 'renderer')],
  bot: [part('bot', 'bot', 'duel')],
  tutorial: [],
};

/** A template as the class server would list it. */
export function listing(template, name, more = {}) {
  const team = name.slice(1).split('/')[0];
  const kind = template === 'engine' ? 'game' : template;
  const known = { check: { ok: true }, provides: PROVIDES[template], description: '', users: 0 };
  return { template, name, version: '1.0.0', kind, team, authors: [team], ...known, ...more };
}

export const galleryOf = (...packages) => ({
  points: { unmodified: { user: 1.5, author: 2 } },
  levels: [['tutorial'], ['game'], ['art'], ['renderer', 'bot'], ['app']].map((kinds, rank) => ({
    id: kinds[0],
    rank,
    kinds,
  })),
  packages,
});

/** An app of the given templates, each put where an install would put it. */
export async function appOf(slots, settings = {}) {
  const packages = Object.values(slots).flat();
  const picks = Object.fromEntries(
    Object.entries(slots).map(([slot, all]) => [slot, all.map(({ name }) => name)]),
  );
  const { folder } = await createApp(scratch(), {
    name: '@omid/app',
    picks,
    gallery: galleryOf(...packages),
    ...settings,
  });
  for (const { template, name } of packages)
    cpSync(await finished(template, name), join(folder, 'node_modules', name), { recursive: true });
  return folder;
}
