// What the teacher opens from the desk but is not the desk's: a student's app, and a tournament's replays.
import { PACKAGE, packageOf, type Routes } from '../http.ts';
import { sendFile, serveFolder } from '../routes/files.ts';
import { playingHeaders } from '../routes/play.ts';
import type { Desk } from './desk.ts';

/** It lies outside `/desk`, so the browser never sends the desk's cookie there. */
export const shownUrl = ({ door }: Desk, subject: string) =>
  `/gallery/shown/${door.passFor(subject)}/${subject}/`;

export function shownRoutes({ anyone }: Routes, desk: Desk): void {
  anyone
    .get('/gallery/shown/:pass/tournament/*', (c, next) => {
      const start = shownUrl(desk, 'tournament');
      if (!c.req.path.startsWith(start) || !desk.tournaments.last()) return next();
      c.env.outgoing.setHeader('content-security-policy', "frame-ancestors 'none'");
      return serveFolder(start.slice(0, -1), desk.tournaments.folder, 0, true)(c, next);
    })
    .get(`/gallery/shown/:pass/${PACKAGE}/*`, (c, next) => {
      const start = shownUrl(desk, packageOf(c));
      if (!c.req.path.startsWith(start)) return next();
      const path = `dist/${decodeURIComponent(c.req.path.slice(start.length))}`.replace(/\/$/, '/index.html');
      return sendFile(desk.room, c, path, playingHeaders(path));
    });
}
