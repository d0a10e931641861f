import { contractsFor } from '@manyhands/course/terms';
import type { Manifest } from '@manyhands/package-format';
import type { Classroom, Outlook } from '../classroom.ts';
import { manifestOf } from '../files.ts';
import type { Project } from '../project.ts';
import { toolsFor } from '../tools/tools.ts';
import type { Checked } from './job.ts';

export type { Checked };

/** What the class asks of a package. The server's levels have the team's extensions in them already. */
export function termsOf({ course, contracts, answers, checks }: Outlook, manifest?: Manifest) {
  const [name, kind] = [`${manifest?.name}`, manifest?.manyhands?.kind];
  return {
    ...contractsFor({ course }, contracts, { name, kind }),
    kinds: course.levels.flatMap(({ kinds }) => kinds),
    answers,
    checks,
  };
}

/** What `manyhands check` says of the project. A build that fails is thrown, as an `InputError` with its place. */
export async function checkProject(
  project: Project,
  classroom: Classroom,
  language: string,
  signal?: AbortSignal,
): Promise<Checked> {
  const terms = termsOf(await classroom.outlook(), manifestOf(project.files()));
  return toolsFor(project, classroom).run('check', { ...terms, language }, { signal });
}
