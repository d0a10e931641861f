// Work that is somebody else's, or nobody's, in another form.

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { printManual } from '@manyhands/course';
import { transformSync } from 'esbuild';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { OLD_ENGINE } from '../../scaffold/test/solutions/index.ts';
import { type Files, ownCode, ownWords, packageFiles, submission } from './support/class-folder.ts';
import { seeded } from './support/disguises.ts';
import {
  classFolder,
  duel,
  ENGINE,
  inOrder,
  onSara,
  received,
  score,
  scoreFolder,
  tarball,
} from './support/score.ts';
import { madeUpTune, SAVINGS, wav } from './support/sounds.ts';

const template = (path: string) =>
  readFileSync(new URL(`../../scaffold/templates/${path}`, import.meta.url), 'utf8');
const engine = (id: string, code: string) => submission(`@${id}/engine`, 'game', { 'index.js': code });
const saraFirst = inOrder('@sara/engine', '@reza/engine');
const toEs5 = (code: string, options: ts.CompilerOptions = {}) =>
  ts.transpile(code, {
    target: ts.ScriptTarget.ES5,
    module: ts.ModuleKind.ESNext,
    downlevelIteration: true,
    ...options,
  });
const minify = (code: string, target = 'esnext') =>
  transformSync(code, { minify: true, format: 'esm', target }).code;

describe('a function that is named like a compiler’s helper', () => {
  const wrapped = `function __engine() {\n${ENGINE.replaceAll('export ', '')}}\n__engine();`;

  test.each([
    ['a copy', ENGINE, wrapped],
    ['an original', wrapped, ENGINE],
    ['both', wrapped, `${wrapped}\n// Mine`],
  ])('does not hide %s', async (_, first, second) => {
    const { findings } = await score(engine('sara', first), engine('reza', second), saraFirst);
    expect(findings).toContain('same-level @reza/engine');
  });

  test('is nobody’s when a compiler wrote it', async () => {
    const first = toEs5(
      `${duel('ticks')}export async function wait(all) { for (const one of all) await { ...one }; }`,
    );
    const second = toEs5(
      `${duel('classes')}export const load = async (a) => ({ ...a, b: [...(await a.b)] });`,
    );
    expect((await score(engine('sara', first), engine('reza', second), saraFirst)).findings).toEqual([]);
  });
});

describe.each([
  'engine/index.js',
  'bot/index.js',
  '../../../apps/cli/earlier-starters/renderer-draw-0fced3a.js',
  'game/src/game.ts',
])('the template %s', (path) => {
  const plain = ts.transpile(template(path), { target: ts.ScriptTarget.ESNext });
  const work = (code: string) =>
    submission('@sara/work', path.startsWith('bot') ? 'bot' : 'game', { 'index.js': code });
  const findingsOf = async (code: string) =>
    (await score({ [`starter/${basename(path)}`]: template(path) }, work(code))).findings;

  test.each(
    Object.entries({
      'tsc to ES5': toEs5,
      'tsc to CommonJS': (code) => toEs5(code, { module: ts.ModuleKind.CommonJS }),
      'esbuild to CommonJS': (code) => transformSync(code, { format: 'cjs', target: 'es2015' }).code,
      'a minifier': (code) => minify(code, 'es2015'),
      'tsc and a minifier': (code) => minify(toEs5(code)),
    }),
  )('is no work of one’s own after %s, but what is added to it is', async (_, compile) => {
    expect((await findingsOf(compile(plain))).join()).toMatch(/no-original-file|thin-work|padded-work/);
    const added = ownWords('sara', 12).map((word) => `if (window.${word}) throw window.${word}();`);
    expect(await findingsOf(compile(plain + added.join('\n')))).toEqual([]);
  });
});

describe('the kit’s manual', () => {
  const sentences = Array.from({ length: 60 }, (_, at) => `${ownWords(`manual ${at}`, 9).join(' ')}.`);
  const starterPrints = () => printManual([`${sentences.join(' ')}\n\n\`\`\`js\n${ENGINE}\`\`\`\n`]);
  const withManual = (...parts: Files[]) =>
    scoreFolder(classFolder(...parts), { starterPrints: starterPrints() });
  const guide = (id: string, files: Files) =>
    submission(`@${id}/git`, 'tutorial', { 'index.js': '', ...files });
  const pasted = sentences.slice(5, 40).join(' ');

  test.each([
    { 'lesson.md': pasted },
    { 'lesson.md': sentences.filter((_, at) => at % 2).join('\n\n') },
    { 'lesson.md': pasted.replaceAll('.', ',').toUpperCase() },
    { 'lesson.html': `<p>${pasted}</p>` },
    { 'lesson.json': JSON.stringify({ pasted }) },
    { 'index.js': `export default '${pasted}';` },
  ])('gives a tutorial no words of its own (%#)', async (files) => {
    expect((await withManual(guide('sara', files))).findings).toEqual(['no-original-file @sara/git']);
  });

  test('may be quoted by two, who keep their own words', async () => {
    const quoting = (id: string) => guide(id, { 'lesson.md': `${ownWords(id, 40).join(' ')}.\n\n${pasted}` });
    const { findings, json } = await withManual(
      quoting('sara'),
      quoting('reza'),
      inOrder('@sara/git', '@reza/git'),
    );
    expect(findings).toEqual([]);
    for (const { own } of json.submissions) expect(own.amount).toBeGreaterThanOrEqual(40);
  });

  test('has examples that are no copies, and are pointed out if they are all the work', async () => {
    const parts = [engine('sara', ENGINE), engine('reza', ENGINE + ownCode('reza')), saraFirst];
    expect((await withManual(...parts)).findings).toEqual(['padded-work @sara/engine']);
  });
});

describe('a late version', () => {
  const TEMPLATE = OLD_ENGINE;
  const outcome = async (inTime: Files, late: Files) => {
    const { totals, findings } = await score(
      {
        'course.yaml': `timeZone: UTC\nlevels:\n- { id: core, rank: 1, kinds: [game], closes: 2025-01-02 10:00 }\n- { id: app, rank: 2, kinds: [app] }`,
        'starter/index.js': TEMPLATE,
        'submissions/old.tgz': tarball(packageFiles('@sara/engine', 'game', inTime)),
      },
      submission('@sara/engine', 'game', late, { version: '1.1.0' }),
      submission('@omid/app', 'app', {}, onSara),
      received(
        '@sara/engine,1.0.0,2025-01-01T10:00Z',
        '@sara/engine,1.1.0,2025-01-03T10:00Z',
        '@omid/app,1.0.0,2025-01-04T10:00Z',
      ),
    );
    return [totals, findings];
  };
  const stub = ownCode('sara', 16);

  test.each([
    { 'index.js': TEMPLATE },
    { 'index.js': TEMPLATE + stub + ownCode('more', 2) },
    { 'index.js': `export * from './duel.js';\n${stub}`, 'duel.js': TEMPLATE },
  ])('that adds the template to a stub is no fix (%#)', async (late) => {
    expect(await outcome({ 'index.js': stub }, late)).toEqual([{ omid: 1.5 }, ['late @sara/engine']]);
  });

  test('that mends the template which came on time is a fix', async () => {
    const late = { 'index.js': TEMPLATE.replace('health: 20', 'health: 30') + stub };
    expect(await outcome({ 'index.js': TEMPLATE + stub }, late)).toEqual([{ sara: 2, omid: 1.5 }, []]);
  });
});

describe('a sound', () => {
  const tune = madeUpTune(seeded(1));
  const pack = (id: string, bytes: Buffer) =>
    submission(`@${id}/art`, 'art', { 'index.js': '', 'hit.wav': bytes });
  const findingsOf = async (first: Buffer, second: Buffer) =>
    (await score(pack('sara', first), pack('reza', second), inOrder('@sara/art', '@reza/art'))).findings;

  test.each(Object.entries(SAVINGS))('that was saved again %s may be a copy', async (_, saving) => {
    expect(await findingsOf(wav(tune), wav(tune, saving))).toEqual(['possible-copy @reza/art']);
  });

  test('is not like another of its length and loudness', async () => {
    const faster = { ...tune, at: (time) => tune.at(time) * Math.cos(300 * time) };
    expect(await findingsOf(wav(tune), wav(faster))).toEqual([]);
  });

  test('from the starter files is pointed out when it is all the work', async () => {
    const { findings } = await score({ 'starter/hit.wav': wav(tune) }, pack('sara', wav(tune, { bits: 8 })));
    expect(findings).toEqual(['padded-work @sara/art']);
  });

  test('with a broken header is compared by its bytes', async () => {
    const broken = [22, 24, 34].map((at) => wav(tune).fill(0, at, at + 2));
    for (const bytes of [...broken, wav(tune).fill(255, 16, 20), wav(tune).fill(255, 40, 44)])
      expect((await score(pack('sara', bytes))).findings).toEqual([]);
  });
});
