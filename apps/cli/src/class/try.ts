import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { type CheckSettings, checkPackage, prepareChecks, type Report } from '@manyhands/checker';
import { kindsOf, readCheckFiles, readStarter, solutionFolder } from '@manyhands/course/folder';
import { messageOf, placed } from '@manyhands/languages';
import { isKind } from '@manyhands/package-format';
import { hasManifest, readManifest } from '@manyhands/package-format/node';
import { createFromStarter, type Starter } from '@manyhands/scaffold';
import { language, say } from '../language.ts';
import { printReport } from '../make/check.ts';
import { makesGames } from '../project.ts';
import { readClassRules } from '../terms.ts';

/** What tests find in a package, and what only follows from work that is not done yet. */
const OF_TESTS = /^test-|^no-export$/;

function tally({ verdicts = [] }: Report) {
  const run = verdicts.filter(({ outcome }) => outcome === 'passed' || outcome === 'failed');
  const failed = run.filter(({ outcome }) => outcome === 'failed');
  return { total: run.length, failed: failed.length, isHidden: failed.every(({ isPrivate }) => isPrivate) };
}

/** Runs a class's checks on the teacher's solutions and on the starters, as the server would on a student's work. */
export async function tryClass(folder: string, { encoding }: { encoding?: string }): Promise<void> {
  const { course, contracts, isContractSound } = await readClassRules(folder, encoding);
  const kinds = kindsOf(course);
  const { checks, faults } = await prepareChecks(readCheckFiles(folder), { kinds, language });
  let wrong = faults.length + (isContractSound ? 0 : 1);
  for (const fault of faults) console.log(`✗ ${messageOf(placed(fault.message, fault), language)}\n`);
  const good = (line: string) => console.log(`  ✓ ${line}`);
  const note = (line: string) => console.log(`  • ${line}`);
  function bad(line: string, report?: Report): void {
    wrong++;
    console.log(`  ✗ ${line}${report ? '\n' : ''}`);
    if (report) printReport(report, language);
  }

  const scratch = mkdtempSync(join(tmpdir(), 'manyhands-try-'));
  const handOut = async (kind: string, what: string, starter?: Starter) =>
    (
      await createFromStarter(join(scratch, what, kind), {
        kind,
        starter,
        name: `@${what}/${kind}`,
        base: kind === 'app' && !makesGames(course) ? 'app-own' : undefined,
      })
    ).folder;
  // One solution may be built on another.
  const solutions = kinds.flatMap((kind) => solutionFolder(folder, kind) ?? []).filter(hasManifest);
  const dependencies = Object.fromEntries(solutions.map((one) => [readManifest(one).name, one]));
  const settings: CheckSettings = { kinds, checks, contracts, dependencies, language, showsPrivate: true };

  async function trySolution(kind: string, starter?: Starter): Promise<void> {
    let solution = solutionFolder(folder, kind);
    if (!solution) return note(say('try.no-solution', { folder: `solutions/${kind}` }));
    if (!hasManifest(solution)) {
      const whole = await handOut(kind, 'solution', starter);
      cpSync(solution, whole, { recursive: true });
      solution = whole;
    }
    const report = await checkPackage(solution, settings);
    const problems = report.problems.filter(({ code }) => !code.startsWith('readme'));
    if (report.kind !== kind) bad(say('try.other-kind', { file: `solutions/${kind}/package.json`, kind }));
    else if (problems.length > 0) bad(say('try.solution-fails'), { ...report, problems });
    else
      good(
        say(tally(report).total > 0 ? 'try.solution-passes' : 'try.solution-sound', {
          total: tally(report).total,
        }),
      );
  }

  async function tryStarter(kind: string, starter: Starter | undefined, hasChecks: boolean): Promise<void> {
    if (!starter && !isKind(kind)) note(say('try.no-starter', { folder: `starter/${kind}` }));
    const handed = await handOut(kind, 'starter', starter);
    const report = await checkPackage(handed, settings);
    const { total, failed, isHidden } = tally(report);
    const broken = report.problems.filter(({ code, file }) => file && total === 0 && !OF_TESTS.test(code));
    if (hasChecks && report.ok) bad(say('try.starter-passes'));
    else if (failed > 0) good(say('try.starter-fails', { failed, total }));
    else if (report.ok) good(say('try.starter-sound'));
    else if (isKind(kind) || broken.length === 0)
      note(say('try.starter-unfinished', { problem: `${report.problems[0]?.message}` }));
    else bad(say('try.starter-broken'), { ...report, problems: broken });
    if (failed === 0 || !isHidden) return;
    const atHome = await checkPackage(handed, {
      ...settings,
      checks: checks.filter((one) => !one.isPrivate),
    });
    if (atHome.ok) note(say('try.only-private'));
  }

  let tried = 0;
  try {
    for (const kind of kinds) {
      const starter = readStarter(folder, kind);
      const hasChecks = checks.some((check) => check.kind === kind);
      const hasSolution = !!solutionFolder(folder, kind);
      const broken = faults.find(({ path }) => basename(path).toLowerCase().startsWith(`${kind}.`));
      if (isKind(kind) && !starter && !hasChecks && !hasSolution && !broken) continue;
      tried++;
      console.log(kind);
      // What the other checks find would be only a part of the truth.
      if (broken) {
        note(`${say('try.not-tried', { file: broken.path })}\n`);
        continue;
      }
      if (!hasChecks && !isKind(kind)) note(say('try.no-checks', { file: `checks/${kind}.test.js` }));
      if (hasChecks || hasSolution) await trySolution(kind, starter);
      await tryStarter(kind, starter, hasChecks);
      console.log();
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
  console.log(wrong > 0 ? say('try.wrong', { count: wrong }) : say(tried > 0 ? 'try.ready' : 'try.nothing'));
  process.exitCode = wrong > 0 ? 1 : 0;
}
