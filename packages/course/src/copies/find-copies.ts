import { addTo, groupBy } from '../lists.ts';
import type { Link } from '../model.ts';
import type { Submission } from '../read/submissions.ts';
import { isBuildOnly, readSources, type Source } from '../uses/sources.ts';
import { authorOf, claimants, predates } from './authorship.ts';
import { broughtAlong, isBundle, mayShareLibrary } from './bundles.ts';
import { inlineDrawings } from './embedded.ts';
import { linkFor } from './evidence.ts';
import { excuseShown, isWholeLesson, shelveShown } from './lessons.ts';
import { createLibrary, disown, type Match, type Work } from './library.ts';
import { totalWeight } from './print.ts';
import { judgeTogether } from './together.ts';

/** A minified bundle keeps little of a dependency's shape, but one that was declared needs little proof. */
const BUNDLED_SHARE = 0.2;

/** A list of settings or of art slots is this long before it says more about its author than about the contract. */
const TELLING_LIST = 300;

/** Data, tests and lists with no logic are often made by a tool, handed around, or dictated by the contract. */
function isOftenAlike({ copy, original, likeness }: Match): boolean {
  const { medium, role, text = '' } = original.source;
  const sameRank = original.owner.level.rank === copy.owner.level.rank;
  if (sameRank && (medium === 'data' || role === 'test')) return true;
  const isList = medium === 'code' && !/\b(if|for|while|return|switch)\b|=>/.test(text);
  const weight = likeness?.weight ?? (sameRank ? totalWeight(original.print) : Infinity);
  return isList && weight < TELLING_LIST;
}

/**
 * Gives a function to call for each submission, authors first. It adds the copies that it finds to
 * `linksOf`, which already holds everyone's dependencies.
 */
export function copyFinder(
  submissions: Submission[],
  linksOf: Map<string, Link[]>,
  removeStarter: (source: Source) => boolean,
) {
  const library = createLibrary();
  const worksOf = new Map<string, Work[]>();
  const teams = groupBy(submissions, ({ team }) => team);
  const record = (link: Link) => addTo(linksOf, link.user, link);

  function settle(match: Match, dependencies: Set<string>, proven: Set<Submission>): void {
    const { copy, original } = match;
    const sameRank = original.owner.level.rank === copy.owner.level.rank;
    if (match.certainty !== 'sure') {
      record(linkFor(match, 'possible-copy'));
      // The next to take the same lines from that author must not be accused of taking them from here.
      if (!sameRank) disown(match, 1);
      return;
    }
    const author = original.owner.team === copy.owner.team ? original : authorOf(match);
    if (!author || (isOftenAlike(match) && !proven.has(original.owner))) {
      record(linkFor(match, 'possible-copy'));
      if (sameRank) original.rivals.push(copy);
    } else if (author === copy) {
      record(linkFor({ copy: original, original: copy, certainty: 'sure' }, 'copy'));
      disown(match, 0);
      library.remove(original);
      return;
    } else {
      const authors = sameRank ? [original] : claimants(match, dependencies);
      const kind = authors.every(({ owner }) => owner.team === authors[0]?.owner.team)
        ? 'copy'
        : 'possible-copy';
      for (const work of authors) {
        const one: Match = work === original ? match : { copy, original: work, certainty: 'sure' };
        record({ ...linkFor(one, kind), disputed: kind !== 'copy', predates: !sameRank && predates(one) });
      }
    }
    disown(match, 1);
  }

  function shelve(owner: Submission, works: Work[], copied: Set<Work>): void {
    const buildOnly = isBuildOnly(works.map(({ source }) => source));
    for (const work of works) {
      const { role, path, medium } = work.source;
      // An app's build is mostly other people's code, and a README or a bare page is mostly a template's.
      if ((role === 'built' && owner.kind === 'app') || medium === 'page' || /(^|\/)readme[^/]*$/i.test(path))
        continue;
      if (!copied.has(work) || medium === 'code') library.addExact(work);
      if (role !== 'built' || buildOnly) library.add(work);
    }
    // Someone may have copied a version that has since been replaced.
    const known = new Set(owner.upload.files.map(({ hash }) => hash));
    const earlier = owner.receipts
      .filter(({ time }) => time < (owner.received ?? Infinity))
      .map(({ version }) => version);
    for (const version of owner.kind === 'app' ? [] : owner.versions) {
      if (!earlier.includes(version.manifest.version)) continue;
      for (const source of readSources(version)) {
        if (known.has(source.hash) || source.role !== 'source' || !['code', 'art'].includes(source.medium))
          continue;
        const work = { owner, source, print: source.print, rivals: [] };
        if (!removeStarter(source) && !library.find(work).some(({ certainty }) => certainty)) {
          library.addExact(work);
          library.add(work);
        }
        known.add(source.hash);
      }
    }
  }

  return (owner: Submission, sources: Source[]): void => {
    const asWork = (source: Source): Work => ({ owner, source, print: source.print, rivals: [] });
    const works = sources.map(asWork);
    const declared = [...(linksOf.get(owner.name) ?? [])];
    const dependencies = new Set(declared.map(({ used }) => used));
    const importers = new Set(declared.flatMap(({ evidence }) => evidence.map(({ path }) => path)));
    const followed = new Set(
      teams
        .get(owner.team)
        ?.flatMap(({ name }) => linksOf.get(name) ?? [])
        .flatMap(({ kind, used }) => (kind === 'dependency' ? used : [])),
    );
    // What a tutorial both shows and ships is shown code. What any other package shows of its source is source.
    if (owner.kind === 'tutorial') shelveShown(library, owner, sources, removeStarter);

    const bundles = new Set<Work>();
    const copied = new Set<Work>();
    const found = works.flatMap((work) => {
      const own = library.find(work);
      const isTwin = own.some(({ certainty, likeness }) => certainty && !likeness);
      const all = isTwin ? own : [...own, ...inlineDrawings(work.source).map(asWork).flatMap(library.find)];
      if (all.length > 0 && isBundle(work, works, importers)) for (const { copy } of all) bundles.add(copy);
      return all.filter((match) => {
        if (!excuseShown(library, match, followed)) return true;
        if (match.certainty === 'sure' && !predates(match)) copied.add(match.copy);
        if (isWholeLesson(match) && dependencies.has(match.original.owner.name))
          record({ ...linkFor(match, 'copy'), state: 'unmodified' });
        return false;
      });
    });
    const vendored = found.filter(({ copy, certainty }) => certainty === 'sure' && !bundles.has(copy));
    const expected = broughtAlong(
      [...dependencies, ...vendored.map(({ original }) => original.owner.name)],
      linksOf,
    );
    const unexpected = found.filter((match) => {
      const { copy, original, likeness, certainty } = match;
      const used = original.owner.name;
      if (!bundles.has(copy) || !expected.has(used)) return true;
      const unused = declared.find((link) => link.used === used && link.kind === 'unused-dependency');
      if (unused && (certainty || (likeness?.ofOriginal ?? 0) >= BUNDLED_SHARE)) {
        unused.kind = 'dependency';
        unused.evidence.unshift({ kind: 'bundle', package: owner.name, path: copy.source.path });
      }
      if (certainty) disown(match, 1);
      return false;
    });

    const matches = judgeTogether(unexpected, works, (name) => worksOf.get(name) ?? []);
    // Beside a sure copy of a package's logic, a look-alike of its lists is no accident.
    const telling = matches.filter(
      (match) =>
        match.certainty === 'sure' && match.original.source.medium === 'code' && !isOftenAlike(match),
    );
    const proven = new Set(telling.map(({ original }) => original.owner));
    for (const match of matches) {
      if (match.certainty === 'sure') copied.add(match.copy);
      const doubtful = mayShareLibrary(match, (name) => linksOf.has(name));
      settle(doubtful ? { ...match, certainty: 'possible' } : match, dependencies, proven);
    }
    worksOf.set(owner.name, works);
    shelve(owner, works, copied);
    if (owner.kind !== 'tutorial') shelveShown(library, owner, sources, removeStarter);
  };
}
