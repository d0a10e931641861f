import { isKind, KINDS } from '@manyhands/package-format';
import { bundle } from '../bundle/build.ts';
import { pathIn } from '../bundle/packages.ts';
import { type Found, findEntries, findEntry, resolveImport } from '../bundle/resolve.ts';
import { Breach, finding } from '../finding.ts';
import { staleBuild } from '../kinds/freshness.ts';
import type { Subject } from '../subject.ts';
import { type Compiled, compile } from './compile.ts';
import { explain, type Scene } from './explain.ts';
import { rehearse } from './rehearse.ts';
import { type Ran, type Run, runCheck } from './run.ts';
import type { TeachersCheck, Verdict } from './types.ts';

/** The package being checked, which may be of a kind that only the teacher knows. */
export type Candidate = Omit<Subject, 'kind'> & { readonly kind: string; judge(verdict: Verdict): void };

const nameOf = ({ names }: Pick<Ran, 'names'>) => names.join(' › ');
const isListed = ({ isSuite, failure, names }: Ran) => names.length > 0 && (!isSuite || !!failure);

/** A package of the teacher's kind has no contract with the kit, but it must be one that an app can import. */
export async function checkOwnKind({ root, shelf, problem, note }: Candidate): Promise<void> {
  const entries = findEntries(root);
  const stale = [...entries.values()].map(staleBuild).find(Boolean);
  if (stale) note(stale);
  const { unlisted } = await bundle({ root, shelf, entries });
  for (const [name, file] of unlisted) problem(finding('unlisted-dependency', { name }, { file }));
}

/** `submission/more` is an entry of the package, or else one of its files. */
async function stage({ root, shelf, kind, contracts }: Candidate, check: Compiled): Promise<Scene> {
  const from = { owner: root, file: `${root.folder}/package.json` };
  const find = (entry: string): Found =>
    findEntry(root, entry) ??
    (entry === '.' ? findEntries(root).get('.') : undefined) ??
    resolveImport(shelf, from, entry, false);
  const entries = new Map([...check.imports.keys()].map((entry) => [entry, find(entry)]));
  const node = isKind(kind) && KINDS[kind].roles.includes('renderer');
  const [first] = entries.values();
  return {
    check,
    source: await bundle({ root, shelf, entries, node, contract: contracts.at(-1) }),
    main: first && pathIn(root, first.file),
  };
}

function tellAll(subject: Candidate, run: Run, scene: Scene, { path, isPrivate }: TeachersCheck): void {
  const missing = [...scene.check.imports].flatMap(([entry, names]) =>
    names.filter((name) => run.exports.get(entry)?.includes(name) === false),
  );
  for (const name of missing)
    subject.problem(finding('no-export', { from: `${scene.main}`, name }, { file: scene.main }));
  for (const test of run.tests) {
    const { failure, outcome } = test;
    if (isListed(test)) subject.judge({ name: nameOf(test), outcome, ...(isPrivate && { isPrivate }) });
    // Calling what is not there only follows from the missing export.
    const follows =
      missing.length > 0 && failure?.fault?.name === 'TypeError' && failure.fault.file === 'check.js';
    if (!failure || follows) continue;
    const during = failure.isAtImport ? `import "${subject.root.name}"` : `“${nameOf(test) || path}”`;
    subject.problem(explain(failure, during, scene));
  }
}

/**
 * Of a private check, only names and verdicts get out. The names are those of the rehearsal, since a package could
 * put what it has seen into any other. Whatever else fails is told under the name of the file.
 */
function tellVerdicts(subject: Candidate, run: Run | undefined, rehearsal: Run, path: string): void {
  const names = new Set(rehearsal.tests.filter(isListed).map(nameOf));
  const tests = run?.tests ?? [];
  const verdicts = [...names].flatMap((name): Verdict[] => {
    const outcomes = tests.filter((test) => nameOf(test) === name).map(({ outcome }) => outcome);
    const [first = run?.isWhole ? undefined : 'failed'] = outcomes;
    return first ? [{ name, outcome: outcomes.includes('failed') ? 'failed' : first }] : [];
  });
  const others = tests.filter((test) => !names.has(nameOf(test)) && (isListed(test) || test.failure));
  const isFailed = ({ outcome }: Pick<Verdict, 'outcome'>) => outcome === 'failed';
  const hasFailed = !run?.isWhole || others.some(isFailed);
  if (verdicts.length === 0 || (hasFailed && !verdicts.some(isFailed)))
    verdicts.push({ name: path.replace(/^.*\//, ''), outcome: hasFailed ? 'failed' : 'passed' });
  for (const verdict of verdicts) {
    subject.judge({ ...verdict, isPrivate: true });
    if (isFailed(verdict)) subject.problem(finding('test-private', { test: `“${verdict.name}”` }));
  }
}

/** Runs one of the teacher's checks against a package. One that does not load is left out, with a note. */
export async function runTeachersCheck(
  subject: Candidate,
  given: TeachersCheck,
  showsPrivate = false,
): Promise<void> {
  const { path, isPrivate } = given;
  const { beat } = subject;
  let check: Compiled;
  let rehearsal: Run;
  try {
    check = await compile(given);
    rehearsal = await rehearse(check, path, beat);
  } catch (error) {
    if (!(error instanceof Breach)) throw error;
    return subject.note(finding('check-left-out', { name: path }));
  }
  if (!isPrivate || showsPrivate) {
    const scene = await stage(subject, check);
    return tellAll(subject, await runCheck(check, { code: scene.source.code, beat }), scene, given);
  }
  const run = await stage(subject, check).then(
    ({ source }) => runCheck(check, { code: source.code, beat }),
    (error) => {
      if (!(error instanceof Breach)) throw error;
      return undefined;
    },
  );
  tellVerdicts(subject, run, rehearsal, path);
}
