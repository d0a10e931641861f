import { readdirSync, readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { minify_sync } from 'terser';
import { DISGUISES, type Random, stripTypes } from '../../../tools/course/test/support/disguises.ts';
import { REWRITES, reprinted } from '../../../tools/course/test/support/rewrites.ts';
import { familyOf, hasLogic, installedCode, type Sample } from './corpus.ts';
import { accuse, freshRandom, isAsked, plant, type Work } from './trials.ts';

const solutionsIn = (name: string): Sample[] =>
  readdirSync(`../tools/course/test/${name}`)
    .filter((path) => path.endsWith('.js'))
    .map((path) => ({ name, path, code: readFileSync(`../tools/course/test/${name}/${path}`, 'utf8') }));

/** Some packages really hold a copy of another. A file with six long lines of an earlier one is left out. */
function oneOfEach(samples: Sample[], keyOf: (sample: Sample) => string): Sample[] {
  const random = freshRandom();
  const shuffled = samples.map((sample) => ({ sample, order: random() })).sort((a, b) => a.order - b.order);
  const chosen = new Map<string, Sample>();
  const holders = new Map<string, Sample>();
  for (const { sample } of shuffled) {
    if (chosen.has(keyOf(sample)) || !hasLogic(sample)) continue;
    const lines = new Set(sample.code.replace(/[ \t\r;'"]|\b(var|let|const)\b/g, '').match(/^.{25,}$/gm));
    const shared = [...lines].flatMap((line) => holders.get(line) ?? []);
    if (shared.some((holder) => shared.filter((other) => other === holder).length >= 6)) continue;
    for (const line of lines) holders.set(line, sample);
    chosen.set(keyOf(sample), sample);
  }
  return [...chosen.values()];
}

/** Code that nothing loads earns nothing, so each file has an entry that loads it. */
const loading = (path: string, code: string) => ({
  [path]: code,
  'index.js': `export * from './${path}';\n`,
});

/** The files stand for students' own work. With a licence banner they would be taken for what they are: libraries. */
const withoutBanner = (sample: Sample): Sample => ({
  ...sample,
  code: sample.code.replace(/^\/\*!/, '/*').replaceAll('@license', 'licence'),
});

/** Leaves out what is not plain JavaScript, and the compilers' helpers, which are nobody's. */
function isOwnScript({ name, code }: Sample): boolean {
  try {
    minify_sync(code, { compress: false, mangle: false, parse: { bare_returns: true } });
    return name !== 'tslib';
  } catch {
    return false;
  }
}

const asWork = ({ name, path, code }: Sample): Work => ({
  name: `${name}/${path}`,
  files: loading(path.endsWith('.ts') ? 'engine.ts' : 'engine.js', code),
});

type Disguise = (code: string, random: Random, host: string) => string;

async function row(
  label: string,
  originals: Sample[],
  disguise: Disguise,
  state?: string,
  hosts: Sample[] = [],
) {
  if (!isAsked(label)) return;
  const random = freshRandom();
  const copies = originals.map(({ name, path, code }, of) => ({
    name: `${name}/${path}`,
    files: loading('mine.js', disguise(code, random, hosts[of]?.code ?? '')),
    of,
  }));
  await plant(label, 'game', originals.map(asWork), copies, state);
}

/** Both rename the names at the top of a file too. */
const MINIFIERS: Record<string, (code: string) => string> = {
  'minified by esbuild': (code) =>
    transformSync(code, {
      minify: true,
      format: /^(import|export)\b/m.test(code) ? 'esm' : 'cjs',
      legalComments: 'none',
    }).code,
  'minified by terser': (code) =>
    minify_sync(code, {
      mangle: { toplevel: true },
      parse: { bare_returns: true },
      format: { comments: false },
    }).code ?? '',
};

export async function codeRows(): Promise<void> {
  const scripts = oneOfEach(installedCode(/\.[cm]?js$/, 1500, 20_000), familyOf)
    .filter(isOwnScript)
    .map(withoutBanner);
  const duels = solutionsIn('duels');
  const solutions = [...duels, ...solutionsIn('exercises')];
  const withDuels = [...scripts, ...duels];

  await row('identical', scripts, (code) => code, 'unmodified');
  await row(
    'saved with CRLF and a BOM',
    scripts,
    (code) => `\ufeff${code.replace(/\r?\n/g, '\r\n')}`,
    'unmodified',
  );
  const half = Math.floor(scripts.length / 2);
  for (const [label, disguise] of Object.entries(DISGUISES)) {
    // Half of the files are the hosts for the other half, and then the other way round.
    const groups = /pasted/.test(label) ? [scripts.slice(0, half), scripts.slice(half, half * 2)] : [scripts];
    for (const [turn, originals] of groups.entries())
      await row(label, originals, disguise, 'edited', groups[1 - turn]);
  }
  if (isAsked('types stripped')) {
    // Few packages ship their TypeScript, so here one package gives several files.
    const typed = oneOfEach(installedCode(/\.ts$/, 1500, 20_000), ({ path }) => path.replace(/.*\//, ''));
    await row('types stripped', typed.slice(0, 200).map(withoutBanner), stripTypes);
  }
  for (const [label, minify] of Object.entries(MINIFIERS)) await row(label, withDuels, minify);
  for (const [label, rewrite] of Object.entries(REWRITES).filter(([label]) => isAsked(label))) {
    // A file with nothing to rewrite would only be reformatted, and would flatter the row.
    await row(
      label,
      withDuels.filter(({ code }) => rewrite(code) !== reprinted(code)),
      rewrite,
    );
  }

  for (const [label, samples] of [
    ['honest files of unrelated packages', scripts],
    ['honest solutions', solutions],
  ] as const) {
    if (isAsked(label)) await accuse(label, 'game', samples.map(asWork));
  }
  for (const [how, minify] of Object.entries(MINIFIERS)) {
    // Any two programs are more alike once their names and layout are gone.
    const label = `honest solutions, every other one ${how}`;
    if (!isAsked(label)) continue;
    for (const turn of [0, 1])
      await accuse(
        label,
        'game',
        solutions.map((one, at) => asWork(at % 2 === turn ? one : { ...one, code: minify(one.code) })),
      );
  }
}
