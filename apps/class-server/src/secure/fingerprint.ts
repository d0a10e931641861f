import { hash, X509Certificate } from 'node:crypto';
import { isIP } from 'node:net';

/** A certificate that no authority vouches for, so students must check it themselves. */
export interface Certificate {
  pem: string;
  /** The SHA-256 of its public key, in hex. It is the same at every address. */
  fingerprint: string;
  /** The SHA-256 of the whole certificate, which is all that some browsers show. */
  sha256: string;
}

export function describeCertificate(pem: string): Certificate {
  const parsed = new X509Certificate(pem);
  return {
    pem: parsed.toString(),
    fingerprint: hash('sha256', parsed.publicKey.export({ type: 'spki', format: 'der' })),
    sha256: hash('sha256', parsed.raw),
  };
}

/** So many digits of a fingerprint are enough to type: nobody can find a second key that starts with them. */
export const ENOUGH_DIGITS = 16;

export const inGroups = (digits: string): string => digits.replace(/.{4}(?=.)/g, '$& ');

export const isSelfSigned = (certificate: X509Certificate): boolean =>
  certificate.verify(certificate.publicKey);

export const covers = (certificate: X509Certificate, host: string): boolean =>
  !!(isIP(host) ? certificate.checkIP(host) : certificate.checkHost(host, { subject: 'never' }));

export const isCurrent = ({ validFrom, validTo }: X509Certificate, spareMs = 0): boolean =>
  Date.parse(validFrom) <= Date.now() && Date.now() + spareMs < Date.parse(validTo);

/** It is slow to load, and only a new certificate needs it. */
export async function loadX509() {
  await import('reflect-metadata');
  return import('@peculiar/x509');
}
