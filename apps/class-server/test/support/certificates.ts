import 'reflect-metadata';
import { KeyObject, subtle } from 'node:crypto';
import { isIP } from 'node:net';
import * as x509 from '@peculiar/x509';

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
const DAY_MS = 86_400_000;

interface Wanted {
  names?: string[];
  commonName?: string;
  /** With `null`, the certificate does not say. */
  isAuthority?: boolean | null;
  daysLeft?: number;
  by?: { subject: string; keys: CryptoKeyPair };
}

/** A sample certificate, which signs itself unless it is made `by` another. */
export async function sampleCertificate(wanted: Wanted = {}) {
  const { names = ['127.0.0.1'], commonName = names[0], isAuthority = false, daysLeft = 30, by } = wanted;
  const keys = await subtle.generateKey(ALGORITHM, true, ['sign', 'verify']);
  const subject = `CN=${commonName}`;
  const made = await x509.X509CertificateGenerator.create({
    subject,
    issuer: by?.subject ?? subject,
    notBefore: new Date(Date.now() - 10 * DAY_MS),
    notAfter: new Date(Date.now() + daysLeft * DAY_MS),
    signingAlgorithm: ALGORITHM,
    publicKey: keys.publicKey,
    signingKey: (by?.keys ?? keys).privateKey,
    extensions: [
      ...(isAuthority === null ? [] : [new x509.BasicConstraintsExtension(isAuthority)]),
      new x509.SubjectAlternativeNameExtension(
        names.map((value) => ({ type: isIP(value) ? 'ip' : 'dns', value })),
      ),
    ],
  });
  const key = `${KeyObject.from(keys.privateKey).export({ type: 'pkcs8', format: 'pem' })}`;
  return { subject, keys, key, cert: `${made.toString('pem')}\n` };
}

/** What someone who has a server's key could sign with it. */
export async function signerOf(subject: string, key: KeyObject) {
  const secret = key.export({ type: 'pkcs8', format: 'der' });
  const privateKey = await subtle.importKey('pkcs8', secret, ALGORITHM, false, ['sign']);
  return { subject, keys: { privateKey } as CryptoKeyPair };
}
