import type { X509Certificate } from 'node:crypto';
import { isIP } from 'node:net';
import { connect } from 'node:tls';
import { InputError } from '@manyhands/languages';
import { hostOf, isLoopback } from '../addresses.ts';
import { phrase } from '../phrase.ts';
import {
  covers,
  describeCertificate,
  ENOUGH_DIGITS,
  isCurrent,
  isSelfSigned,
  loadX509,
} from '../secure/fingerprint.ts';
import { readPin } from './pin.ts';

const ANSWER_MS = 3500;

/** An address as a student types or pastes it. Without `http://` it means HTTPS, except on this computer. */
export function classUrl(address: string): string {
  const typed = address.trim();
  const hasScheme = /^https?:\/\//i.test(typed);
  const whole = hasScheme ? typed : `https://${typed}`;
  if (!URL.canParse(whole)) throw new InputError(phrase('client.bad-address', { address }));
  return `${new URL(!hasScheme && isLoopback(hostOf(whole)) ? `http://${typed}` : whole).origin}/`;
}

/** The digits of a fingerprint as it was typed, with any spaces, colons or Persian digits, if there are enough. */
export function fingerprintFrom(typed: string): string | undefined {
  const digits = typed
    .toLowerCase()
    .replace(/[\s:\p{Pd}\p{Cf}]/gu, '')
    .replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`);
  return /^[\da-f]+$/.test(digits) && digits.length >= ENOUGH_DIGITS ? digits : undefined;
}

/** Only looks at the certificate, and sends nothing. Gives nothing for a server that answers, but not in TLS. */
const shakeHands = (url: string) =>
  new Promise<{ shown: X509Certificate; isVouched: boolean } | undefined>((resolve, reject) => {
    const host = hostOf(url);
    const port = Number(new URL(url).port || 443);
    const socket = connect({
      host,
      port,
      servername: isIP(host) ? undefined : host,
      rejectUnauthorized: false,
    });
    const fail = () => {
      socket.destroy();
      reject(new InputError(phrase('client.no-answer', { url })));
    };
    socket.setTimeout(ANSWER_MS, fail);
    socket.on('error', ({ code = '' }: NodeJS.ErrnoException) =>
      /SSL|EPROTO|ECONNRESET/.test(code) ? resolve(undefined) : fail(),
    );
    socket.once('secureConnect', () => {
      const shown = socket.getPeerX509Certificate();
      resolve(shown && { shown, isVouched: socket.authorized });
      socket.destroy();
    });
  });

/** npm would believe a certificate about every name in it, its common name too, and about all that it signs. */
async function isOnlyFor(shown: X509Certificate, host: string): Promise<boolean> {
  const x509 = await loadX509();
  try {
    const parsed = new x509.X509Certificate(shown.toString());
    return (
      isSelfSigned(shown) &&
      parsed.getExtension(x509.BasicConstraintsExtension)?.ca === false &&
      /^[^,*]+$/.test(shown.subjectAltName ?? '') &&
      parsed.subjectName.getField('CN').every((name) => name.toLowerCase() === host)
    );
  } catch {
    return false;
  }
}

export interface Met {
  /** With `https://` wherever the server speaks it, except on this computer. */
  url: string;
  /** The certificate to pin, unless an authority vouches for the server or nothing is encrypted. */
  pem?: string;
  /** Whether it has the key that is pinned already, here or at another address. */
  isKnown?: boolean;
}

/**
 * Finds out who answers at an address, before anything secret is sent there. A key that is not pinned yet must match
 * the `fingerprint` that is given, or else the one that `ask` gets from the student. A changed key is never asked about.
 */
export async function meetClass(
  address: string,
  { fingerprint, ask }: { fingerprint?: string; ask(): Promise<string> },
): Promise<Met> {
  const typed = classUrl(address);
  const { protocol, hostname, port } = new URL(typed);
  const [host, isPlain] = [hostOf(typed), protocol === 'http:'];
  if (isPlain && isLoopback(host)) return { url: typed };
  const url = isPlain ? new URL(`https://${hostname}:${port || 80}`).href : typed;
  const pin = readPin();
  const found = await shakeHands(url);
  if (!found) {
    if (pin?.url === url) throw new InputError(phrase('client.was-encrypted', { url }));
    if (!isPlain || fingerprint !== undefined) throw new InputError(phrase('client.not-encrypted', { url }));
    return { url: typed };
  }

  const { shown, isVouched } = found;
  if (isVouched && fingerprint === undefined) return { url };
  const certificate = describeCertificate(shown.toString());
  const isKnown = pin?.fingerprint === certificate.fingerprint;
  if (!isKnown && pin?.url === url && fingerprint === undefined)
    throw new InputError(phrase('client.changed-key', { url }));
  if (!isVouched) {
    if (!covers(shown, host)) throw new InputError(phrase('client.other-name', { url }));
    if (!isCurrent(shown)) throw new InputError(phrase('client.not-current', { url }));
    if (!(await isOnlyFor(shown, host))) throw new InputError(phrase('client.too-wide', { url }));
  }
  if (!isKnown || fingerprint !== undefined) {
    const digits = fingerprintFrom(fingerprint ?? (await ask()));
    if (!digits) throw new InputError(phrase('client.short-fingerprint'));
    if (!certificate.fingerprint.startsWith(digits))
      throw new InputError(phrase('client.wrong-fingerprint', { url }));
  }
  return isVouched ? { url } : { url, pem: certificate.pem, isKnown };
}
