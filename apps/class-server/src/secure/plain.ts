// What the server says to a request that came over the network unencrypted. Nothing of the class is in it.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { wasSecret } from '../accounts/secrets.ts';
import type { Classroom } from '../classroom.ts';
import { sayTo } from '../http.ts';
import { phrase } from '../phrase.ts';
import { tokenOf } from '../routes/session.ts';

/** npm prints the field "error", and the `manyhands` command prints "message". */
function tell(response: ServerResponse, status: number, code: string, message: string): void {
  response.req.resume();
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify({ code, message, error: message }));
}

export const refusePublic = (request: IncomingMessage, response: ServerResponse): void =>
  tell(response, 403, 'not-encrypted', sayTo(request, phrase('secure.not-from-outside')));

/** npm sends its token to an `http://` address in a lockfile too. Whoever saw it pass must get nothing by it. */
export function endExposedSignIn(room: Classroom, request: IncomingMessage): void {
  const token = tokenOf(request);
  if (wasSecret(token)) room.accounts.signOut(token);
}

/**
 * Sends a request to the same place over HTTPS, at `address` or else at the host that it named. The redirect is a
 * temporary one, since the class may go back to `--plain-http`. A browser is shown `page` instead, if there is one.
 * It throws for a request that names no host.
 */
export function sendOn(
  request: IncomingMessage,
  response: ServerResponse,
  address = `https://${request.headers.host?.replace(/(?<!:\d+)$/, ':80') ?? ''}`,
  page?: (request: IncomingMessage, response: ServerResponse, target: string) => void,
): void {
  const { origin } = new URL(address);
  const { href } = new URL(origin + (request.url?.startsWith('/') ? request.url : '/'));
  if (page && request.method === 'GET' && request.headers.accept?.startsWith('text/html'))
    page(request, response, href);
  else
    tell(
      response.setHeader('location', href),
      307,
      'moved',
      sayTo(request, phrase('secure.moved', { url: `${origin}/` })),
    );
}
