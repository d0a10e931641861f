import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';

const root = mkdtempSync(join(tmpdir(), 'manyhands-class-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

export const bot = (game, body) =>
  `export const bot = { game: '${game}',\n  choose({ view, seat, actions, chance }) { ${body} } };`;

/** A sample class in which each student has published one bot, given by its source. */
export function classOf(sources) {
  const folder = mkdtempSync(join(root, 'class-'));
  const ids = Object.keys(sources);
  const files = {
    'course.yaml': `title: Sample class\ntimeZone: UTC\nlevels:\n  - { id: bots, rank: 1, kinds: [bot, game], opens: "2026-09-01 08:00", closes: "2026-09-30 24:00" }\n`,
    'roster.csv': `id,name\n${ids.map((id) => `${id},Sample ${id}\n`).join('')}`,
    'received.csv': `package,version,time\n${ids.map((id) => `@${id}/bot,1.0.0,2026-09-10T09:30:00Z\n`).join('')}`,
  };
  for (const [id, source] of Object.entries(sources)) {
    files[`submissions/${id}/index.js`] = source;
    files[`submissions/${id}/package.json`] = JSON.stringify({
      name: `@${id}/bot`,
      version: '1.0.0',
      manyhands: { kind: 'bot' },
    });
  }
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}
