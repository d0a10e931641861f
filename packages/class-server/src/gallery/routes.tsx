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
import { endSession, startSession, visitor } from '../routes/session.ts';
import { Frame } from './frame.tsx';
import { DOORS, type Door, Home } from './home.tsx';
import { Now } from './now.tsx';
import { PackagePage } from './package.tsx';
import { PointsPage } from './points.tsx';
import { SignInPage, wordingOf } from './sign-in.tsx';
import { createVisit, type Visit } from './visit.ts';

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
    if (!release) throw new Refusal('not-found', `Nobody has published ${name}.`);
    const files = await room.shelf.open(release);
    send(exchange, (visit) => <PackagePage visit={visit} release={release} files={files} />);
  }

  function showPoints(exchange: Exchange) {
    const student = visitor(room, exchange.request);
    if (student) send(exchange, (visit) => <PointsPage visit={visit} student={student} />);
    else redirect(exchange.response, '/gallery/sign-in');
  }

  async function signIn(exchange: Exchange) {
    const fields = await readFields(exchange.request);
    try {
      await startSession(room, exchange, fields);
      redirect(exchange.response, '/gallery/points');
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      send(exchange, (visit) => <SignInPage visit={visit} id={fields.id} refusal={error} />, error.status);
    }
  }

  function signOut(exchange: Exchange) {
    endSession(room, exchange);
    redirect(exchange.response, '/');
  }

  const routes: Route[] = [
    ['GET', /^\/$/, (exchange) => send(exchange, (visit) => <Home visit={visit} doors={doors} />)],
    ['GET', /^\/gallery\/now$/, (exchange) => send(exchange, (visit) => <Now visit={visit} />)],
    ['GET', /^\/gallery\/package\/(.+)$/, showPackage],
    ['GET', /^\/gallery\/points$/, showPoints],
    ['GET', /^\/gallery\/sign-in$/, (exchange) => send(exchange, (visit) => <SignInPage visit={visit} />)],
    ['POST', /^\/gallery\/sign-in$/, signIn],
    ['POST', /^\/gallery\/sign-out$/, signOut],
    staticFiles(),
  ];

  const sendRefusal = (exchange: Exchange, refusal: Refusal) =>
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
  return { routes, sendRefusal };
}
