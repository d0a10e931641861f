import { createPrivateKey, X509Certificate } from 'node:crypto';
import { lookup } from 'node:dns/promises';
import { readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { createSecureContext } from 'node:tls';
import { InputError } from '@manyhands/languages';
import { hostOf, isLoopback, isPublic } from '../addresses.ts';
import { reasonOf } from '../errors.ts';
import type { NetworkOptions } from '../options.ts';
import { phrase } from '../phrase.ts';
import { covers, isCurrent } from './fingerprint.ts';
import type { Keyed } from './own-certificates.ts';

function readPem<T>(file: string, parse: (text: string) => T, fault: 'secure.no-cert' | 'secure.no-key') {
  let text: string;
  try {
    text = readFileSync(file, 'utf8');
  } catch (error) {
    throw new InputError(phrase('teacher.unreadable', { file, reason: reasonOf(error) }));
  }
  try {
    return [text, parse(text)] as const;
  } catch {
    throw new InputError(phrase(fault), { file });
  }
}

function readGiven(certFile: string, keyFile: string, origin?: string): Keyed {
  const [cert, parsed] = readPem(certFile, (text) => new X509Certificate(text), 'secure.no-cert');
  const [key, secret] = readPem(keyFile, createPrivateKey, 'secure.no-key');
  const place = { file: certFile };
  if (!parsed.checkPrivateKey(secret))
    throw new InputError(phrase('secure.other-key', { key: keyFile }), place);
  if (!isCurrent(parsed))
    throw new InputError(phrase('secure.not-current', { from: parsed.validFrom, to: parsed.validTo }), place);
  if (origin && !covers(parsed, hostOf(origin)))
    throw new InputError(phrase('secure.other-name', { host: hostOf(origin) }), place);
  try {
    createSecureContext({ cert, key });
  } catch (error) {
    throw new InputError(phrase('secure.unusable', { reason: reasonOf(error) }), place);
  }
  return { cert, key };
}

/** A host that does not exist has none, and is refused when the port is opened. */
async function addressesOf(host: string): Promise<string[]> {
  const { address, family } = await lookup(host).catch(() => ({ address: undefined, family: 0 }));
  if (address !== '0.0.0.0' && address !== '::') return address ? [address] : [];
  return Object.values(networkInterfaces())
    .flatMap((found = []) => found)
    .filter((found) => family === 6 || found.family === 'IPv4')
    .map((found) => found.address);
}

/** Refuses settings that contradict each other or are not safe, before any port is open. */
export async function checkNetwork(options: NetworkOptions) {
  const { host = '127.0.0.1', port = 4873, cert, key, plainHttp = false, behindProxy = false } = options;
  const scheme = plainHttp ? 'http://' : 'https://';
  if (!cert !== !key) throw new InputError(phrase('secure.cert-and-key'));
  if ([cert, plainHttp, behindProxy].filter(Boolean).length > 1)
    throw new InputError(phrase('secure.one-way'));
  if (options.origin && !(options.origin.startsWith(scheme) && URL.canParse(options.origin)))
    throw new InputError(phrase('secure.bad-origin', { scheme }));
  const origin = options.origin && `${new URL(options.origin).origin}/`;
  if (behindProxy && !(origin && isLoopback(host))) throw new InputError(phrase('secure.proxy-alone'));
  const address = plainHttp && (await addressesOf(host)).find(isPublic);
  if (address) throw new InputError(phrase('secure.public', { address }));
  const given = cert && key ? { ...readGiven(cert, key, origin), file: cert } : undefined;
  return { host, port, plainHttp, behindProxy, origin, given };
}

export type Network = Awaited<ReturnType<typeof checkNetwork>>;
