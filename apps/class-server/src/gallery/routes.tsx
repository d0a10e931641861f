import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { VNode } from 'preact';
import { render } from 'preact-render-to-string';
import sirv from 'sirv';
import type { Classroom } from '../classroom.ts';
import { Refusal } from '../errors.ts';
import { type Exchange, type Route, readFields, redirect } from '../http.ts';
import { endSession, signedIn, startSession, visitor } from '../routes/session.ts';
import { scopeOf } from '../shelf/release.ts';
import { withdraw } from '../shelf/withdraw.ts';
import { Frame } from './frame.tsx';
import { DOORS, type Door, Home } from './home.tsx';
import { Now } from './now.tsx';
import { PackagePage } from './package.tsx';
import { PointsPage } from './points.tsx';
import { ownPath, SignInPage, wordingOf } from './sign-in.tsx';
import { createVisit, type Visit } from './visit.ts';
import { WithdrawPage, withdrawUrl } from './withdraw.tsx';

/** Students' scripts are served from this origin too, under /play/, so 'self' would be too wide. */
const policyFor = (host = '') =>
  [
    "default-src 'none'",
    `script-src ${/^[\w.-]+(:\d+)?$/.test(host) ? `${host}/gallery/static/gallery.js` : "'none'"}`,
    "style-src 'self'",
    "font-src 'self'",
    "connect-src 'self'",
    "img-src 'self' data:",
    "media-src 'self' data:",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join('; ');

function staticFiles(): Route {
  const font = (name: string) =>
    dirname(createRequire(import.meta.url).resolve(`@fontsource-variable/${name}/index.css`));
  const folders: Record<string, ReturnType<typeof sirv>> = {
    '': sirv(fileURLToPath(new URL('../static', import.meta.url)), { etag: true, maxAge: 0 }),
    '/heebo': sirv(font('heebo'), { maxAge: 86_400 }),
    '/vazirmatn': sirv(font('vazirmatn'), { maxAge: 86_400 }),
  };
  return [
    'GET',
    /^\/gallery\/static(\/heebo|\/vazirmatn|)(\/[\w./-]+)$/,
    ({ request, response }, folder, path) =>
      folders[folder]?.(Object.assign(request, { url: path }), response),
    'anyone',
  ];
}

export function createGallery(room: Classroom, { pages, hasRooms }: { pages?: string; hasRooms: boolean }) {
  const doors = (Object.keys(DOORS) as Door[]).filter(
    (door) => pages && existsSync(join(pages, `${door}.html`)) && (hasRooms || door !== 'together'),
  );

  function send(exchange: Exchange, view: (visit: Visit) => VNode, status = 200): void {
    const html = render(view(createVisit(room, exchange)));
    exchange.response.writeHead(status, {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': policyFor(exchange.request.headers.host),
      'cache-control': 'no-store',
    });
    exchange.response.end(html.startsWith('<html') ? `<!doctype html>${html}` : html);
  }

  async function showPackage(exchange: Exchange, name: string) {
    const release = room.shelf.latest(name);
    if (!release) throw room.shelf.missing(name);
    const files = await room.shelf.open(release);
    send(exchange, (visit) => <PackagePage visit={visit} release={release} files={files} />);
  }

  function showPoints(exchange: Exchange) {
    const student = signedIn(room, exchange.request);
    send(exchange, (visit) => <PointsPage visit={visit} student={student} />);
  }

  const showHome = (exchange: Exchange) =>
    send(exchange, (visit) =>
      visit.student ? <Home visit={visit} doors={doors} /> : <SignInPage visit={visit} next="/" />,
    );

  function showSignIn(exchange: Exchange) {
    const next = ownPath(exchange.url.searchParams.get('next'));
    if (next && visitor(room, exchange.request)) redirect(exchange.response, next);
    else send(exchange, (visit) => <SignInPage visit={visit} next={next} />);
  }

  function askToWithdraw(exchange: Exchange, name: string) {
    const isOwn = room.teamOf(scopeOf(name)) === signedIn(room, exchange.request).team;
    if (!isOwn || room.shelf.everyVersionOf(name).length === 0) throw room.shelf.missing(name);
    send(exchange, (visit) => <WithdrawPage visit={visit} name={name} />);
  }

  async function withdrawPackage(exchange: Exchange, name: string) {
    try {
      const done = await withdraw(room, signedIn(room, exchange.request), name);
      redirect(exchange.response, withdrawUrl(done.name));
    } catch (error) {
      if (!(error instanceof Refusal) || error.status < 409) throw error;
      send(exchange, (visit) => <WithdrawPage visit={visit} name={name} refusal={error} />, error.status);
    }
  }

  async function signIn(exchange: Exchange) {
    const fields = await readFields(exchange.request);
    const next = ownPath(fields.next);
    try {
      await startSession(room, exchange, fields);
      redirect(exchange.response, next ?? '/gallery/points');
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      send(
        exchange,
        (visit) => <SignInPage visit={visit} id={fields.id} next={next} refusal={error} />,
        error.status,
      );
    }
  }

  function signOut(exchange: Exchange) {
    endSession(room, exchange);
    redirect(exchange.response, '/');
  }

  const routes: Route[] = [
    ['GET', /^\/$/, showHome, 'anyone'],
    ['GET', /^\/gallery\/now$/, (exchange) => send(exchange, (visit) => <Now visit={visit} />)],
    ['GET', /^\/gallery\/package\/(.+)$/, showPackage],
    ['GET', /^\/gallery\/points$/, showPoints],
    ['GET', /^\/gallery\/sign-in$/, showSignIn, 'anyone'],
    ['POST', /^\/gallery\/sign-in$/, signIn, 'anyone'],
    ['POST', /^\/gallery\/sign-out$/, signOut, 'anyone'],
    ['GET', /^\/gallery\/withdraw\/(.+)$/, askToWithdraw],
    ['POST', /^\/gallery\/withdraw\/(.+)$/, withdrawPackage],
    staticFiles(),
  ];

  function sendRefusal(exchange: Exchange, refusal: Refusal) {
    const { pathname, search } = exchange.url;
    if (refusal.code === 'signed-out')
      return redirect(exchange.response, `/gallery/sign-in?next=${encodeURIComponent(pathname + search)}`);
    send(
      exchange,
      (visit) => (
        <Frame visit={visit} title={visit.say('gallery')}>
          <h1>{wordingOf(visit, refusal)}</h1>
          <a href="/">{visit.say('back')}</a>
        </Frame>
      ),
      refusal.status,
    );
  }
  return { routes, sendRefusal };
}
