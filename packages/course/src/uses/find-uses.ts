import { inAuthorOrder } from '../copies/authorship.ts';
import { copyFinder } from '../copies/find-copies.ts';
import { totalWeight } from '../copies/print.ts';
import { readStarter, starterRemover } from '../copies/starter.ts';
import { unpackStarters } from '../copies/starter-prints.ts';
import type { Link, Notes, Usage } from '../model.ts';
import type { ClassFolder, ScoreOptions } from '../read/class-folder.ts';
import { dependencyFinder } from './dependencies.ts';
import { isBuildOnly, readSources, type Source } from './sources.ts';

/** Enough of a build left over, once its copies are taken out, to have been a file of its own. */
const OWN_PART_OF_BUILD = 30;

const saysSomething = ({ print, imports, medium, size, text }: Source) =>
  medium === 'code' ? print.length > 0 || imports.length > 0 : size > 0 && text?.trim() !== '';

const ABOUT =
  /(^|\/)(read_?-?me|authors|credits|contributors|contributing|todo|notes)([._-][a-z]{2})?(\.(txt|rst|markdown))?$/i;

/** Words about the work are not the work, except in a tutorial, and there a title alone is not. */
function isPaperwork({ path, medium, text = '' }: Source, kind: string): boolean {
  if (medium !== 'prose' && !(medium === 'data' && ABOUT.test(path))) return false;
  return kind !== 'tutorial' || !/^[ \t]*[^#\s]/m.test(text);
}

function ownFilesAmong(sources: Source[], kind: string, buildOnly: boolean): string[] {
  const written = sources.filter(
    (source) => saysSomething(source) && !isPaperwork(source, kind) && (source.role !== 'built' || buildOnly),
  );
  const joined = written.filter(
    ({ role, print }) => role === 'built' && totalWeight(print) >= OWN_PART_OF_BUILD,
  );
  return [...written.map(({ path }) => path), ...joined.map(({ path }) => `the source of ${path}`)];
}

/** Step two: who depends on whom, and who copied whom. */
export function findUses(folder: ClassFolder, options: ScoreOptions, notes: Notes): Usage {
  const { onProgress, starterPrints = '[]' } = options;
  const findDependencies = dependencyFinder(folder, notes);
  const removeStarter = starterRemover([
    ...folder.starter.map(readStarter),
    ...unpackStarters(starterPrints),
  ]);
  const linksOf = new Map<string, Link[]>();
  const total = folder.submissions.length;

  const read = folder.submissions.map((submission, done) => {
    onProgress?.({ step: 'parsing', done, total });
    const sources = readSources(submission.upload, notes);
    linksOf.set(submission.name, findDependencies(submission, sources));
    return { submission, sources };
  });

  const findCopies = copyFinder(folder.submissions, linksOf, removeStarter);
  const ownFiles: Usage['ownFiles'] = new Map();
  for (const { submission, sources } of read.sort((a, b) => inAuthorOrder(a.submission, b.submission))) {
    onProgress?.({ step: 'comparing', done: ownFiles.size, total });
    const candidates = sources.filter((source) => source.role !== 'setup' && !removeStarter(source));
    findCopies(submission, candidates);
    ownFiles.set(submission.name, ownFilesAmong(candidates, submission.kind, isBuildOnly(sources)));
  }
  return { links: [...linksOf.values()].flat(), ownFiles };
}
