import {
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  type KeyObject,
  subtle,
  X509Certificate,
} from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { join } from 'node:path';
import { writeWholeSync } from '@manyhands/files';
import { InputError } from '@manyhands/languages';
import { phrase } from '../phrase.ts';
import { dataFolder } from '../storage.ts';
import { covers, isCurrent, loadX509 } from './fingerprint.ts';

export interface Keyed {
  cert: string;
  key: string;
}

const DAY_MS = 86_400_000;
/** Apple's systems refuse more than 825 days in all. The days before now are for laptops whose clock is behind. */
const DAYS = { before: 90, after: 730, spare: 30 };
const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };

function keyIn(file: string): KeyObject {
  if (!existsSync(file)) {
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: ALGORITHM.namedCurve });
    writeWholeSync(file, privateKey.export({ type: 'pkcs8', format: 'pem' }), { mode: 0o600 });
  }
  try {
    const key = createPrivateKey(readFileSync(file));
    if (key.asymmetricKeyDetails?.namedCurve === 'prime256v1') return key;
  } catch {}
  // A new key would shut out every student's commands, so that is for the teacher to choose.
  throw new InputError(phrase('secure.own-key-damaged', { file }));
}

async function sign(key: KeyObject, host: string): Promise<string> {
  const x509 = await loadX509();
  const [secret, open] = [
    key.export({ type: 'pkcs8', format: 'der' }),
    createPublicKey(key).export({ type: 'spki', format: 'der' }),
  ];
  const certificate = await x509.X509CertificateGenerator.createSelfSigned({
    name: [{ O: ['Manyhands class server'] }, { CN: [host] }],
    notBefore: new Date(Date.now() - DAYS.before * DAY_MS),
    notAfter: new Date(Date.now() + DAYS.after * DAY_MS),
    signingAlgorithm: ALGORITHM,
    keys: {
      privateKey: await subtle.importKey('pkcs8', secret, ALGORITHM, false, ['sign']),
      publicKey: await subtle.importKey('spki', open, ALGORITHM, true, ['verify']),
    },
    extensions: [
      new x509.BasicConstraintsExtension(false, undefined, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
      new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
      new x509.SubjectAlternativeNameExtension([{ type: isIP(host) ? 'ip' : 'dns', value: host }]),
    ],
  });
  return `${certificate.toString('pem')}\n`;
}

function stored(file: string, key: KeyObject, host: string): string | undefined {
  try {
    const found = new X509Certificate(readFileSync(file));
    const isGood = found.checkPrivateKey(key) && covers(found, host) && isCurrent(found, DAYS.spare * DAY_MS);
    return isGood ? found.toString() : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The class has one key, which students pin, and one certificate for each address that the laptop has had. Each names
 * that address alone and can sign no other, because npm trusts a certificate for every site or for none. Each is kept,
 * so that browsers and npm know it again when the laptop comes back to that address.
 */
export async function ownCertificate(classFolder: string, host: string): Promise<Keyed> {
  const folder = dataFolder(classFolder, 'certificates');
  const key = keyIn(join(folder, 'key.pem'));
  const file = join(folder, `for-${host.replaceAll(':', '_')}.pem`);
  let cert = stored(file, key, host);
  if (!cert) {
    cert = await sign(key, host);
    writeWholeSync(file, cert, { mode: 0o600 });
  }
  return { cert, key: `${key.export({ type: 'pkcs8', format: 'pem' })}` };
}
