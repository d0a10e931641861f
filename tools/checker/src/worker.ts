import { isKind, KIND_NAMES, KINDS } from '@manyhands/package-format';
import { serveWatched } from '@manyhands/sandbox/node';
import { stop } from 'esbuild';
import { createShelf, openPackage } from './bundle/packages.ts';
import { Breach, type Finding, finding } from './finding.ts';
import { checkApp } from './kinds/app.ts';
import { checkPlugins } from './kinds/plugins.ts';
import { checkReadme, readReadme } from './kinds/readme.ts';
import { checkTutorials } from './kinds/tutorial.ts';
import type { CheckSettings, Kind } from './report.ts';
import type { News, Subject } from './subject.ts';
import { type Candidate, checkOwnKind, runTeachersCheck } from './teacher/check.ts';

function checkOf(kind: Kind): (subject: Subject) => Promise<void> {
  const { roles } = KINDS[kind];
  return roles.length === 0 ? checkApp : roles.includes('tutorial') ? checkTutorials : checkPlugins;
}

const NAME = /^(@[a-z\d~-][a-z\d._~-]*\/)?[a-z\d~-][a-z\d._~-]*$/;
const VERSION = /^\d+\.\d+\.\d+([-+][\w.+-]+)?$/;
const LONGEST_WAIT_MS = 10 * 60_000;
const IN_MANIFEST = { file: 'package.json' };

const textOf = (value: unknown) => (typeof value === 'string' ? value : undefined);

type Job = Pick<Subject, 'language' | 'contracts'> &
  Pick<CheckSettings, 'kinds' | 'checks' | 'showsPrivate'> & {
    folder: string;
    dependencies: Record<string, string>;
  };

await serveWatched<Job, void, News>(async (job, { beat, tell }) => {
  const { folder, dependencies, language, contracts, kinds = [], checks = [] } = job;
  let isTeachers = false;
  const problem = (found: Finding) => tell({ type: 'problem', finding: found, isTeachers });
  // Waiting, as for the bundler, is no hang. Code that holds the thread stops this timer too.
  const beating = setInterval(() => performance.now() < until && beat(), 100);
  const until = performance.now() + LONGEST_WAIT_MS;
  try {
    beat();
    const root = openPackage(folder);
    const { manifest } = root;
    const [name, version, given] = [manifest.name, manifest.version, manifest.manyhands?.kind].map(textOf);
    const kind = isKind(given) || kinds.includes(given ?? '') ? given : undefined;
    tell({ type: 'identity', identity: { name, version, kind } });
    if (!NAME.test(name ?? '')) problem(finding('bad-name', undefined, IN_MANIFEST));
    if (!VERSION.test(version ?? '')) problem(finding('bad-version', undefined, IN_MANIFEST));
    const listed = (kinds.length > 0 ? kinds : KIND_NAMES).join(', ');
    if (!kind) throw new Breach(finding('no-kind', { kinds: listed }, IN_MANIFEST));

    const readme = readReadme(root);
    const subject: Candidate = {
      root,
      shelf: createShelf(root, dependencies),
      kind,
      language,
      readme: readme ?? '',
      contracts,
      keeps: (contract) => tell({ type: 'keeps', contract }),
      problem,
      note: (found) => tell({ type: 'note', finding: found }),
      provide: (provided) => tell({ type: 'provided', provided }),
      judge: (verdict) => tell({ type: 'verdict', verdict }),
      beat,
    };
    await (isKind(kind) ? checkOf(kind)({ ...subject, kind }) : checkOwnKind(subject)).catch(tellBreach);
    isTeachers = true;
    for (const check of checks.filter((one) => one.kind === kind))
      await runTeachersCheck(subject, check, job.showsPrivate).catch(tellBreach);
    isTeachers = false;
    checkReadme(readme, kind).forEach(problem);
  } catch (error) {
    tellBreach(error);
  } finally {
    clearInterval(beating);
    await stop();
  }

  function tellBreach(error: unknown) {
    if (!(error instanceof Breach)) throw error;
    error.findings.forEach(problem);
  }
});
