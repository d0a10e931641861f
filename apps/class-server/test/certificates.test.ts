import { createPrivateKey, hash, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { issueCodes, startClassServer } from '@manyhands/class-server';
import { connect, fingerprintFrom, meetClass } from '@manyhands/class-server/student';
import { expect, onTestFinished, test } from 'vitest';
import { sampleCertificate, signerOf } from './support/certificates.ts';
import { classFolder, PASSWORD, scratch, tarball, writeFiles } from './support/class.ts';
import { computer } from './support/computer.ts';
import { serveClass } from './support/serve.ts';

const secure = (url: string) => url.replace('http:', 'https:');
const fingerprintOf = (pem: string) =>
  hash('sha256', new X509Certificate(pem).publicKey.export({ type: 'spki', format: 'der' }));
const pemOf = async (url: string) => (await fetch(`${url}-/certificate.pem`)).text();

function asFiles({ cert, key }: { cert: string; key: string }) {
  const folder = scratch({ cert, key });
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return { cert: join(folder, 'cert'), key: join(folder, 'key') };
}

function student(registry = 'http://127.0.0.1:0/') {
  const made = computer(registry);
  onTestFinished(() => rmSync(made.home, { recursive: true, maxRetries: 5 }));
  return made;
}

/** Stands for a registry outside the class. It answers pings, and has no packages. */
async function otherSite(keyed: { cert: string; key: string }, host = '127.0.0.1') {
  const server = createServer({ cert: keyed.cert, key: keyed.key }, ({ url = '' }, response) =>
    response.writeHead(url.startsWith('/-/ping') ? 200 : 404).end('{}'),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `https://${host}:${(server.address() as { port: number }).port}/`;
}

test('the class keeps one private key, and a certificate that is for one address alone', async () => {
  const { url, folder, restart } = await serveClass();
  const pem = await pemOf(url);
  expect(new X509Certificate(pem)).toMatchObject({ ca: false, subjectAltName: 'IP Address:127.0.0.1' });
  const [key, kept] = ['key.pem', 'for-127.0.0.1.pem'].map((name) =>
    join(folder, 'server/certificates', name),
  );
  if (process.platform !== 'win32') expect(statSync(key).mode & 0o777).toBe(0o600);
  const title = (trusted: string) => connect(secure(url), undefined, 'en', trusted).title();
  await restart();
  expect(await title(pem)).toBe('Sample class');
  await expect(connect(secure(url), undefined, 'en', null).title()).rejects.toThrow('not confirmed');

  await restart(() => writeFiles(kept, { '': 'damaged' }));
  await expect(title(pem)).rejects.toThrow('not confirmed');
  expect(fingerprintOf(await pemOf(url))).toBe(fingerprintOf(pem));
});

test('a damaged key is named, and is not replaced', async () => {
  const folder = classFolder({ 'server/certificates/key.pem': 'damaged' });
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await expect(startClassServer({ folder, port: 0, origin: 'https://class.example.org' })).rejects.toThrow(
    /key\.pem cannot be read\. Put it back from a backup/,
  );
  expect(readFileSync(join(folder, 'server/certificates/key.pem'), 'utf8')).toBe('damaged');
});

test('login pins the key, and npm and pnpm trust it for the class alone, beside what they trusted', async () => {
  const { url, folder, codes, as, restart } = await serveClass();
  await (await as('omid')).upload(tarball('@omid/engine'));
  const pem = await pemOf(url);
  const school = await sampleCertificate({ commonName: 'A sample school', isAuthority: true });
  const outside = await otherSite(await sampleCertificate({ by: school }));
  const { home, run, attempt } = student(outside);
  const own = `cafile=${asFiles(school).cert}\n`;
  const app = '{ "dependencies": { "@omid/engine": "1.0.0" } }';
  writeFiles(home, { '.npmrc': own, 'npm/package.json': app, 'pnpm/package.json': app });
  const login = `manyhands login ${secure(url)} --id sara`;

  expect((await attempt('.', `${login} --code ${codes.sara}`, PASSWORD)).output).toContain(
    'with --fingerprint',
  );
  const wrong = await attempt('.', `${login} --code ${codes.sara} --fingerprint ${'0'.repeat(16)}`, PASSWORD);
  expect(wrong).toMatchObject({ status: 1, output: expect.stringContaining('not the fingerprint') });
  expect(readFileSync(join(folder, 'server/accounts/@sara.json'), 'utf8')).not.toContain('password');
  await run('.', `${login} --code ${codes.sara} --fingerprint ${fingerprintOf(pem).slice(0, 16)}`, PASSWORD);

  for (const tool of ['npm', 'pnpm']) {
    await run(tool, `${tool} install${tool === 'npm' ? ' --no-audit' : ''}`);
    expect(existsSync(join(home, tool, 'node_modules/@omid/engine/index.js'))).toBe(true);
  }
  await run('.', 'npm ping');
  expect((await attempt('pnpm', 'pnpm add left-pad')).output).toContain('ERR_PNPM_FETCH_404');

  const key = createPrivateKey(readFileSync(join(folder, 'server/certificates/key.pem')));
  const by = await signerOf('O=Manyhands class server, CN=127.0.0.1', key);
  const signedByClass = await otherSite(await sampleCertificate({ names: ['localhost'], by }), 'localhost');
  const ping = async (site: string) => (await attempt('.', `npm ping --registry ${site}`)).output;
  expect(await ping(signedByClass)).toMatch(/does not include certificate signing|unable to verify/);
  expect(await ping(secure(url).replace('127.0.0.1', 'localhost'))).toContain('ALTNAME_INVALID');

  await restart(() => rmSync(join(folder, 'server/certificates'), { recursive: true }));
  expect((await attempt('.', 'manyhands withdraw @sara/engine')).output).toContain('you have not confirmed');
  expect(await attempt('.', login, PASSWORD)).toMatchObject({
    status: 1,
    output: expect.stringContaining('has changed'),
  });
  await run('.', `${login} --fingerprint ${fingerprintOf(await pemOf(url))}`, PASSWORD);
  await run('.', 'manyhands logout');
  expect(readFileSync(join(home, '.npmrc'), 'utf8')).toBe(own);
  expect(existsSync(join(home, '.manyhands/pin.json'))).toBe(false);
});

test('a certificate from an authority needs no fingerprint, and gives the slips its name', async () => {
  const school = await sampleCertificate({ commonName: 'A sample school', isAuthority: true });
  const given = await sampleCertificate({ names: ['127.0.0.1', 'class.example.org'], by: school });
  const { url, folder, codes } = await serveClass(
    {},
    { ...asFiles(given), origin: 'https://class.example.org:4873' },
  );
  const { home, env, run } = student();
  Object.assign(env, { NODE_EXTRA_CA_CERTS: asFiles(school).cert });
  await run('.', `manyhands login ${secure(url)} --id sara --code ${codes.sara}`, PASSWORD);
  expect(readFileSync(join(home, '.npmrc'), 'utf8')).not.toContain('cafile');
  const slips = readFileSync(join(folder, 'codes.html'), 'utf8');
  expect(slips).toContain('https://class.example.org:4873/');
  expect(slips).not.toContain('Fingerprint');
});

test.each(['en', 'fa', 'he'])(
  'a slip in %s has the fingerprint and explains the warning',
  async (language) => {
    const files = { 'course.yaml': `title: Sample class\nlanguage: ${language}\n` };
    const { url, folder } = await serveClass(files, { origin: 'https://class.example.org' });
    const { sheet = '' } = await issueCodes(folder, { ids: ['sara'] });
    const [slip, pem] = [readFileSync(sheet, 'utf8'), await pemOf(url)];
    expect(slip.replaceAll(' ', '')).toContain(fingerprintOf(pem));
    expect(slip).toContain(hash('sha256', new X509Certificate(pem).raw).slice(0, 16));
    expect(slip).toContain({ en: 'warns you once', fa: 'یک بار هشدار', he: 'יזהיר פעם אחת' }[language]);
  },
);

test.each([
  ['an authority', { isAuthority: true }, 'pose as other sites'],
  ['one that may be an authority', { isAuthority: null }, 'pose as other sites'],
  ['one with a second name', { names: ['127.0.0.1', 'registry.example.org'] }, 'pose as other sites'],
  ['one with another common name', { commonName: 'registry.example.org' }, 'pose as other sites'],
  ['one for another address', { names: ['10.0.0.1'] }, 'another address'],
  ['one that has run out', { daysLeft: -1 }, 'clock'],
])('%s is not pinned, even with the right fingerprint', async (_, wanted, words) => {
  const keyed = await sampleCertificate(wanted);
  const ask = async () => fingerprintOf(keyed.cert);
  await expect(meetClass(await otherSite(keyed), { ask })).rejects.toThrow(words);
});

test('a fingerprint may be typed in many ways, but not cut short', () => {
  for (const typed of ['09ab 12CD 34ef 5678', '09:AB:12:CD:34:EF:56:78', '\u2066۰۹ab-۱۲cd-۳۴ef-٥٦٧٨\u2069'])
    expect(fingerprintFrom(typed)).toBe('09ab12cd34ef5678');
  for (const typed of ['', '09ab 12cd 34ef', '09ab 12cd 34ef 567o'])
    expect(fingerprintFrom(typed)).toBeUndefined();
});

test('network settings that cannot work, or are not safe, are refused with the fix', async () => {
  const folder = classFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [good, other, old] = (await Promise.all([{}, {}, { daysLeft: -1 }].map(sampleCertificate))).map(
    asFiles,
  );
  for (const [options, words] of [
    [{ cert: good.cert }, 'both --cert and --key'],
    [{ ...good, cert: join(folder, 'none.pem') }, 'none.pem cannot be read'],
    [{ ...good, cert: good.key }, 'not a certificate'],
    [{ ...good, key: good.cert }, 'not a private key'],
    [{ ...good, key: other.key }, 'belong together'],
    [old, 'Get a new one'],
    [{ ...good, origin: 'https://class.example.org' }, 'not for class.example.org'],
    [{ ...good, plainHttp: true }, 'only one of'],
    [{ origin: 'http://class.example.org' }, 'starts with https://'],
    [{ behindProxy: true }, 'with --origin'],
    [{ behindProxy: true, origin: 'https://class.example.org', host: '0.0.0.0' }, 'leave out --host'],
  ] as const)
    await expect(startClassServer({ folder, port: 0, ...options })).rejects.toThrow(words);
  expect(existsSync(join(folder, 'server'))).toBe(false);
});
