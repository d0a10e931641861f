import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { type AddressInfo, createServer as createPort, type Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { InputError } from '@manyhands/languages';
import { bare, hostOf, isLoopback, isPublic } from '../addresses.ts';
import type { Classroom } from '../classroom.ts';
import { reasonOf } from '../errors.ts';
import { listen } from '../network.ts';
import { phrase } from '../phrase.ts';
import { speakBothWays } from './both-ways.ts';
import { covers, describeCertificate, isSelfSigned } from './fingerprint.ts';
import { INSTALLER, installerFor } from './installer.ts';
import { MOVING, movingPages } from './moving.tsx';
import { type Keyed, ownCertificate } from './own-certificates.ts';
import { endExposedSignIn, refusePublic, sendOn } from './plain.ts';
import type { Reachable } from './reachable.ts';
import { believeProxy } from './sender.ts';
import type { Network } from './settings.ts';

export interface Front extends Pick<Reachable, 'certificate'> {
  /** For this computer. It ends in `/`, and is the gallery and the registry both. */
  url: string;
  /** The addresses for other computers, if they can reach it. `certificate` is that of the first. */
  networkUrls: string[];
  /** Of a sample class: where other computers get the kit's pages, and nothing else. */
  guestUrls?: string[];
  close(): Promise<void>;
}

export interface Router {
  request(request: IncomingMessage, response: ServerResponse): void;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
}

const CERTIFICATE = '/-/certificate.pem';

/** Of a server's addresses, those that a given certificate is good for, or else the name that it has. */
function namedBy({ cert, file }: Keyed & { file: string }, urls: string[]): string[] {
  const parsed = new X509Certificate(cert);
  const covered = urls.filter((url) => covers(parsed, hostOf(url)));
  const [first] = urls;
  if (!first || covered.length > 0) return covered;
  const [, hostname] = /(?:^|, )DNS:([\w.-]+)(?:,|$)/.exec(parsed.subjectAltName ?? '') ?? [];
  if (!hostname) throw new InputError(phrase('secure.other-name', { host: hostOf(first) }), { file });
  return [Object.assign(new URL(first), { hostname }).href];
}

/** Opens the class's port. What comes from another computer gets past it only encrypted, unless `plainHttp` is set. */
export async function openFront(room: Classroom, network: Network, plainTime?: number) {
  const { host, port, plainHttp, behindProxy, origin, given } = network;
  const made = new Map<string, Promise<Keyed>>();
  async function keyedAt(name: string): Promise<Keyed> {
    if (given) return given;
    const keyed = made.get(name) ?? ownCertificate(room.folder, name);
    made.set(name, keyed);
    keyed.catch(() => made.delete(name));
    return keyed;
  }
  // The laptop's address may change while the server runs.
  const named = origin ? hostOf(origin) : /[a-z]/i.test(host) && !host.includes(':') && host.toLowerCase();
  const keyedFor = ({ localAddress }: Socket) =>
    keyedAt(named || bare(localAddress)).catch((error) => {
      room.log(phrase('log.request-failed', { reason: reasonOf(error) }));
      throw error;
    });

  const server = createServer({ keepAliveTimeout: 65_000 });
  if (!plainHttp && !behindProxy) speakBothWays(server, keyedFor);
  const sockets = new Set<Duplex>();
  server.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
  let serve = (_: Promise<Router>) => {};
  const ready = new Promise<Router>((resolve) => (serve = resolve));
  ready.catch(() => {});

  const plain = await listen(server, host, port);
  const loopback = createPort({ allowHalfOpen: true }, (socket) => server.emit('connection', socket));
  async function close() {
    loopback.close();
    for (const socket of sockets) socket.destroy();
    await once(server.close(), 'close');
  }
  const isPlainFromAfar = ({ socket }: IncomingMessage) =>
    !plainHttp && !('encrypted' in socket) && !isLoopback(socket.remoteAddress);
  // A router may pass the port on to the internet, or the laptop may get a public address later.
  const isTooPublic = ({ socket }: IncomingMessage) =>
    plainHttp && [socket.remoteAddress, socket.localAddress].some(isPublic);
  const moving = movingPages(room, plain.networkUrls, plainHttp ? undefined : plainTime);
  let networkUrls = plain.networkUrls.map((url) =>
    plainHttp ? url : new URL(url.replace('http', 'https')).href,
  );
  let installer: string | undefined;

  async function answer(request: IncomingMessage, response: ServerResponse) {
    const router = await ready;
    if (isTooPublic(request)) return refusePublic(request, response);
    if (behindProxy) believeProxy(request);
    if (isPlainFromAfar(request)) endExposedSignIn(room, request);
    if (request.url === CERTIFICATE && !plainHttp && !behindProxy) {
      const { pem } = describeCertificate((await keyedFor(request.socket)).cert);
      return response.writeHead(200, { 'content-type': 'text/plain', 'cache-control': 'no-store' }).end(pem);
    }
    if (request.url === INSTALLER && installer)
      return response
        .writeHead(200, { 'content-type': 'text/plain', 'cache-control': 'no-store' })
        .end(installer);
    if (isPlainFromAfar(request))
      return sendOn(request, response, origin || given ? networkUrls[0] : undefined, moving?.from);
    if (moving && 'encrypted' in request.socket) {
      if (request.url === MOVING) return moving.to(request, response);
      moving.offer(request);
    }
    router.request(request, response);
  }
  server.on('request', (request, response) => answer(request, response).catch(() => response.destroy()));
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => {});
    if (isPlainFromAfar(request) || isTooPublic(request)) return socket.destroy();
    if (behindProxy) believeProxy(request);
    ready.then(
      (router) => router.upgrade(request, socket, head),
      () => {},
    );
  });

  try {
    networkUrls = origin ? [origin] : given ? namedBy(given, networkUrls) : networkUrls;
    const [address] = networkUrls;
    const { cert } = address && !plainHttp && !behindProxy ? await keyedAt(hostOf(address)) : {};
    const certificate =
      cert && isSelfSigned(new X509Certificate(cert)) ? describeCertificate(cert) : undefined;
    installer = address && certificate && installerFor(address, certificate.pem);
    let url = plain.url;
    // Unencrypted, the desk opens only on loopback, which a server at one address of the network does not have.
    if (plain.networkUrls.includes(url))
      url = plainHttp
        ? (await listen(loopback, '127.0.0.1', (server.address() as AddressInfo).port)).url
        : (address ?? url);
    return { url, networkUrls, certificate, close, serve };
  } catch (error) {
    await close();
    throw error;
  }
}
