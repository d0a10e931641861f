import type { Classroom } from '../classroom.ts';
import { bytesOf, type Files, manifestOf, textOf } from '../files.ts';

/** One of the repositories that the class server keeps for a team. */
export interface SharedProject {
  name: string;
  /** Each branch's last commit. */
  tips: Record<string, string>;
}

export const isPair = ({ student }: Classroom): boolean => student.members.length > 1;
export const sharedPath = ({ student }: Classroom): string => `/api/shared/${student.team}`;

export const withoutScope = (name = ''): string => name.replace(/^@.*\//, '');

/** The name under which a project has been pushed or pulled. It stays when the package is renamed. */
export const linkOf = (files: Files): string | undefined =>
  /^\[manyhands\]\s+shared = ([a-z\d._-]+)\s*$/m.exec(textOf(files.get('.git/config')))?.[1];

export const sharedNameOf = (files: Files): string => linkOf(files) ?? withoutScope(manifestOf(files)?.name);

/** The only config that a project ever has. It suits a disk of any system. */
export const configOf = (link?: string): Uint8Array =>
  bytesOf(
    '[core]\n\trepositoryformatversion = 0\n\tfilemode = false\n\tbare = false\n\tsymlinks = false\n' +
      (link ? `[manyhands]\n\tshared = ${link}\n` : ''),
  );

/** The team's shared projects. While the server is away, they are as this tab last saw them. */
export const listShared = async (classroom: Classroom): Promise<SharedProject[]> =>
  isPair(classroom) ? classroom.read<SharedProject[]>(sharedPath(classroom)).catch(() => []) : [];

export const tipIn = (shared: SharedProject[], files: Files, branch = ''): string | undefined =>
  new Map(Object.entries(shared.find(({ name }) => name === sharedNameOf(files))?.tips ?? {})).get(branch);
