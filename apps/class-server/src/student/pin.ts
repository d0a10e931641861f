import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import tls from 'node:tls';
import { writeWholeSync } from '@manyhands/files';
import { type Certificate, describeCertificate } from '../secure/fingerprint.ts';
import { readRecord, writeRecord } from '../storage.ts';

const pinFile = () => join(homedir(), '.manyhands', 'pin.json');

/** For npm's `cafile`. Its settings take slashes on every system. */
export const authoritiesFile = (): string =>
  join(homedir(), '.manyhands', 'npm-ca.pem').replaceAll('\\', '/');

/** The certificate that the student confirmed, and where. With a damaged file nothing is trusted until they sign in again. */
export function readPin(): (Certificate & { url: string }) | undefined {
  try {
    const pin = readRecord<{ url: string; pem: string }>(pinFile(), ({ url = '' }) => URL.canParse(url));
    return pin && { url: pin.url, ...describeCertificate(pin.pem) };
  } catch {
    return undefined;
  }
}

export function pinnedAt(url: string): string | undefined {
  const pin = readPin();
  return pin?.url === `${new URL(url).origin}/` ? pin.pem : undefined;
}

const textOf = (file?: string | null) => (file && existsSync(file) ? [readFileSync(file, 'utf8')] : []);

/** npm's settings of these names, as they are without the class. */
export interface Authorities {
  cafile?: string | null;
  ca?: string | string[] | null;
}

/** `cafile` replaces all that npm trusted, so the file must hold that too: a school's own list, or else Node's. */
function trustedBefore({ cafile, ca }: Authorities): readonly string[] {
  const own = cafile?.replaceAll('\\', '/') === authoritiesFile() ? [] : textOf(cafile);
  if (own.length > 0) return own;
  if (ca?.length) return [ca].flat();
  // Node 22 can tell all that it trusts, the system's list included.
  const { getCACertificates } = tls as { getCACertificates?: () => string[] };
  return getCACertificates?.() ?? [...tls.rootCertificates, ...textOf(process.env.NODE_EXTRA_CA_CERTS)];
}

/** Trusts a certificate from `meetClass` at its address, for the commands and for npm. Call it before `rememberClass`. */
export function pinClass(url: string, pem: string, before: Authorities = {}): void {
  const others =
    trustedBefore(before)
      .join('\n')
      .match(/-+BEGIN CERTIFICATE-+[^-]+-+END CERTIFICATE-+/g) ?? [];
  mkdirSync(dirname(pinFile()), { recursive: true });
  writeWholeSync(authoritiesFile(), [...others, pem].join('\n'));
  writeRecord(pinFile(), { url, pem });
}

export function unpin(url: string): void {
  if ((readPin()?.url ?? url) === url)
    for (const file of [pinFile(), authoritiesFile()]) rmSync(file, { force: true });
}
