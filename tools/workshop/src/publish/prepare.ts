import { InputError } from '@manyhands/languages';
import { scopeOf } from '@manyhands/package-format';
import inc from 'semver/functions/inc.js';
import rsort from 'semver/functions/rsort.js';
import valid from 'semver/functions/valid.js';
import { type Checked, checkProject } from '../check/check.ts';
import { installOf } from '../classmates/installed.ts';
import type { Classroom } from '../classroom.ts';
import { bytesOf, type Files, manifestOf, textOf } from '../files.ts';
import { type GitStatus, gitStatusOf } from '../git/status.ts';
import type { Project } from '../project.ts';
import { playedBy } from '../run/played.ts';
import type { Published } from '../start/carry-on.tsx';
import { toolsOn } from '../tools/tools.ts';
import { phrase } from './words.ts';

/** A package that is ready to be sent. The same bytes go out on each try, so a try whose answer was lost does no harm. */
export interface Prepared {
  /** The project, as it was then. */
  files: Files;
  name: string;
  version: string;
  report: Checked;
  /** Nothing if the history cannot be read. */
  git?: GitStatus;
  tarball: Uint8Array<ArrayBuffer>;
  paths: string[];
  warnings: string[];
}

export type Stage = 'checking' | 'packing';

/** Changes that one line, so that a partner's edits elsewhere in the file still merge. */
export function withVersion(manifest: Uint8Array | undefined, version: string): Uint8Array {
  const text = textOf(manifest);
  const edited = text.replace(/("version"\s*:\s*")[^"]*/, `$1${version}`);
  return bytesOf(
    JSON.parse(edited).version === version
      ? edited
      : `${JSON.stringify({ ...JSON.parse(text), version }, null, 2)}\n`,
  );
}

/** The one in `package.json` if it is higher than all that the team has published, and else the next after those. */
async function nextVersion(classroom: Classroom, name: string, own: string): Promise<string> {
  const all: Published[] = await (await classroom.ask('/api/mine')).json();
  const sent = all.find((one) => one.name === name)?.versions.map(({ version }) => version) ?? [];
  const [highest = own] = rsort([...sent, ...(valid(own) ? [own] : [])]);
  return sent.includes(highest) ? `${inc(highest, 'patch')}` : own;
}

export async function prepare(
  project: Project,
  classroom: Classroom,
  language: string,
  onStage: (stage: Stage) => void,
): Promise<Prepared> {
  const files = project.files();
  const manifest = manifestOf(files);
  if (!manifest) throw new InputError(phrase('no-manifest'), { file: 'package.json' });
  const [name, { team }] = [`${manifest.name}`, classroom.student];
  const { teams } = await classroom.outlook();
  if (teams[scopeOf(name)] !== team)
    throw new InputError(phrase('other-scope', { name, scope: `@${team}/` }), { file: 'package.json' });
  const git = await gitStatusOf(project, classroom).catch(() => undefined);
  if (git?.isMerging) throw new InputError(phrase('merging'));

  onStage('checking');
  const version = await nextVersion(classroom, name, `${manifest.version}`);
  const installed = await installOf(project, classroom, true);
  // Built without one of these, the package would not be what its author wrote. An unused library does no harm.
  const faults = [
    ...installed.missing.filter(
      ({ key, spec }) => scopeOf(spec.startsWith('npm:') ? spec.slice(4) : key) in teams,
    ),
    ...installed.edits.values(),
  ];
  const { fault } = faults.find((one) => one.fault) ?? {};
  if (fault) throw fault;
  const report = await checkProject(project, classroom, language);

  onStage('packing');
  const all = new Map([...files, ...installed.files]);
  if (version !== manifest.version) all.set('package.json', withVersion(files.get('package.json'), version));
  const packed = await toolsOn(all).run('pack', { played: await playedBy(all, classroom) });
  return { files, name, version, report, git, ...packed };
}
