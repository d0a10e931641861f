import { readFile } from 'node:fs/promises';
import { artFor } from '@manyhands/packed-games';
import type { Classroom } from '../classroom.ts';
import { Refusal } from '../errors.ts';
import { classArt, classGames } from '../games.ts';
import type { Exchange, Routes } from '../http.ts';
import { phrase } from '../phrase.ts';
import { INERT, unlessUnchanged } from './files.ts';

const TYPES = { json: 'application/json', svg: 'image/svg+xml' };

export function gameRoutes({ students }: Routes, room: Classroom): void {
  async function send(c: Exchange, ending: keyof typeof TYPES) {
    const key = c.req.param('key') ?? '';
    const games = classGames(room);
    const hash = (
      games.find(({ about }) => about.key === key) ?? games.find(({ about }) => about.package === key)
    )?.about.hash;
    const bytes = hash && (await readFile(room.background.gameFile(hash, ending)).catch(() => undefined));
    if (!bytes) throw new Refusal('not-found', phrase('request.no-game', { name: key }));
    const caching = { etag: `"${hash}"`, 'cache-control': 'private, no-cache' };
    return c.body(bytes, 200, {
      'content-type': TYPES[ending],
      'content-security-policy': INERT,
      ...caching,
    });
  }

  students
    .get('/api/games', (c) => c.json<object>(classGames(room).map(({ about }) => about)))
    .get('/api/games/:key{.+}', unlessUnchanged, (c) => send(c, 'json'))
    .get('/api/pictures/:key{.+}', unlessUnchanged, (c) => send(c, 'svg'))
    .get('/api/art/:game{.+}', (c) => c.json<object>(artFor(c.req.param('game'), classArt(room))));
}
