import { hash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { connect, updateLockfiles } from '@manyhands/class-server/student';
import { scoreClass } from '@manyhands/course';
import { Parser } from 'tar/parse';
import { expect, onTestFinished, test } from 'vitest';
import { type Files, packageFiles, tarball, writeFiles } from './support/class.ts';
import { computer } from './support/computer.ts';
import { serveClass } from './support/serve.ts';

const integrityOf = (bytes: Buffer) => `sha512-${hash('sha512', bytes, 'base64')}`;

function pathsIn(bytes: Buffer): string[] {
  const paths: string[] = [];
  const parser = new Parser({ onReadEntry: (entry) => paths.push(entry.resume() ?? entry.path.slice(8)) });
  parser.end(gunzipSync(bytes));
  return paths.sort();
}

const PEOPLE = {
  author: 'Sara <sara@example.org> (https://example.com/@sara)',
  contributors: [{ name: 'Omid', email: 'omid@example.org' }, 'tal@example.org'],
};
const PRIVATE = {
  '.git/packed-refs': 'sara@example.org',
  'vendor/.GIT/logs/HEAD': 'sara@example.org',
  '.mailmap': 'sara@example.org',
  '.env': 'sara@example.org',
};
const withHistory = () => tarball('@sara/engine', PEOPLE, { ...PRIVATE, '.gitignore': 'dist' });

test('classmates get no history and no emails, and the team and the teacher keep them', async () => {
  const { as, folder, restart } = await serveClass();
  const [sara, omid] = [await as('sara'), await as('omid')];
  const sent = withHistory();
  await sara.upload(sent);

  const { dist } = (await omid.get('@sara/engine')).json.versions['1.0.0'];
  const { bytes } = await omid.get(dist.tarball);
  expect(pathsIn(bytes)).toEqual(['.gitignore', 'index.js', 'package.json']);
  expect(gunzipSync(bytes).toString()).not.toContain('example.org');
  expect([dist.integrity, dist.shasum]).toEqual([integrityOf(bytes), hash('sha1', bytes)]);
  // Lockfiles hold this. If it changes, with fflate or with how files are packed, no student's install works.
  expect(dist.shasum).toBe('4a2beb6f31779885bdf683b8e7cd993175bb20d7');
  expect((await omid.get('api/files/@sara/engine/package.json')).json).toMatchObject({
    author: 'Sara (https://example.com/@sara)',
    contributors: [{ name: 'Omid' }, ''],
  });
  for (const path of Object.keys(PRIVATE))
    expect((await omid.get(`api/files/@sara/engine/${path}`)).status).toBe(404);

  const [stored] = readdirSync(join(folder, 'submissions'));
  expect(readFileSync(join(folder, 'submissions', stored)).equals(sent)).toBe(true);
  expect((await sara.get('api/mine/@sara/engine/1.0.0.tgz')).bytes.equals(sent)).toBe(true);
  expect((await omid.get('api/mine/@sara/engine/1.0.0.tgz')).json.code).toBe('not-your-scope');

  writeFileSync(join(folder, 'server/cache/offered', `${dist.shasum}.tgz`), 'damaged');
  expect((await omid.get(dist.tarball)).bytes.equals(bytes)).toBe(true);
  await restart(() => rmSync(join(folder, 'server/cache'), { recursive: true }));
  expect((await omid.get('@sara/engine')).json.versions['1.0.0'].dist).toEqual(dist);
});

test('what a classmate was given is, kept in their own package, still an unmodified use', async () => {
  const { as, folder } = await serveClass();
  const [sara, omid, tal] = [await as('sara'), await as('omid'), await as('tal')];
  await sara.upload(withHistory());
  const { bytes } = await omid.get('@sara/engine/-/engine-1.0.0.tgz');
  const app = (name: string, spec: string, files: Files) =>
    tarball(
      name,
      { manyhands: { kind: 'app' }, dependencies: { '@sara/engine': spec } },
      { 'index.js': `import { from } from '@sara/engine';\nconsole.log('${name}', from);\n`, ...files },
    );
  await omid.upload(app('@omid/game', 'file:engine.tgz', { 'engine.tgz': bytes }));
  const unpacked: Files = {};
  for (const path of pathsIn(bytes))
    unpacked[`engine/${path}`] = (await tal.get(`api/files/@sara/engine/${path}`)).bytes;
  await tal.upload(app('@owls/game', 'file:engine', unpacked));
  expect((await scoreClass(folder)).uses.map(({ user, state }) => [user, state])).toEqual([
    ['@omid/game', 'unmodified'],
    ['@owls/game', 'unmodified'],
  ]);
});

test('a team lists every version of its own packages, and downloads any', async () => {
  const { as } = await serveClass();
  const [noam, tal, sara] = [await as('noam'), await as('tal'), await as('sara')];
  const sent = ['1.0.0', '1.1.0'].map((version) =>
    tarball('@noam/art', { version, manyhands: { kind: 'art' } }),
  );
  const times = [(await noam.upload(sent[0])).json.time, (await noam.upload(sent[1])).json.time];
  await sara.upload(tarball('@sara/engine'));

  const [own, another] = (await tal.get('api/mine')).json;
  expect([own.name, own.kind, own.withdrawn, another]).toEqual(['@noam/art', 'art', false, undefined]);
  expect(own.versions.map(({ time, integrity }) => [time, integrity])).toEqual(
    sent.map((bytes, n) => [times[n], integrityOf(bytes)]),
  );
  expect((await tal.get(own.versions[0].tarball)).bytes.equals(sent[0])).toBe(true);
  expect((await tal.get('api/mine/@noam/art/2.0.0.tgz')).status).toBe(404);
});

const NOTES = [
  'NOTES.md',
  'teacher-note.txt',
  'grade.json',
  'scan.jpg',
  'feedback.html',
  'src/marks.csv',
  'TODO',
];

test.each<[string, object, Files]>([
  [
    'a game',
    {},
    {
      'README.md': 'See [the rules](docs/rules.md).',
      'docs/rules.md': '![A board](board.png)',
      'docs/board.png': '',
      'src/a.js': `import 'levels.json'; fetch(\`art/\${name}.png\`); fetch('words.txt');`,
      'src/b.js': "// TODO: more levels\nfetch('upgrade.json'); fetch(level + '.json');",
      'upgrade.json': '{}',
      'src/levels.json': '[]',
      'art/castle.png': '',
      'words.txt': '',
    },
  ],
  [
    'a tutorial',
    { manyhands: { kind: 'tutorial' } },
    { 'tutorial.json': '{}', 'one/code.md': '', 'one/fa.md': '![](a.svg)', 'one/a.svg': '' },
  ],
])('of %s that was collected by hand, nobody gets the teacher’s notes', async (_, fields, own) => {
  const files = packageFiles('@omid/work', fields, own);
  const all = Object.entries({ ...files, ...Object.fromEntries(NOTES.map((path) => [path, 'Copied?'])) });
  const { as } = await serveClass(
    Object.fromEntries(all.map(([path, text]) => [`submissions/omid/${path}`, text])),
  );
  const [sara, omid] = [await as('sara'), await as('omid')];
  for (const { bytes } of [
    await sara.get('@omid/work/-/work-1.0.0.tgz'),
    await omid.get('api/mine/@omid/work/1.0.0.tgz'),
  ])
    expect(pathsIn(bytes)).toEqual(Object.keys(files).sort());
  for (const path of NOTES) expect((await sara.get(`api/files/@omid/work/${path}`)).status).toBe(404);
});

test('nor does anybody get a note that the teacher put inside a tarball', async () => {
  const { as } = await serveClass({
    'submissions/omid.tgz': tarball('@omid/work', {}, { 'feedback.txt': 'Copied?' }),
  });
  const sara = await as('sara');
  const { bytes } = await sara.get('@omid/work/-/work-1.0.0.tgz');
  expect(pathsIn(bytes)).toEqual(['index.js', 'package.json']);
  expect((await sara.get('api/files/@omid/work/feedback.txt')).status).toBe(404);
});

test.each([
  ['npm', 'package-lock.json', 'npm ci'],
  ['pnpm', 'pnpm-lock.yaml', 'pnpm install --frozen-lockfile'],
])(
  '%s installs again from a lockfile that has the hash of a tarball with history',
  async (tool, lockfile, again) => {
    const { url, as } = await serveClass();
    const [sara, { token }] = [await as('sara'), await as('omid')];
    await sara.upload(withHistory());
    const { integrity } = (await sara.get('@sara/engine')).json.versions['1.0.0'].dist;
    const laptopWith = (files: Files) => {
      const laptop = computer(url);
      onTestFinished(() => rmSync(laptop.home, { recursive: true }));
      writeFiles(laptop.home, { '.npmrc': `${url.slice('http:'.length)}:_authToken=${token}\n`, ...files });
      return laptop;
    };
    const manifest = { 'app/package.json': '{ "dependencies": { "@sara/engine": "^1.0.0" } }' };
    const first = laptopWith(manifest);
    await first.run('app', `${tool} install`);
    const locked = readFileSync(join(first.home, 'app', lockfile), 'utf8');

    const earlier = locked.replace(integrity, integrityOf(withHistory()));
    expect(earlier).not.toBe(locked);
    const second = laptopWith({ ...manifest, [`app/${lockfile}`]: earlier });
    const file = join(second.home, 'app', lockfile);
    expect(await updateLockfiles(join(second.home, 'app'), connect(url, token))).toEqual([file]);
    expect(readFileSync(file, 'utf8')).toBe(locked);
    await second.run('app', again);
  },
);
