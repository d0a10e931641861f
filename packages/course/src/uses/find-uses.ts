import type { Notes, Usage } from '../model.ts';
import type { ClassFolder } from '../read/class-folder.ts';
import { dependencyFinder } from './dependencies.ts';
import { readSources } from './sources.ts';

/** Step two: who depends on whom. */
export function findUses(folder: ClassFolder, notes: Notes): Usage {
  const findDependencies = dependencyFinder(folder, notes);
  const usage: Usage = { links: [], ownFiles: new Map() };
  for (const submission of folder.submissions) {
    const sources = readSources(submission.upload, notes);
    usage.links.push(...findDependencies(submission, sources));
    usage.ownFiles.set(
      submission.name,
      sources.filter(({ role }) => role !== 'setup').map(({ path }) => path),
    );
  }
  return usage;
}
