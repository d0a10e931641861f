import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Routes, wantsPage } from '../http.ts';
import { serveFolder } from './files.ts';

/** npm has a package named "workshop" too, and asks for it as JSON. The parts hold nothing of the class. */
export function workshopRoutes({ anyone, students }: Routes, folder: string): void {
  anyone.get('/workshop/parts/*', serveFolder('/workshop/parts', join(folder, 'parts'), 0, true));
  students
    .get('/workshop/', (c) => c.redirect('/workshop', 303))
    .get('/workshop', async (c, next) => {
      if (!wantsPage(c)) return next();
      c.header('content-security-policy', "frame-ancestors 'none'");
      return c.html(await readFile(join(folder, 'index.html'), 'utf8'));
    });
}
