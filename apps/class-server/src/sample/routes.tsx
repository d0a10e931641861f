import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Document, toMarkup } from '@manyhands/page-kit/document';
import type { Desk } from '../desk/desk.ts';
import { ownPath } from '../gallery/sign-in.tsx';
import { createVisit } from '../gallery/visit.ts';
import { type Routes, readFields, smallForm } from '../http.ts';
import { keepSession, visitor } from '../routes/session.ts';
import { AS_STUDENT, AS_TEACHER, SampleBar } from './doors.tsx';

/** One press lets a visitor in as anyone. These come before the gallery's and the desk's routes. */
export function sampleRoutes({ anyone }: Routes, { room, door }: Desk, pages: string): void {
  anyone
    .get('/', async (c, next) => {
      if (visitor(room, c.env.incoming)) return next();
      const games = await readFile(join(pages, 'index.html'), 'utf8');
      const bar = toMarkup(<SampleBar />).replace(/^<!doctype html>/i, '');
      c.header('content-security-policy', "frame-ancestors 'self'");
      return c.html(games.replace('<body>', () => `<body>${bar}`));
    })
    .post(AS_STUDENT, smallForm, async (c) => {
      const { id = room.setup().students[0]?.id ?? '', next } = await readFields(c);
      keepSession(c, room.accounts.admit(id));
      return c.redirect(ownPath(next) ?? '/', 303);
    })
    // The desk opens only from a page of its own, so a redirect would not do.
    .post(AS_TEACHER, (c) => {
      const { language, say } = createVisit(room, c);
      const link = `/${door.link()}`;
      c.header('refresh', `0; url=${link}`);
      c.header('content-security-policy', "default-src 'none'; frame-ancestors 'none'");
      return c.html(
        toMarkup(
          <Document language={language} title={say('sample.teacher')}>
            <a href={link}>{say('sample.teacher')}</a>
          </Document>,
        ),
      );
    });
}
