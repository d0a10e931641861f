import { LanguageLinks } from '@manyhands/page-kit';
import { Document, toMarkup } from '@manyhands/page-kit/document';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { ComponentChildren, VNode } from 'preact';
import { pagePolicy } from '../../gallery/policy.ts';
import { readAppeals } from '../appeals.ts';
import type { DeskVisit } from '../visit.ts';
import { Form } from './fields.tsx';

/** Each part of the desk, with the other pages that belong to it. */
const PLACES = {
  overview: [''],
  students: ['/students', '/student', '/roster', '/pairs', '/slips'],
  course: ['/course'],
  news: ['/news'],
  packages: ['/packages', '/package', '/hand-ins', '/take-in'],
  findings: ['/findings', '/finding', '/rulings'],
  requests: ['/requests'],
  grades: ['/grades'],
  tournament: ['/tournament'],
  backup: ['/backup', '/restore'],
} as const;

export function sendPage({ exchange: c }: DeskVisit, page: VNode | string, status?: ContentfulStatusCode) {
  c.header('content-security-policy', pagePolicy(c.req.header('host'), 'desk.js', typeof page === 'string'));
  // A page that opens the desk in another window is cut off from it.
  c.header('cross-origin-opener-policy', 'same-origin');
  c.header('cross-origin-resource-policy', 'same-origin');
  return c.html(typeof page === 'string' ? page : toMarkup(page), status);
}

export function sendDownload(name: string, type: string, body: ConstructorParameters<typeof Response>[0]) {
  const disposition = `attachment; filename="${name}"`;
  return new Response(body, { headers: { 'content-type': type, 'content-disposition': disposition } });
}

/** How many things wait for the teacher, by the part of the desk that has them. */
export const waitingOf = ({ room }: DeskVisit) => ({
  findings: room.background.standings()?.open ?? 0,
  requests:
    room.requests.all().filter(room.requests.isWaiting).length +
    readAppeals(room).filter(({ answer }) => answer === undefined).length,
});

export function Shell(props: {
  visit: DeskVisit;
  title: string;
  class?: string;
  children: ComponentChildren;
}) {
  const { language, course } = props.visit;
  return (
    <Document
      language={language}
      title={`${props.title} · ${course.title}`}
      icon="/gallery/static/icon.svg"
      class={`manyhands-page desk ${props.class ?? ''}`}
      head={[
        <link rel="stylesheet" href="/gallery/static/gallery.css" />,
        <link rel="stylesheet" href="/gallery/static/desk.css" />,
        <script type="module" src="/gallery/static/desk.js" />,
      ]}
    >
      {props.children}
    </Document>
  );
}

export function Languages({ visit }: { visit: DeskVisit }) {
  const hrefOf = (lang: string) => `${visit.here}${visit.here.includes('?') ? '&' : '?'}lang=${lang}`;
  return <LanguageLinks label={visit.say('language')} language={visit.language} hrefOf={hrefOf} />;
}

/** The script gives it the focus, so that it is read out and the keyboard goes on from there. */
export function Said({ visit: { said, tell } }: { visit: DeskVisit }) {
  const wording = said.fault ?? said.notice;
  return wording === undefined ? null : (
    <p id="said" class={said.fault ? 'alert' : 'notice'} role={said.fault ? 'alert' : 'status'} tabIndex={-1}>
      {tell(wording)}
    </p>
  );
}

interface FrameProps {
  visit: DeskVisit;
  title: string;
  /** Links and buttons beside the title. */
  tools?: ComponentChildren;
  /** The page loads itself again now and then, while the teacher is not using it. */
  refreshSeconds?: number;
  children?: ComponentChildren;
}

export function Frame({ visit, title, tools, refreshSeconds, children }: FrameProps) {
  const { say, course, url, number, room, tell } = visit;
  const waiting: Record<string, number> = waitingOf(visit);
  const path = url.pathname.slice('/desk'.length).replace(/\/$/, '');
  return (
    <Shell visit={visit} title={title} class="framed">
      <header class="side">
        <a class="skip button" href="#main">
          {say('skip')}
        </a>
        <a class="brand" href="/desk">
          <img src="/gallery/static/icon.svg" width="28" height="28" alt="" />
          <bdi>{course.title}</bdi>
        </a>
        <nav class="places" aria-label={say('desk')}>
          {Object.entries<readonly string[]>(PLACES).map(([place, paths]) => (
            <a key={place} href={`/desk${paths[0]}`} aria-current={paths.includes(path) ? 'page' : undefined}>
              {say(`place.${place as keyof typeof PLACES}`)}
              {waiting[place] ? <span class="count">{number(waiting[place])}</span> : null}
            </a>
          ))}
        </nav>
        <Languages visit={visit} />
        <Form visit={visit} action="/sign-out">
          <button type="submit">{say('sign-out')}</button>
        </Form>
      </header>
      <main id="main" tabIndex={-1} data-refresh={refreshSeconds}>
        <div class="row apart">
          <h1>
            <bdi>{title}</bdi>
          </h1>
          {tools && <div class="row">{tools}</div>}
        </div>
        <Said visit={visit} />
        {room.faults().map((fault) => (
          <p key={fault} class="alert">
            {tell(fault)}
          </p>
        ))}
        {children}
      </main>
    </Shell>
  );
}

/** All that anyone but the teacher sees of the desk. */
export function Closed({ visit, why }: { visit: DeskVisit; why: 'locked' | 'unsafe' | 'elsewhere' }) {
  const { say } = visit;
  return (
    <Shell visit={visit} title={say('desk')}>
      <main class="alone">
        <h1>{say('desk')}</h1>
        <p>{say(`closed.${why}`)}</p>
        <p class="row">
          {why === 'elsewhere' && (
            <a class="button primary" href="/desk">
              {say('closed.open')}
            </a>
          )}
          <a class="button" href="/">
            {say('back')}
          </a>
        </p>
      </main>
    </Shell>
  );
}

const PATIENCE_MS = 2000;

/** Nothing if the work is not done soon. */
export const soon = <T,>(work: Promise<T>): Promise<T | undefined> =>
  Promise.race([
    work,
    new Promise<undefined>((done) => setTimeout(() => done(undefined), PATIENCE_MS).unref()),
  ]);

/** Scoring a big class takes a while. A page says so, and stays on the screen while the browser asks again. */
export async function whenScored<T>(visit: DeskVisit, work: Promise<T>, view: (result: T) => VNode) {
  const result = await (visit.asked('wait') ? work : soon(work));
  if (result !== undefined) return view(result);
  const again = new URL(visit.url);
  again.searchParams.set('wait', '1');
  return (
    <Frame visit={visit} title={visit.say('scoring')}>
      {/\/(review|take-in|restore)$/.test(visit.url.pathname) && (
        <p class="notice">{visit.say('review.unsaved')}</p>
      )}
      <p>{visit.say('scoring.why')}</p>
      <progress aria-label={visit.say('scoring')} />
      <a id="onward" href={again.pathname + again.search}>
        {visit.say('scoring.wait')}
      </a>
    </Frame>
  );
}
