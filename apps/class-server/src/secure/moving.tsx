// Browsers keep work by address, and http:// and https:// are two addresses. These two pages hand it from one to the other.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createTranslator } from '@manyhands/core';
import { findLanguage } from '@manyhands/languages';
import { Document, Inline, toMarkup } from '@manyhands/page-kit/document';
import { parse } from 'hono/utils/cookie';
import type { VNode } from 'preact';
import type { Classroom } from '../classroom.ts';
import { messages } from '../messages/index.ts';

export const MOVING = '/gallery/moving';
/** For so long after the move, the sign-in form has a link to the old address. */
const OFFER_MS = 60 * 86_400_000;

const STYLE = `
:root { color-scheme: light dark }
body { max-width: 32rem; margin: 12vh auto; padding: 0 1rem; font: 1.1rem / 1.5 system-ui, sans-serif }
h1 { font-size: 1.5rem; line-height: 1.25 }
button { padding: 0.6rem 1.2rem; border: 0; border-radius: 11px; background: #ffc94d; color: #201600; font: inherit; font-weight: 700; cursor: pointer }`;

const offered = new WeakMap<IncomingMessage, string>();

/** The page at the old address that looks for work, if the class has lately left that address. */
export const oldAddressFor = (request: IncomingMessage): string | undefined => offered.get(request);

/** Nothing for a class that was never served without encryption. `plainUrls` are the server's own old addresses. */
export function movingPages(room: Classroom, plainUrls: string[], plainTime?: number) {
  if (plainTime === undefined) return undefined;
  const script = readFileSync(new URL('page/moving.js', import.meta.url), 'utf8');
  const policy = `default-src 'none'; script-src 'sha256-${hash('sha256', script, 'base64')}'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'`;

  function oldOrigins({ headers, socket }: IncomingMessage): string[] {
    const same = Object.assign(new URL(`http://${headers.host}`), { port: socket.localPort });
    const all = plainUrls.map((url) => new URL(url).origin);
    return all.includes(same.origin) ? [same.origin, ...all] : [...all, same.origin];
  }

  function send(
    request: IncomingMessage,
    response: ServerResponse,
    view: (say: (key: string) => string) => VNode,
  ) {
    const { course } = room.setup();
    const { cookie = '', 'accept-language': accepted } = request.headers;
    const language = findLanguage(parse(cookie)['manyhands-language'], accepted) ?? course.language;
    const translate = createTranslator(language, messages);
    const say = (key: string) => translate({ key: `moving.${key}` });
    response.writeHead(200, {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': policy,
      'cache-control': 'no-store',
    });
    const head = <Inline as="style">{STYLE}</Inline>;
    response.end(
      toMarkup(
        <Document language={language} title={say('title')} head={head}>
          {view(say)}
          <Inline as="script">{script}</Inline>
        </Document>,
      ),
    );
  }

  return {
    offer(request: IncomingMessage): void {
      if (Date.now() - plainTime < OFFER_MS && URL.canParse(`http://${request.headers.host}`))
        offered.set(request, oldOrigins(request)[0] + MOVING);
    },
    from: (request: IncomingMessage, response: ServerResponse, target: string) =>
      send(request, response, (say) => (
        <main>
          <h1>{say('title')}</h1>
          <div id="found" hidden>
            <p>{say('found')}</p>
            <button type="button">{say('bring')}</button>
          </div>
          <p id="left" role="alert" hidden>
            {say('left')}
          </p>
          <p id="none" hidden>
            {say('none')}
          </p>
          <p>
            <a href={request.url === MOVING ? new URL('/', target).href : target}>{say('go-on')}</a>
          </p>
        </main>
      )),
    to: (request: IncomingMessage, response: ServerResponse) =>
      send(request, response, (say) => (
        <main data-from={oldOrigins(request).join(' ')}>
          <h1>{say('title')}</h1>
          <a href="/">{say('go-on')}</a>
        </main>
      )),
  };
}
