// Every request under /desk passes the one guard here, so no page or action can forget it.
import { InputError } from '@manyhands/languages';
import { setCookie } from 'hono/cookie';
import { Refusal, reasonOf } from '../errors.ts';
import { type Exchange, type Routes, wantsPage } from '../http.ts';
import { cookieFlags } from '../routes/session.ts';
import type { Desk } from './desk.ts';
import { cookieName, isByTeacher, isForTab } from './door.ts';
import { type Form, readForm } from './form.ts';
import { backup } from './pages/backup.tsx';
import { course } from './pages/course.tsx';
import { findings } from './pages/findings.tsx';
import { grades } from './pages/grades.tsx';
import { handIns } from './pages/hand-ins.tsx';
import { news } from './pages/news.tsx';
import { overview } from './pages/overview.tsx';
import { packages } from './pages/packages.tsx';
import { pairs } from './pages/pairs.tsx';
import { projector } from './pages/projector.tsx';
import { requests } from './pages/requests.tsx';
import { review } from './pages/review.tsx';
import { roster } from './pages/roster.tsx';
import { rulings } from './pages/rulings.tsx';
import { slips } from './pages/slips.tsx';
import { student } from './pages/student.tsx';
import { students } from './pages/students.tsx';
import { tournament } from './pages/tournament.tsx';
import { welcome } from './pages/welcome.tsx';
import { Closed, Frame, sendPage } from './parts/frame.tsx';
import { phrase } from './phrase.ts';
import { createRecent } from './recent.ts';
import { shownRoutes } from './shown.ts';
import { createDeskVisit, type DeskVisit, type Outcome, type Section } from './visit.ts';

/** A teacher may use a classroom's computer, so the cookie ends when the browser closes. */
function keepSession(c: Exchange, session: string): void {
  const settings = { ...cookieFlags(c.env.incoming), path: '/desk' };
  setCookie(c, cookieName(c.env.incoming), session, { ...settings, ...(!session && { maxAge: 0 }) });
}

const door: Section = {
  actions: {
    '/sign-out': ({ exchange }) => {
      keepSession(exchange, '');
      return { to: '/desk' };
    },
    '/new-link': ({ desk, exchange }) => {
      desk.door.change();
      keepSession(exchange, desk.door.newSession());
      return { notice: phrase('link.changed') };
    },
  },
};

const SECTIONS = [
  ...[door, welcome, overview, course, students, student, roster, pairs, slips, news, packages, handIns],
  ...[findings, rulings, requests, grades, review, tournament, projector, backup],
];
const tableOf = <Part extends keyof Section>(part: Part) =>
  new Map(
    SECTIONS.flatMap((section) => Object.entries(section[part] ?? {})).map(([path, answer]) => [
      `/desk${path}`,
      answer as NonNullable<Section[Part]>[string],
    ]),
  );
const [PAGES, ACTIONS] = [tableOf('pages'), tableOf('actions')];

/** All that the desk answers. */
export const DESK_ROUTES: readonly { method: 'GET' | 'POST'; path: string }[] = [
  ...[...PAGES.keys()].map((path) => ({ method: 'GET', path }) as const),
  ...[...ACTIONS.keys()].map((path) => ({ method: 'POST', path }) as const),
];

function faultOf({ room }: DeskVisit, error: unknown) {
  const reason = reasonOf(error);
  if (error instanceof InputError || error instanceof Refusal || (error as Error)?.name === 'InputError')
    return reason;
  room.log(phrase('failed', { reason }));
  return phrase('failed', { reason });
}

function addressOf({ desk }: DeskVisit, { to = '', ...said }: Outcome): string {
  const url = new URL(/^\/desk([/?#]|$)/.test(to) ? to : '/desk', 'http://desk.invalid');
  if (Object.keys(said).length > 0) url.searchParams.set('said', desk.said.add(said));
  return url.pathname + url.search + url.hash;
}

export function deskRoutes(routes: Routes, desk: Desk): void {
  const done = createRecent<Promise<Outcome>>(500);

  /** A form that comes twice gets the first one's answer. One that failed may be tried again. */
  async function act(visit: DeskVisit, path: string, form: Form): Promise<Outcome> {
    const id = `${path} ${form.digest}`;
    const outcome = done.get(id) ?? desk.inTurn(() => ACTIONS.get(path)?.(visit, form) ?? {});
    done.add(outcome, id);
    outcome.catch(() => done.drop(id));
    return outcome;
  }

  async function answerForm(visit: DeskVisit, path: string): Promise<Response> {
    const c = visit.exchange;
    const { fault, ...form } = await readForm(c.env.incoming, desk.room.folder);
    const { fields } = form;
    try {
      if (!desk.door.isToken(fields.token))
        return sendPage(visit, <Closed visit={visit} why="elsewhere" />, 403);
      if (fault) throw fault;
      return c.redirect(addressOf(visit, { to: fields.back, ...(await act(visit, path, form)) }), 303);
    } catch (error) {
      const typed = { action: fields.form ?? '', fields };
      return c.redirect(addressOf(visit, { to: fields.back, fault: faultOf(visit, error), typed }), 303);
    } finally {
      await form.discard();
    }
  }

  shownRoutes(routes, desk);
  routes.anyone.all('/desk/*', async (c, next) => {
    const { incoming } = c.env;
    // npm has a package named "desk".
    if (c.req.path.startsWith('/desk/-/') || (c.req.path === '/desk' && !wantsPage(c))) return next();
    const path = c.req.path.replace(/\/$/, '');
    const closed = (why: Parameters<typeof Closed>[0]['why'], status: 200 | 401 | 403) => {
      const visit = createDeskVisit(desk, c);
      incoming.resume();
      return sendPage(visit, <Closed visit={visit} why={why} />, status);
    };
    if (!isForTab(incoming)) return closed('unsafe', 403);
    const key = c.req.query('key');
    if (path === '/desk' && c.req.method === 'GET' && key && desk.door.opensWith(key)) {
      keepSession(c, desk.door.newSession());
      // After a link in an email, the browser sends the cookie only once the teacher has pressed something here.
      return isByTeacher(incoming) ? c.redirect('/desk', 303) : closed('elsewhere', 200);
    }
    if (!isByTeacher(incoming)) return closed('elsewhere', 403);
    if (!desk.door.isSignedIn(incoming)) return closed('locked', 401);

    // An edit by hand may be less than a second old.
    await desk.room.refresh().catch(() => {});
    const visit = createDeskVisit(desk, c);
    if (c.req.method === 'POST' && ACTIONS.has(path)) return answerForm(visit, path);
    const page = c.req.method === 'GET' ? PAGES.get(path) : undefined;
    try {
      if (!page) throw new InputError(phrase('nothing-here'));
      const shown = await page(visit);
      return shown instanceof Response ? shown : sendPage(visit, shown);
    } catch (error) {
      const failed = { ...visit, said: { fault: faultOf(visit, error) } };
      return sendPage(visit, <Frame visit={failed} title={visit.say('desk')} />, page ? 409 : 404);
    }
  });
}
