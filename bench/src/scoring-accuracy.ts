// Plants disguised copies of real code in a class, and counts how many scoring finds and classes rightly.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { scoreClass } from '@manyhands/course';
import { type Files, submission, writeClass } from '../../packages/course/test/support/class-folder.ts';
import { DISGUISES, seeded, stripTypes } from '../../packages/course/test/support/disguises.ts';
import { familyOf, hasLogic, installedCode, type Sample } from './scoring/corpus.ts';

const random = seeded(Number(process.env.SEED ?? 1));
const shuffled = <T>(items: T[]) =>
  items
    .map((item) => ({ item, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);

async function score(members: string[], parts: Files[]) {
  const folder = writeClass(members, ...parts);
  return scoreClass(folder).finally(() => rmSync(folder, { recursive: true }));
}

/** Some packages really hold a copy of another. A file with six long lines of an earlier one is left out. */
function oneOfEach(samples: Sample[], keyOf: (sample: Sample) => string): Sample[] {
  const chosen = new Map<string, Sample>();
  const holders = new Map<string, Sample>();
  for (const sample of shuffled(samples)) {
    if (chosen.has(keyOf(sample)) || !hasLogic(sample)) continue;
    const lines = new Set(sample.code.replace(/[ \t\r;'"]|\b(var|let|const)\b/g, '').match(/^.{25,}$/gm));
    const shared = [...lines].flatMap((line) => holders.get(line) ?? []);
    if (shared.some((holder) => shared.filter((other) => other === holder).length >= 6)) continue;
    for (const line of lines) holders.set(line, sample);
    chosen.set(keyOf(sample), sample);
  }
  return [...chosen.values()];
}

/** All originals and all copies are in one class, so a copy must also be credited to the right author and no other. */
async function plant(
  label: string,
  originals: Sample[],
  disguise: (code: string, index: number) => string,
  state: string,
) {
  const { uses, findings } = await score(
    originals.flatMap((_, index) => [`a${index}`, `c${index}`]),
    originals.flatMap(({ code, path }, index) => [
      submission(`@a${index}/engine`, 'game', { [`engine${path.endsWith('.ts') ? '.ts' : '.js'}`]: code }),
      submission(`@c${index}/app`, 'app', { 'mine.js': disguise(code, index) }),
    ]),
  );
  const missed = originals.filter((_, index) => {
    const [use, another] = uses.filter(({ user }) => user === `@c${index}/app`);
    return another || use?.used !== `@a${index}/engine` || use.state !== state;
  });
  const right = originals.length - missed.length;
  console.log(
    `${label.padEnd(40)}${`${right} of ${originals.length}`.padStart(12)}${((100 * right) / originals.length).toFixed(1).padStart(7)}%`,
  );
  for (const sample of missed) {
    const user = `@c${originals.indexOf(sample)}/app`;
    const said = [
      ...uses
        .filter((use) => use.user === user)
        .map(({ used, state }) => `${state} ${originals[Number.parseInt(used.slice(2), 10)]?.name}`),
      ...findings.filter((finding) => finding.package === user).map(({ rule }) => rule),
    ];
    console.log(`    ${sample.name}/${sample.path}: ${said.join(', ') || 'nothing found'}`);
  }
}

/** Each is received after the one before, so that any sure match is reported as a copy. */
async function accuse(label: string, packages: { name: string; files: Files }[]) {
  const receipts = packages.map(
    (_, index) => `@s${index}/engine,1.0.0,${new Date(Date.UTC(2025, 0, 1, 0, index)).toISOString()}`,
  );
  const { findings } = await score(
    packages.map((_, index) => `s${index}`),
    [
      ...packages.map(({ files }, index) => submission(`@s${index}/engine`, 'game', files)),
      { 'received.csv': `package,version,time\n${receipts.join('\n')}` },
    ],
  );
  const [sure, possible] = ['same-level', 'possible-copy'].map((rule) =>
    findings.filter((finding) => finding.rule === rule),
  );
  console.log(`${packages.length} ${label}: ${sure?.length} sure copies, ${possible?.length} possible`);
  const nameOf = (name = '') => packages[Number.parseInt(name.slice(2), 10)]?.name;
  for (const finding of [...(sure ?? []), ...(possible ?? [])]) {
    console.log(
      `    ${finding.rule}: ${nameOf(finding.package)} and ${nameOf(finding.of)} (${finding.evidence?.[0]?.sides?.percent}%)`,
    );
  }
}

const scripts = oneOfEach(installedCode(/\.[cm]?js$/, 1500, 20_000), familyOf);
// Few packages ship their TypeScript, so here one package gives several files.
const typed = oneOfEach(installedCode(/\.ts$/, 1500, 20_000), ({ path }) => path.replace(/.*\//, '')).slice(
  0,
  200,
);
const half = Math.floor(scripts.length / 2);

await plant('identical', scripts, (code) => code, 'unmodified');
await plant(
  'saved with CRLF and a BOM',
  scripts,
  (code) => `\ufeff${code.replace(/\r?\n/g, '\r\n')}`,
  'unmodified',
);
for (const [label, disguise] of Object.entries(DISGUISES)) {
  // Half of the files are the hosts for the other half, and then the other way round.
  const groups = /pasted/.test(label) ? [scripts.slice(0, half), scripts.slice(half, half * 2)] : [scripts];
  for (const [turn, originals] of groups.entries()) {
    const hosts = groups[1 - turn] ?? [];
    await plant(
      label,
      originals,
      (code, index) => disguise(code, random, hosts[index]?.code ?? ''),
      'edited',
    );
  }
}
await plant('types stripped', typed, stripTypes, 'edited');

await accuse(
  'files of unrelated packages',
  scripts.map(({ name, path, code }) => ({ name: `${name}/${path}`, files: { 'engine.js': code } })),
);
const DUELS = '../packages/course/test/duels';
const duels = readdirSync(DUELS).filter((name) => name.endsWith('.js'));
await accuse(
  'solutions of the duel',
  duels.map((name) => ({ name, files: { 'index.js': readFileSync(`${DUELS}/${name}`) } })),
);
