import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { printManual, type ScoreOptions, scoreClass, toHtml, toJson } from '@manyhands/course';
import { transformSync } from 'esbuild';
import { expect, onTestFinished, test, vi } from 'vitest';
import { inventCode } from './support/big-class.ts';
import { type Files, packageFiles, roster, submission, within, writeFiles } from './support/class-folder.ts';
import { pick, type Random, rename, seeded } from './support/disguises.ts';
import { changePicture, DRAWINGS } from './support/pictures.ts';
import { classFolder, ENGINE, git, inOrder, onSara, sara, scoreFolder, tarball } from './support/score.ts';
import { CLOSES, classOf, KINDS, ownWork, takeFrom, type Work } from './support/takers.ts';

function newCache(): string {
  const folder = mkdtempSync(join(tmpdir(), 'manyhands-cache-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A file is known by its times only once they are a few seconds old. */
function letTimePass(): void {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
}

const packsIn = (cache: string) => readdirSync(cache).map((name) => join(cache, name));
const sizeOf = (cache: string) => packsIn(cache).reduce((sum, file) => sum + statSync(file).size, 0);

async function reports(folder: string, options: ScoreOptions = {}): Promise<string[]> {
  const scores = await scoreClass(folder, options);
  return [toJson(scores), toHtml(scores)];
}

async function expectSame(folder: string, cache: string, options: ScoreOptions = {}): Promise<string> {
  const plain = await reports(folder, options);
  expect(await reports(folder, { ...options, cache })).toEqual(plain);
  return plain[0];
}

function damage(cache: string, random: Random): void {
  const file = pick(packsIn(cache), random);
  const bytes = readFileSync(file);
  const somewhere = () => Math.floor(random() * bytes.length);
  pick(
    [
      () => writeFileSync(file, bytes.subarray(0, somewhere())),
      () => writeFileSync(file, bytes.fill(0, somewhere(), bytes.length - 8)),
      () => rmSync(file),
      () => renameSync(file, file.replace('.pack', '.tmp')),
      ...Array(3).fill(() => {
        for (let flipped = 0; flipped < 10; flipped++) bytes[Math.floor(somewhere() * 0.8)] ^= 1;
        writeFileSync(file, bytes);
      }),
    ],
    random,
  )();
}

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 3) }, (_, at) => at + 1);

test.each(SEEDS)('the reports are the same bytes with and without the cache (seed %i)', async (seed) => {
  const random = seeded(seed * 104_729);
  const [folder, cache, works] = [classFolder(), newCache(), [] as Work[]];
  const options: ScoreOptions = {};
  if (seed % 3 !== 0) letTimePass();

  async function newWork(at: number): Promise<Work> {
    const work = ownWork(`@s${at}/work`, KINDS[at], `1.0.${works.length}`, random);
    for (const other of works) if (other.name !== work.name && random() < 0.2) takeFrom(work, other, random);
    const [drawn] = works.flatMap(({ files }) => files['castle.svg'] ?? []);
    if (work.kind === 'art') work.files['castle.svg'] = await DRAWINGS['painted castles'](random);
    if (drawn && random() < 0.4) {
      const { name, bytes } = await changePicture(Buffer.from(drawn), 'WebP', random);
      work.files[name] = bytes;
      work.files['shown.js'] = `export const shown = 'data:image/webp;base64,${bytes.toString('base64')}';`;
    }
    const used = works.find(({ name, kind }) => name in work.dependencies && kind === 'game');
    const bundled = random() < 0.5 ? used?.code : used?.code.replace(/\b\d\d+\b/, '7777');
    // Only a long file has its comparisons remembered.
    if (bundled)
      work.files['dist/app.js'] = transformSync(bundled, { minify: true }).code + 'a();'.repeat(1000);
    return work;
  }
  function writeLast(): void {
    const [course, receipts, ...packed] = classOf(works, random() < 0.8 ? CLOSES - 3_600_000 : CLOSES);
    writeFiles(folder, Object.assign({}, course, receipts, ...packed.slice(written)));
    written = works.length;
  }
  let written = 0;
  for (const at of KINDS.keys()) works.push(await newWork(at));
  writeLast();

  const anyone = () => pick(works, random);
  const publish = async () => {
    works.push(await newWork(Math.floor(random() * KINDS.length)));
    writeLast();
  };
  const changes = [
    ...[publish, publish, publish],
    () => {
      const at = Math.floor(random() * works.length);
      works[at].files['logic.js'] = rename(anyone().code, random);
      writeFiles(folder, classOf(works, 0)[2 + at]);
    },
    () => writeFiles(folder, submission('@s3/loose', 'game', { 'logic.js': anyone().code })),
    () => writeFiles(folder, { 'starter/game/index.js': anyone().code }),
    () => Object.assign(options, { starterPrints: printManual([`\`\`\`js\n${anyone().code}\`\`\`\n`]) }),
    () =>
      writeFiles(folder, {
        'rulings.yaml': `- { dismiss: copy, package: "${anyone().name}", reason: A sample }
- { extend: ${pick(KINDS, random)}, team: s${Math.floor(random() * KINDS.length)}, until: 2025-03-01 00:00, reason: A sample }`,
      }),
    () => writeFiles(folder, { 'roster.csv': roster([...KINDS.keys()].map((at) => `s${at}/t${at >> 1}`)) }),
    ...[0, 1].map(() => () => damage(cache, random)),
  ];

  const seen = new Set([await expectSame(folder, cache)]);
  const shuffled = changes.map((change) => ({ change, place: random() })).sort((a, b) => a.place - b.place);
  for (const { change } of shuffled) {
    await change();
    seen.add(await expectSame(folder, cache, options));
  }
  expect(seen.size).toBeGreaterThan(5);
});

const packedEngine = (code: string) => tarball(packageFiles('@sara/engine', 'game', { 'index.js': code }));
const reza = submission('@reza/app', 'app', {}, onSara);

test('a class that has not changed is not worked out again', async () => {
  const [folder, cache] = [classFolder({ 'submissions/sara.tgz': packedEngine(ENGINE) }, reza), newCache()];
  letTimePass();
  expect((await scoreFolder(folder, { cache })).totals).toEqual({ sara: 2, reza: 1.5 });
  const packs = packsIn(cache);
  expect(packs).toHaveLength(1);
  expect((await scoreFolder(folder, { cache })).totals).toEqual({ sara: 2, reza: 1.5 });
  expect(packsIn(cache)).toEqual(packs);
});

test('a file that is replaced by another of its size and date is read again', async () => {
  const [folder, cache] = [classFolder(reza), newCache()];
  const file = join(folder, 'submissions', 'sara.tgz');
  letTimePass();
  const totalsWith = async (code: string) => {
    // Zeros after the end of a gzip stream are ignored.
    writeFileSync(file, Buffer.concat([packedEngine(code)], 5000));
    utimesSync(file, 1e9, 1e9);
    return (await scoreFolder(folder, { cache })).totals;
  };
  expect(await totalsWith(ENGINE)).toEqual({ sara: 2, reza: 1.5 });
  expect((await totalsWith('')).sara).toBeUndefined();
});

test('nothing is remembered of a run in which a file changed between two readings', async () => {
  const padded = (id: string) =>
    tarball(packageFiles(`@${id}/bot`, 'bot', { 'a.txt': ' '.repeat(17_000_000) }));
  const long = packedEngine(`${ENGINE}\n//${'.'.repeat(100_000)}`);
  const folder = classFolder(reza, {
    'submissions/a.tgz': long,
    'submissions/b.tgz': padded('omid'),
    'submissions/c.tgz': padded('owls'),
  });
  const cache = newCache();
  const onProgress: ScoreOptions['onProgress'] = ({ step, done }) =>
    step === 'comparing' && done === 0 && writeFiles(folder, { 'submissions/a.tgz': packedEngine('') });
  expect((await scoreFolder(folder, { cache, onProgress })).totals.sara).toBeUndefined();
  writeFiles(folder, { 'submissions/a.tgz': long });
  expect((await scoreFolder(folder, { cache })).totals.sara).toBe(2);
});

test('a history is read again after a commit, and after a change to the roster', async () => {
  const [folder, cache] = [
    classFolder(submission('@owls/engine', 'game', { 'index.js': ENGINE })),
    newCache(),
  ];
  const repository = join(folder, 'submissions', 'owls-engine');
  const committers = async () => JSON.parse(await expectSame(folder, cache)).submissions[0].committers;
  git(repository, 'noam@example.org', 'init', 'add .', 'commit -m One');
  letTimePass();
  expect(await committers()).toEqual(['noam']);
  writeFiles(repository, { 'more.js': inventCode(seeded(1)) });
  git(repository, 'other@example.org', 'add .', 'commit -m Two');
  expect(await committers()).toEqual(['noam']);
  writeFiles(repository, { '.mailmap': '<tal@example.org> <other@example.org>\n' });
  expect(await committers()).toEqual(['noam', 'tal']);
  writeFiles(folder, { 'roster.csv': `${roster(['noam/owls', 'tal/owls'])}omid,omid,other@example.org,\n` });
  expect(await committers()).toEqual(['noam']);
});

test('what another build of the kit remembered is thrown away', async () => {
  const [folder, cache] = [classFolder(sara, reza), newCache()];
  await scoreClass(folder, { cache });
  const [pack] = packsIn(cache);
  const bytes = readFileSync(pack);
  const index = bytes.subarray(-8 - bytes.readUInt32LE(bytes.length - 8), -8);
  index.write('another', '{"build":"'.length);
  bytes.writeUInt32LE(crc32(index), bytes.length - 4);
  writeFileSync(pack, bytes);
  await expectSame(folder, cache);
  expect(packsIn(cache)).toHaveLength(1);
  expect(packsIn(cache)).not.toContain(pack);
});

test('a cache that is handed in is only one more file of its package', async () => {
  const [first, cache] = [classFolder(sara, reza), newCache()];
  await scoreClass(first, { cache });
  const planted: Files = Object.fromEntries(
    readdirSync(cache).map((name) => [name, readFileSync(join(cache, name))]),
  );
  const copy = packageFiles('@omid/engine', 'game', {
    'index.js': ENGINE,
    ...within('server/cache/scoring', planted),
  });
  const folder = classFolder(
    sara,
    reza,
    { 'submissions/omid.tgz': tarball(copy) },
    inOrder('@sara/engine', '@omid/engine'),
  );
  await expectSame(folder, cache);
  expect((await scoreFolder(folder, { cache })).findings).toContain('same-level @omid/engine');
});

test('a class scores when its cache cannot be written, and other files there are left alone', async () => {
  const [folder, cache] = [classFolder(sara, reza), newCache()];
  writeFiles(cache, { 'notes.pack': 'mine' });
  await expectSame(folder, join(cache, 'notes.pack', 'inside'));
  await expectSame(folder, cache);
  expect(readFileSync(join(cache, 'notes.pack'), 'utf8')).toBe('mine');
});

test('the cache does not grow with the number of runs, nor keep what is out of date', async () => {
  const [folder, cache] = [classFolder(), newCache()];
  const random = seeded(1);
  const handIn = async (files: Files) => {
    writeFiles(folder, submission('@sara/engine', 'game', files));
    await scoreClass(folder, { cache });
  };
  for (let run = 0; run < 40; run++) await handIn({ 'index.js': inventCode(random, 1) });
  expect(packsIn(cache).length).toBeLessThanOrEqual(32);
  const sizes: number[] = [];
  for (let run = 0; run < 6; run++) {
    await handIn({ 'dist/app.js': `${run};${'a;'.repeat(250_000)}` });
    sizes.push(sizeOf(cache));
  }
  expect(sizes[0]).toBeGreaterThan(5e6);
  expect(sizes).not.toEqual(sizes.toSorted((a, b) => a - b));
});
