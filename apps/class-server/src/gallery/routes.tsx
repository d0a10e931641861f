import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scopeOf } from '@manyhands/package-format';
import { toMarkup } from '@manyhands/page-kit/document';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { VNode } from 'preact';
import type { Classroom } from '../classroom.ts';
import { appeal } from '../desk/appeals.ts';
import { Refusal } from '../errors.ts';
import { type Exchange, type Routes, readFields, smallForm } from '../http.ts';
import { serveFolder } from '../routes/files.ts';
import { endSession, startSession, visitor } from '../routes/session.ts';
import { withdraw } from '../shelf/withdraw.ts';
import { ContractPage } from './contract.tsx';
import { Frame } from './frame.tsx';
import { DOORS, type Door, Home } from './home.tsx';
import { Now } from './now.tsx';
import { PackagePage } from './package.tsx';
import { PointsPage } from './points.tsx';
import { pagePolicy } from './policy.ts';
import { ownPath, SignInPage, wordingOf } from './sign-in.tsx';
import { createVisit, type Visit } from './visit.ts';
import { WithdrawPage, withdrawUrl } from './withdraw.tsx';

const folderOf = (file: string) => dirname(createRequire(import.meta.url).resolve(file));
const fontFolder = (name: string) => folderOf(`@fontsource-variable/${name}/index.css`);

function page(room: Classroom, c: Exchange, view: (visit: Visit) => VNode, status?: ContentfulStatusCode) {
  const html = toMarkup(view(createVisit(room, c)));
  c.header('content-security-policy', pagePolicy(c.req.header('host'), 'gallery.js'));
  return c.html(html, status);
}

export function galleryRoutes(
  { anyone, students }: Routes,
  room: Classroom,
  { pages, hasRooms }: { pages?: string; hasRooms: boolean },
): void {
  const doors = (Object.keys(DOORS) as Door[]).filter(
    (door) => pages && existsSync(join(pages, `${door}.html`)) && (hasRooms || door !== 'together'),
  );

  anyone
    .get(
      '/gallery/static/*',
      serveFolder('/gallery/static', fileURLToPath(new URL('../static', import.meta.url))),
      serveFolder('/gallery/static', fileURLToPath(new URL('page', import.meta.url))),
      serveFolder('/gallery/static/kit', folderOf('@manyhands/page-kit/theme.css')),
      serveFolder('/gallery/static/heebo', fontFolder('heebo'), 86_400),
      serveFolder('/gallery/static/vazirmatn', fontFolder('vazirmatn'), 86_400),
      (c) => c.notFound(),
    )
    .get('/', (c) =>
      page(room, c, (visit) =>
        visit.student ? <Home visit={visit} doors={doors} /> : <SignInPage visit={visit} next="/" />,
      ),
    )
    .get('/gallery/sign-in', (c) => {
      const next = ownPath(c.req.query('next'));
      if (next && visitor(room, c.env.incoming)) return c.redirect(next, 303);
      return page(room, c, (visit) => <SignInPage visit={visit} next={next} />);
    })
    .post('/gallery/sign-in', smallForm, async (c) => {
      const fields = await readFields(c);
      const next = ownPath(fields.next);
      try {
        await startSession(room, c, fields);
        return c.redirect(next ?? '/gallery/points', 303);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const form = (visit: Visit) => (
          <SignInPage visit={visit} id={fields.id} next={next} refusal={error} />
        );
        return page(room, c, form, error.status);
      }
    })
    .post('/gallery/sign-out', (c) => {
      endSession(room, c);
      return c.redirect('/', 303);
    });

  students
    .get('/gallery/now', (c) => page(room, c, (visit) => <Now visit={visit} />))
    .get('/gallery/points', (c) =>
      page(room, c, (visit) => <PointsPage visit={visit} student={c.var.student} />),
    )
    .post('/gallery/points', smallForm, async (c) => {
      const { text } = await readFields(c);
      try {
        appeal(room, c.var.student, text);
        return c.redirect('/gallery/points#appeal', 303);
      } catch (refusal) {
        if (!(refusal instanceof Refusal)) throw refusal;
        const again = (visit: Visit) => (
          <PointsPage visit={visit} student={c.var.student} refused={{ refusal, text }} />
        );
        return page(room, c, again, refusal.status);
      }
    })
    .get('/gallery/contract', (c) =>
      page(room, c, (visit) => <ContractPage visit={visit} student={c.var.student} />),
    )
    .post('/gallery/contract', smallForm, async (c) => {
      const fields = await readFields(c);
      try {
        room.requests.ask(c.var.student, fields);
        return c.redirect('/gallery/contract', 303);
      } catch (refusal) {
        if (!(refusal instanceof Refusal)) throw refusal;
        const again = (visit: Visit) => (
          <ContractPage visit={visit} student={c.var.student} refused={{ refusal, fields }} />
        );
        return page(room, c, again, refusal.status);
      }
    })
    .get('/gallery/package/:name{.+}', async (c) => {
      const release = room.shelf.latest(c.req.param('name'));
      if (!release) throw room.shelf.missing(c.req.param('name'));
      const files = await room.shelf.open(release);
      return page(room, c, (visit) => <PackagePage visit={visit} release={release} files={files} />);
    })
    .get('/gallery/withdraw/:name{.+}', (c) => {
      const name = c.req.param('name');
      const isOwn = room.teamOf(scopeOf(name)) === c.var.student.team;
      if (!isOwn || room.shelf.everyVersionOf(name).length === 0) throw room.shelf.missing(name);
      return page(room, c, (visit) => <WithdrawPage visit={visit} name={name} />);
    })
    .post('/gallery/withdraw/:name{.+}', async (c) => {
      const name = c.req.param('name');
      try {
        return c.redirect(withdrawUrl((await withdraw(room, c.var.student, name)).name), 303);
      } catch (error) {
        if (!(error instanceof Refusal) || error.status < 409) throw error;
        return page(
          room,
          c,
          (visit) => <WithdrawPage visit={visit} name={name} refusal={error} />,
          error.status,
        );
      }
    });
}

export function sendRefusal(room: Classroom, c: Exchange, refusal: Refusal): Response {
  const { pathname, search } = new URL(c.req.url);
  if (refusal.code === 'signed-out')
    return c.redirect(`/gallery/sign-in?next=${encodeURIComponent(pathname + search)}`, 303);
  const view = (visit: Visit) => (
    <Frame visit={visit} title={visit.say('gallery')}>
      <h1>{wordingOf(visit, refusal)}</h1>
      <a href="/">{visit.say('back')}</a>
    </Frame>
  );
  return page(room, c, view, refusal.status);
}
