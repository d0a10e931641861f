import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { explain, toHtml } from '@manyhands/course';
import { packHistory } from '@manyhands/course/hand-in';
import { extract } from 'tar';
import { expect, test } from 'vitest';
import { ownCode, packageFiles, within, writeFiles } from './support/class-folder.ts';
import { classFolder, duel, git, scoreFolder } from './support/score.ts';

const [NOAM, TAL] = ['noam@example.org', 'tal@example.org'];
const ENGINE = packageFiles('@owls/engine', 'game', { 'index.js': duel('ticks') });
const COMMIT = ['add .', 'commit -m Work'];

/** Who gets git points, and what the teacher is told of git. */
async function outcome(folder: string) {
  const { scores } = await scoreFolder(folder);
  const told = [...scores.warnings.map(({ code }) => code), ...scores.findings.map(({ rule }) => rule)];
  return [
    ...scores.submissions.flatMap(({ committers }) => committers),
    ...told.filter((code) => /git|commit/.test(code)),
  ];
}

/** The same for what `publish` would send from a folder. */
const published = (path: string) =>
  outcome(
    classFolder(
      within('submissions/sent', { ...ENGINE, ...Object.fromEntries(packHistory(path)?.files ?? []) }),
    ),
  );

/** A class in which noam has committed the engine. */
function started(place: string, init = 'init', inside = '.') {
  const folder = classFolder(within(`${place}/${inside}`, ENGINE));
  git(join(folder, place), NOAM, init, ...COMMIT);
  return { folder, root: join(folder, place), engine: join(folder, place, inside) };
}

function change(engine: string, email: string, message = 'More'): void {
  const file = join(engine, 'index.js');
  writeFileSync(file, `${readFileSync(file)}${ownCode(email + readFileSync(file))}`);
  writeFileSync(join(engine, 'message.txt'), message);
  git(engine, email, 'add index.js', 'commit --file message.txt');
}

test.each([
  ['sha1', 'gc --aggressive'],
  ['sha256', 'status'],
  ['sha256', 'gc --aggressive'],
  ['sha256', '-c repack.useDeltaBaseOffset=false repack -adf'],
])(
  'a %s repository counts after "git %s", in a folder and published from a subfolder',
  async (hash, packing) => {
    const { folder, root, engine } = started(
      'submissions/owls',
      `init --object-format=${hash}`,
      'parts/engine',
    );
    writeFiles(
      engine,
      Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`note-${at}.txt`, `${at}`])),
    );
    git(root, NOAM, ...COMMIT);
    for (const email of [TAL, NOAM, NOAM, NOAM]) change(engine, email);
    git(root, NOAM, packing);
    expect([await outcome(folder), await published(engine)]).toEqual([
      ['noam', 'tal'],
      ['noam', 'tal'],
    ]);

    // Git itself finds the sent history sound.
    const bare = join(folder, 'bare');
    git(folder, NOAM, `init --object-format=${hash} bare`);
    writeFiles(bare, Object.fromEntries(packHistory(engine)?.files ?? []));
    const run = (...args: string[]) => execFileSync('git', args, { cwd: bare, encoding: 'utf8' });
    run(
      'verify-pack',
      ...readdirSync(join(bare, '.git/objects/pack')).map((name) => `.git/objects/pack/${name}`),
    );
    expect(run('rev-list', '--count', '--branches')).toBe('6\n');
  },
);

test.each(['sha1', 'sha256'])(
  'reftable with %s counts its branches and a worktree, but no deleted branch',
  async (hash) => {
    const folder = classFolder();
    const file = fileURLToPath(new URL(`repositories/reftable-${hash}.tar.gz`, import.meta.url));
    await extract({ file, cwd: join(folder, 'submissions') });
    const owls = join(folder, 'submissions/owls');
    writeFiles(owls, within('tree/engine', ENGINE));
    expect(packHistory(join(owls, 'main/engine'))?.emails).toEqual([NOAM, TAL]);
    rmSync(join(owls, 'main/engine'), { recursive: true });
    expect(await outcome(folder)).toEqual(['noam', 'tal', 'thin-commits']);
    writeFileSync(join(owls, 'tree/.git'), 'gitdir: ../main/.git/worktrees/tree\n');
    expect(packHistory(join(owls, 'tree/engine'))?.emails).toEqual([NOAM, 'omid@example.org', TAL]);
  },
);

test('a worktree is never followed out of submissions, but publish sends its history', async () => {
  const { folder, root } = started('outside');
  git(root, NOAM, 'worktree add --detach ../submissions/tree');
  const tree = join(folder, 'submissions/tree');
  change(tree, TAL);
  expect([await outcome(folder), await published(tree)]).toEqual([['unreadable-git'], ['noam', 'tal']]);
  writeFileSync(join(tree, '.git'), 'gitdir: ../../outside/.git\n');
  expect(await outcome(folder)).toEqual(['unreadable-git']);
});

test('nor are alternates', async () => {
  const { folder } = started('outside');
  git(folder, NOAM, 'clone --shared outside submissions/owls');
  expect([await outcome(folder), await published(join(folder, 'submissions/owls'))]).toEqual([
    ['unreadable-git'],
    ['noam'],
  ]);
});

test('a shallow clone counts the commits that it has', async () => {
  const { folder, root } = started('outside');
  for (const email of [NOAM, TAL]) change(root, email);
  git(folder, NOAM, `clone --depth 2 file://${root} submissions/owls`);
  expect([await outcome(folder), await published(join(folder, 'submissions/owls'))]).toEqual([
    ['noam', 'tal'],
    ['noam', 'tal'],
  ]);
});

test.each([
  [NOAM, 'More\n\nWhy.\n\nCo-Authored-By: Tal <TAL@example.org>', ''],
  [NOAM, 'More\n\nco-authored-by: Tal tal@example.org', ''],
  [NOAM, 'More\n\nCo-authored-by: Tal <tal@home.example>', '<tal@example.org> <tal@home.example> # at home'],
  [
    'lab@school.example',
    'More',
    '\ufeffTal <tal@example.org> a <Lab@school.example>\r\n<x@example.org> <lab@school.example>\r\n',
  ],
])('tal counts through a commit by %s with %j and the .mailmap %j', async (email, message, mailmap) => {
  const { folder, root, engine } = started('submissions/owls', 'init', 'engine');
  change(engine, email, message);
  writeFiles(root, { '.mailmap': mailmap });
  const told = ['noam', 'tal', ...(email === NOAM ? ['thin-commits'] : [])];
  expect([await outcome(folder), await published(engine)]).toEqual([told, told]);
});

test.each([
  [NOAM, true],
  ['tal@home.example', undefined],
])('a .mailmap that gives tal the commits of %s shows whether they are a partner’s', async (email, shown) => {
  const { folder, root } = started('submissions/owls');
  change(root, email);
  writeFiles(root, { '.mailmap': `<${TAL}> <${email}>` });
  const { scores } = await scoreFolder(folder);
  const lines = scores.students.flatMap(({ lines }) => lines.map((line) => [line.points, line.asCoAuthor]));
  expect(lines).toEqual([
    [1.3, undefined],
    [1.3, shown],
  ]);
});

test('any of a student’s emails on the roster counts', async () => {
  const { folder } = started('submissions/owls');
  writeFiles(folder, { 'roster.csv': `id,name,email\nowls,Noam,noam@school.example; ${NOAM}` });
  expect(await outcome(folder)).toEqual(['owls']);
});

test('a .mailmap cannot claim the commits in a classmate’s repository', async () => {
  const { folder, root } = started('outside');
  const mailmap = { '.mailmap': `<reza@example.org> <${NOAM}>` };
  writeFiles(join(folder, 'submissions/reza'), packageFiles('@reza/engine', 'game', mailmap));
  cpSync(join(root, '.git'), join(folder, 'submissions/reza/.git'), { recursive: true });
  expect(await outcome(folder)).not.toContain('reza');
});

test('commits from before the package was moved into a subfolder are published too', async () => {
  const { root } = started('submissions/owls');
  writeFiles(root, { 'engine/note.txt': '' });
  for (const name of Object.keys(ENGINE)) renameSync(join(root, name), join(root, 'engine', name));
  git(root, TAL, ...COMMIT);
  change(join(root, 'engine'), TAL);
  expect(await published(join(root, 'engine'))).toEqual(['noam', 'tal']);
});

test('a pack that is cut short or spoilt is told of, and stops nothing', async () => {
  const { folder, root } = started('submissions/owls');
  git(root, NOAM, 'gc');
  const packs = join(root, '.git/objects/pack');
  for (const name of readdirSync(packs).filter((other) => /\.(pack|idx)$/.test(other))) {
    const whole = readFileSync(join(packs, name));
    for (const bytes of [whole.subarray(0, 30), Buffer.from(whole).fill(255, 12), whole]) {
      rmSync(join(packs, name));
      writeFileSync(join(packs, name), bytes);
      expect(await outcome(folder)).toEqual([bytes === whole ? 'noam' : 'unreadable-git']);
    }
  }
});

test('git points that rest only on a Co-authored-by line are given, and say so', async () => {
  const { folder, engine } = started('submissions/owls');
  change(engine, NOAM, `More\n\nCo-authored-by: Tal <${TAL}>`);
  const { scores, totals } = await scoreFolder(folder);
  expect(totals).toEqual({ noam: 1.3, tal: 1.3 });
  expect(explain(scores, 'noam')).not.toContain('only as a co-author');
  for (const language of ['en', 'fa', 'he'] as const) {
    expect(explain(scores, 'tal', { language })).toContain('Co-authored-by');
    expect(toHtml(scores, { language })).toContain('Co-authored-by');
  }
  change(engine, TAL);
  expect(explain((await scoreFolder(folder)).scores, 'tal')).not.toContain('Co-authored-by');
});
