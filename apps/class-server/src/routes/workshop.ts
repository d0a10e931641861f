import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Desk } from '../desk/desk.ts';
import { lookedAt } from '../desk/looking.ts';
import { type Exchange, type Routes, wantsPage } from '../http.ts';
import { serveFolder } from './files.ts';

/** npm has a package named "workshop" too, and asks for it as JSON. The parts hold nothing of the class. */
export function workshopRoutes({ anyone, students }: Routes, folder: string, desk: Desk): void {
  async function sendPage(c: Exchange) {
    c.header('content-security-policy', "frame-ancestors 'none'");
    return c.html(await readFile(join(folder, 'index.html'), 'utf8'));
  }
  anyone
    .get('/workshop/parts/*', serveFolder('/workshop/parts', join(folder, 'parts'), 0, true))
    .get('/gallery/looking/:given{.+}', (c) => {
      lookedAt(desk, c, c.req.param('given'));
      return sendPage(c);
    });
  students
    .get('/workshop/', (c) => c.redirect('/workshop', 303))
    .get('/workshop', async (c, next) => (wantsPage(c) ? sendPage(c) : next()));
}
