import { request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import { Readable } from 'node:stream';
import { InputError } from '@manyhands/languages';
import { phrase } from '../phrase.ts';
import { pinnedAt } from './pin.ts';

export interface ClassRequest {
  method?: string;
  headers?: Record<string, string>;
  body?: string | Uint8Array<ArrayBuffer>;
  signal?: AbortSignal;
}

const NO_BODY = [204, 205, 304];

/**
 * Node's `fetch` cannot be told which certificate to trust. And once aborted, it keeps a command alive for 10 seconds
 * over a connection that nobody answers.
 */
const fetchTrusting = (ca: string | undefined, url: string, { body, ...settings }: ClassRequest) =>
  new Promise<Response>((resolve, reject) => {
    const request = url.startsWith('https:') ? secureRequest : plainRequest;
    request(url, { ...settings, ca, rejectUnauthorized: true }, (answer) => {
      const { statusCode: status = 0, headersDistinct } = answer;
      try {
        const headers = Object.entries(headersDistinct).map(([name, values]): [string, string] => [
          name,
          `${values}`,
        ]);
        const stream = NO_BODY.includes(status) ? null : (Readable.toWeb(answer) as ReadableStream);
        resolve(new Response(stream, { status, headers }));
      } catch (error) {
        answer.destroy();
        reject(error);
      }
    })
      .on('error', reject)
      .end(body);
  });

/**
 * `fetch` for a class server. Where a certificate is pinned, nothing is sent to a server that has another. That, and a
 * class that has moved to HTTPS, throw an `InputError`. No redirect is followed.
 */
export async function fetchClass(
  url: string,
  init: ClassRequest = {},
  pem: string | null | undefined = pinnedAt(url),
): Promise<Response> {
  const { origin, host } = new URL(url);
  const response = await fetchTrusting(pem || undefined, url, init).catch((error) => {
    const code = `${error.code}`;
    if (/CERT_(HAS_EXPIRED|NOT_YET_VALID)/.test(code))
      throw new InputError(phrase('client.not-current', { url: `${origin}/` }));
    if (/CERT|LEAF_SIGNATURE/.test(code))
      throw new InputError(phrase('client.unknown-certificate', { url: `${origin}/` }));
    throw error;
  });
  if (response.status !== 307 || !url.startsWith('http:')) return response;
  await response.body?.cancel();
  throw new InputError(phrase('secure.moved', { url: `https://${host}/` }));
}
