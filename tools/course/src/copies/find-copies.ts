import { isKit } from '@manyhands/package-format';
import type { Memo } from '../cache/memo.ts';
import { addTo, groupBy } from '../lists.ts';
import type { Link } from '../model.ts';
import type { Submission } from '../read/submissions.ts';
import { isClearlyBefore, type Version } from '../read/versions.ts';
import { type Copied, ENOUGH_STATEMENTS } from '../uses/own-work.ts';
import type { Source } from '../uses/sources.ts';
import type { Reading } from '../uses/stored-reading.ts';
import { seemsEdited } from './bundled/seems-edited.ts';
import { isBundledTwice } from './bundled/twice.ts';
import { broughtAlong, isBundle, mayShareLibrary } from './bundles.ts';
import { createPrograms } from './joined.ts';
import { excuseShown, leaveToLessons, shelveShown } from './lessons.ts';
import { createLibrary, disown, isTwin, type Match, type Work } from './library.ts';
import { PhraseIndex } from './phrases.ts';
import { totalWeight } from './print.ts';
import { doubtLikeAnswers } from './same-task.ts';
import { asSighting, copiedSpans, type Sighting } from './sightings.ts';
import { judgeTogether } from './together.ts';

/** A minified bundle keeps little of a dependency's shape, but one that was declared needs little proof. */
const BUNDLED_SHARE = 0.2;

/** A list of settings or of art slots is this long before it says more about its author than about the contract. */
const TELLING_LIST = 300;

/** Data, tests and lists with no logic are often made by a tool, handed around, or dictated by the contract. */
function isOftenAlike({ copy, original, likeness }: Match): boolean {
  const { medium, role, isList, version } = original;
  const sameRank = version.level.rank >= copy.version.level.rank;
  if (sameRank && (medium === 'data' || medium === 'page' || role === 'test')) return true;
  const weight = likeness?.weight ?? (sameRank ? totalWeight(original.print) : Infinity);
  return isList && weight < TELLING_LIST;
}

/** What a package that is no tutorial says of itself. */
const isPaperwork = ({ version, medium, path }: Work) =>
  version.kind !== 'tutorial' && (medium === 'page' || /(^|\/)readme[^/]*$/i.test(path));

function asWork(source: Source, version: Version, order: number): Work {
  const { file, path, role, medium, print, look, sound, loaded, illustration } = source;
  const { isList = false, isLibrary = false } = source;
  const written = () => print.length - (source.given?.reduce((sum, mark) => sum + mark, 0) ?? 0);
  return {
    version,
    order,
    file,
    path,
    role,
    medium,
    print,
    look,
    sound,
    loaded,
    illustration,
    isList,
    isLibrary,
    fromStarter: source.fromStarter,
    isProgram: medium === 'code' && role === 'source' && loaded && !isList && written() >= ENOUGH_STATEMENTS,
  };
}

/** Compares each version with all that were examined before it. `namesOf` gives a version's dependencies. */
export function copyFinder(submissions: Submission[], namesOf: (version: Version) => string[], memo: Memo) {
  const library = createLibrary(memo);
  const programs = createPrograms(
    ({ copy, original, likeness }) => !!likeness && library.hadFirst(copy, original, likeness),
    memo,
  );
  const phrases = new PhraseIndex();
  const sightings: Sighting[] = [];
  const counted = new Set(submissions.map((submission) => submission.counted));
  const teams = groupBy(submissions, ({ team }) => team);
  const toCome = new Map(
    [...teams].map(([team, all]) => [team, all.flatMap(({ versions }) => versions).length]),
  );
  const names = new Set(submissions.map(({ name }) => name));
  /** By package: what it depends on or has copied, and its latest source files. */
  const usedBy = new Map<string, Set<string>>();
  const worksOf = new Map<string, Map<string, Work>>();
  const sighted = new Set<string>();
  let order = 0;

  function shelve(version: Version, works: Work[], buildOnly: boolean): void {
    const { name, kind, team } = version;
    const latest = worksOf.get(name) ?? new Map<string, Work>();
    worksOf.set(name, latest);
    for (const work of works) {
      const { role, path, medium, resembles } = work;
      // An app's build is mostly other people's code, and a README or a bare page is mostly a template's.
      if ((role === 'built' && kind === 'app') || isPaperwork(work) || work.isLesson) continue;
      if (toCome.get(team)) library.remember(work);
      if (resembles === 'sure' && medium !== 'code') continue;
      const isIndexed =
        (role !== 'built' || buildOnly || medium === 'art') && library.add(work, !counted.has(version));
      // A file that differs from the version before by too little to index is found through that version.
      if (isIndexed || role === 'built' || medium !== 'code') library.addExact(work);
      if (role === 'source' && medium === 'code') latest.set(path, work);
    }
    programs.set(name, [...latest.values()]);
  }

  /** Only the version that counts earns anything. Of the others, it is enough to know which had something first. */
  function record(match: Match, certainty: Sighting['certainty'], unproven = false): void {
    const { copy, original } = match;
    const key = `${copy.version.name} ${copy.version.level.id} ${original.order} ${original.path}`;
    if (counted.has(copy.version) || (certainty === 'sure' && !sighted.has(key)))
      sightings.push(asSighting(match, certainty, unproven));
    if (certainty === 'sure') sighted.add(key);
  }

  /** A bundle holds its package's dependencies by right. It shows that they are used, and may show that they were changed. */
  function readBundled(
    match: Match,
    source: Source,
    links: Link[],
    buildOnly: boolean,
    isTwice: () => boolean,
  ): void {
    const { copy, original, likeness, certainty } = match;
    const { name, number } = copy.version;
    const link = links.find(({ used, kind }) => used.name === original.version.name && kind === 'dependency');
    const place = { package: name, version: number, path: copy.path };
    if (
      link?.idle === 'never-imported' &&
      buildOnly &&
      (certainty || (likeness?.ofOriginal ?? 0) >= BUNDLED_SHARE)
    ) {
      link.idle = undefined;
      link.evidence.unshift({ kind: 'bundle', ...place });
    }
    const isInstalled = link?.version === original.version.number && original.medium === 'code';
    const mayBePlayed = copy.role === 'built' || copy.loaded;
    if (isInstalled && mayBePlayed && certainty && seemsEdited(match, source, memo))
      link.suspicions?.push({ kind: 'unlike-build', ...place });
    else if (link && original.medium === 'code' && mayBePlayed && certainty && isTwice())
      link.suspicions?.push({ kind: 'twice-built', ...place });
    if (certainty) disown(match);
  }

  /** `links` are the dependencies of a version that counts. */
  function examine(version: Version, reading: Reading, links: Link[]): Copied {
    const { sources, drawn, buildOnly } = reading;
    const { name, team, kind } = version;
    order++;
    toCome.set(team, (toCome.get(team) ?? 1) - 1);
    const sourceOf = new Map(
      [...sources, ...drawn]
        .filter(({ role }) => role !== 'setup')
        .map((source) => [asWork(source, version, order), source]),
    );
    const works = [...sourceOf.keys()];
    const dependencies = new Set(namesOf(version));
    const followed = new Set([
      ...dependencies,
      ...(teams.get(team) ?? []).flatMap((one) => namesOf(one.counted)),
    ]);
    const blocks = reading.blocks.map((block): Work => ({ ...asWork(block, version, order), shownBy: [] }));

    const bundles = new Set<Work>();
    const twins = new Set<Source>();
    const found = [...sourceOf].flatMap(([work, source]) => {
      // A file that is the author's own, byte for byte, holds the author's drawings as they were.
      if (source.host && twins.has(source.host)) return [];
      const all = library
        .find(work)
        .filter(({ percent, certainty }) => !(source.nearStarter && percent && certainty !== 'sure'));
      if (source.pasted && !all.some(({ certainty }) => certainty))
        all.push(...library.findPasted(work, source.pasted));
      if (all.some((match) => match.certainty && isTwin(match))) twins.add(source);
      if (all.length > 0) work.resembles = 'possible';
      if (all.length > 0 && isBundle(source.host ?? source, sources)) bundles.add(work);
      return all.filter((match) => !excuseShown(match, source, followed));
    });
    if (counted.has(version))
      programs.addMatches(
        works.filter((work) => !bundles.has(work)),
        found,
      );
    const vendored = found.filter(
      ({ copy, certainty }) =>
        certainty === 'sure' && !bundles.has(copy) && (copy.loaded || copy.medium !== 'code'),
    );
    usedBy.set(
      name,
      new Set([
        ...(usedBy.get(name) ?? []),
        ...dependencies,
        ...vendored.map(({ original }) => original.version.name),
      ]),
    );
    const expected = broughtAlong(
      [...dependencies, ...vendored.map(({ original }) => original.version.name)],
      usedBy,
    );
    const importsUnknown = [...reading.sites].some(
      ([key, { source }]) => source.role === 'source' && !isKit(key) && !names.has(key),
    );
    const isTwice = (match: Match) => {
      const { version: theirs, path } = match.original;
      // Another version of it, or a package that has not been read yet, may have brought it by right.
      const mayBeBrought = () =>
        submissions.some((one) => one.name === theirs.name && one.versions.length > 1) ||
        [...expected].some((other) => names.has(other) && !worksOf.has(other));
      const others = () =>
        [...expected]
          .flatMap((other) => [...(worksOf.get(other)?.values() ?? [])])
          .filter((work) => work.version.name !== theirs.name || work.path !== path)
          .concat(works.filter((work) => work.loaded && work.medium === 'code' && !bundles.has(work)))
          .map(({ print }) => print);
      return isBundledTwice(match, others) && (importsUnknown || !mayBeBrought());
    };
    const unexpected = found.filter((match) => {
      if (!bundles.has(match.copy) || !expected.has(match.original.version.name)) return true;
      readBundled(match, sourceOf.get(match.copy) as Source, links, buildOnly, () => isTwice(match));
      return false;
    });

    // A tutorial has the lowest rank, so with no receipts it is read before a README that it may have been made of.
    const mayBeTaken = ({ copy, original }: Match) =>
      isPaperwork(copy) &&
      original.version.kind === 'tutorial' &&
      !isClearlyBefore(original.version, version);
    const papers = [...sourceOf].filter(([work]) => work.role === 'source' && isPaperwork(work));
    const taken = counted.has(version) ? [...phrases.search(papers), ...unexpected] : [];
    for (const [, [match]] of groupBy(
      taken.filter((one) => one.certainty && mayBeTaken(one)),
      ({ original }) => original,
    )) {
      const { copy, original, percent, spans } = match;
      const turned = spans && { inCopy: spans.inOriginal, inOriginal: spans.inCopy };
      record({ copy: original, original: copy, certainty: 'possible', percent, spans: turned }, 'possible');
    }

    const matches = doubtLikeAnswers(
      judgeTogether(
        unexpected.filter((match) => !mayBeTaken(match)),
        works,
        (other) => [...(worksOf.get(other)?.values() ?? [])],
      ),
    );
    const lessons = [...sourceOf].filter(
      ([{ role, medium }]) => kind === 'tutorial' && role === 'source' && medium !== 'art',
    );
    for (const match of counted.has(version) ? phrases.search(lessons) : []) {
      const isKnown = matches.some(({ original }) =>
        isPaperwork(match.original)
          ? original.version.team === match.original.version.team
          : original.version.name === match.original.version.name,
      );
      if (!isKnown) matches.push(match);
    }
    const sure = matches.filter(({ certainty }) => certainty === 'sure');
    // Beside a sure copy of a package's logic, a look-alike of its lists is no accident.
    const proven = new Set(
      sure
        .filter((match) => match.original.medium === 'code' && !isOftenAlike(match))
        .map(({ original }) => original.version.name),
    );
    const hasMore = works.some((work) => {
      const isWork =
        work.role === 'source' &&
        (kind === 'art' ? work.medium === 'art' : work.medium === 'code' && work.loaded);
      return isWork && !sure.some(({ copy }) => copy === work);
    });
    const copied: Copied = new Map();
    for (const match of matches) {
      const { copy, original, certainty } = match;
      const source = sourceOf.get(copy) as Source;
      const isDoubtful =
        mayShareLibrary(match, (other) => names.has(other)) ||
        original.isLibrary ||
        source.nearStarter ||
        (isOftenAlike(match) && !proven.has(original.version.name));
      const isHearsay =
        original.version.kind === 'tutorial'
          ? !followed.has(original.version.name)
          : original.version.by > version.by;
      const unproven = isHearsay && !hasMore && !isClearlyBefore(original.version, version);
      record(match, certainty === 'sure' && !isDoubtful ? 'sure' : 'possible', unproven);
      addTo(copied, source, copiedSpans(match));
      if (certainty === 'sure') copy.resembles = 'sure';
    }
    // The next to take the same lines from that author must not be accused of taking them from here.
    for (const match of matches) {
      if (match.spans) continue;
      if (match.certainty === 'sure' || match.original.version.level.rank < version.level.rank) disown(match);
    }
    for (const [work, source] of lessons) phrases.add(work, source);
    // Words are a tutorial's work, so it matters where they came from, even if that is only a README.
    for (const [work, source] of papers) phrases.add(work, source);

    // What any package but a tutorial shows of its source is source.
    if (kind === 'tutorial') leaveToLessons(works, blocks);
    else shelve(version, works, buildOnly);
    for (const match of shelveShown(library, blocks)) {
      if (kind === 'tutorial' && !dependencies.has(match.original.version.name)) record(match, 'possible');
    }
    if (kind === 'tutorial') shelve(version, works, buildOnly);
    return copied;
  }

  return { examine, sightings };
}
