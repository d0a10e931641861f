import { keyOf, type Memo } from '../cache/memo.ts';
import { attribute } from '../copies/authorship.ts';
import { copyFinder } from '../copies/find-copies.ts';
import { findNobodys } from '../copies/nobodys.ts';
import { isSample } from '../copies/samples.ts';
import { slotsIn } from '../copies/starter-prints.ts';
import { groupBy } from '../lists.ts';
import type { Link, Notes, OwnWork, Usage } from '../model.ts';
import type { ClassFolder, ScoreOptions } from '../read/class-folder.ts';
import { raise } from '../read/notes.ts';
import type { Submission } from '../read/submissions.ts';
import { inAuthorOrder, type Version } from '../read/versions.ts';
import { dependencyFinder } from './dependencies.ts';
import { EarlierWork, substanceOf } from './earlier-work.ts';
import { excerptOf } from './excerpts.ts';
import { builtFrom, hasOriginal, isDocument } from './own-work.ts';
import { type Exports, markPassedOn } from './passed-on.ts';
import { versionReader } from './reading.ts';
import { isOtherLanguage, MAX_COMPARED_BYTES, type Source } from './sources.ts';
import { keyOfComparison, type Weighed, weighWork } from './weigh-work.ts';

/** Less than this is not work of its own, beside what a team has handed in before. It is about 8 statements. */
const NEW_TOKENS = 40;
/** About 30 statements, or two pictures. */
const LARGE_FIX = 200;

/** Tells the teacher of everything in a scored version that was not read in full. */
function noteUnread({ name, kind }: Version, sources: Source[], notes: Notes): void {
  const written = sources.filter(({ role }) => role === 'source');
  const other = written.filter(
    ({ path }) => isOtherLanguage(path) || (kind === 'tutorial' && isDocument(path)),
  );
  if (other[0]) raise(notes, 'unread-language', name, { path: other[0].path, count: other.length });
  for (const { path, file, errorLine, role, loaded, beyond, runsText } of sources) {
    if (beyond && role === 'source')
      raise(notes, 'unread-file', name, { path, other: beyond }, 'loads-beyond');
    // A lesson runs its learner's code in this way.
    if (runsText && loaded && kind !== 'tutorial') raise(notes, 'unread-file', name, { path }, 'runs-text');
    if (file.size > MAX_COMPARED_BYTES) raise(notes, 'unread-file', name, { path }, 'skipped-file');
    if (errorLine && role !== 'setup')
      notes.warnings.push({ code: 'syntax-error', params: { package: name, path, line: errorLine } });
  }
}

/**
 * Step two: who depends on whom, who copied whom, and what is each team's own. Versions are read one at a time, in the
 * order that they came, and nothing is kept of one but what later ones are compared with.
 */
export async function findUses(
  folder: ClassFolder,
  options: ScoreOptions,
  notes: Notes,
  memo: Memo,
): Promise<Usage> {
  const { onProgress, starterPrints = '' } = options;
  const { everything, submissions } = folder;
  const submissionOf = new Map(
    everything.flatMap((one) => one.versions.map((version) => [version, one] as const)),
  );
  const dependencies = dependencyFinder(folder, notes, slotsIn(starterPrints), memo);
  const nobodys = findNobodys(starterPrints, folder.starter, memo);
  const readVersion = versionReader(nobodys, memo);
  const sampleTeams = new Set(folder.students.filter(isSample).map(({ team }) => team));
  const copies = copyFinder(everything, dependencies.namesOf, memo);
  const usage: Usage = { links: [], own: new Map(), started: new Map(), late: [] };
  const teams = groupBy(submissions, ({ team }) => team);
  const hashesRead = new Map<Submission, Set<string>>();
  /** The submissions that have had a version with no work of their own in it, and one with some. */
  const [tried, begun] = [new Set<Submission>(), new Set<Submission>()];
  const exported = new Map<Submission, Exports>();
  const inTime = new Map<Submission, EarlierWork>();
  const handedIn = new Map<string, [Submission, EarlierWork][]>();

  async function read(version: Version, submission: Submission): Promise<void> {
    const { upload, kind, timing, name, team } = version;
    const isCounted = submission.scored && version === submission.counted;
    const hasLate =
      submission.scored &&
      submission.counted.timing === 'in-time' &&
      submission.versions.some((one) => one.timing === 'late');
    const mayStart =
      submission.scored &&
      !version.unscored &&
      timing === 'in-time' &&
      !begun.has(submission) &&
      (teams.get(team)?.length ?? 0) > 1;
    const isLate = hasLate && timing === 'late' && !version.unscored;
    const isWhole = isCounted || isLate || mayStart;

    const known = hashesRead.get(submission) ?? new Set();
    const mayHaveSamples = isCounted && !sampleTeams.has(team);
    const reading = await readVersion(version, { isCounted, isWhole, mayHaveSamples, known });
    const { all, sources, buildOnly } = reading;
    if (submission.versions.length > 1)
      hashesRead.set(
        submission,
        all.reduce((set, { file }) => set.add(file.hash), known),
      );
    const links: Link[] = isCounted ? dependencies.linksOf(submission, all, reading.sites, reading.key) : [];
    const substance = substanceOf(kind, sources, buildOnly);
    const copied = copies.examine(version, reading, links);
    usage.links.push(...links);

    if (isLate) {
      const { same = 0, all: size = 0 } = inTime.get(submission)?.measure(substance) ?? {};
      const before = dependencies.namesOf(submission.counted);
      const isOwnAndNew = (other: string) =>
        !before.includes(other) && teams.get(team)?.some((one) => one.name === other);
      usage.late.push({
        isLarge: size - same >= LARGE_FIX || dependencies.namesOf(version).some(isOwnAndNew),
        entry: submission,
        version: version.number,
        time: version.received ?? 0,
        isFix: inTime.get(submission)?.isMostOf(substance, substanceOf(kind, all, buildOnly)) ?? false,
      });
    } else if (hasLate && timing !== 'unknown' && timing !== 'late') {
      inTime
        .set(submission, inTime.get(submission) ?? new EarlierWork(memo))
        .get(submission)
        ?.add(substanceOf(kind, all, buildOnly));
    }
    if (!isCounted && !mayStart) return;

    const isMapped = !!submission.efforts?.size;
    const key = reading.key && keyOf('work', reading.key, isMapped, keyOfComparison(reading, copied));
    let weighed = key ? memo.find<Weighed>(key) : undefined;
    if (!weighed) {
      weighed = weighWork(version, { isCounted, isMapped }, reading, copied, (await nobodys.open()).starter);
      if (key) memo.keep(key, weighed);
    }
    const { own, exports, onlyBuilt } = weighed;
    if (mayStart && !hasOriginal(own)) tried.add(submission);
    else if (mayStart) {
      begun.add(submission);
      if (tried.has(submission)) usage.started.set(submission, version.receipts[0] ?? 0);
    }
    if (!isCounted) return;
    usage.own.set(submission, own);
    if (exports) exported.set(submission, exports);
    for (const one of own.unit === 'pictures' ? [] : own.files) {
      const file = upload.files.find(({ path }) => one.path === path || one.path === builtFrom(path));
      one.excerpt = file && excerptOf(version, file, []);
    }
    noteUnread(version, all, notes);
    if (onlyBuilt) raise(notes, 'unread-file', name, { path: onlyBuilt }, 'only-built');
    if (kind !== 'art' && (teams.get(team)?.length ?? 0) > 1) noteRepeats(submission, substance, own);
  }

  /** A team may hand in one piece of work twice: on two topics, or in two levels. */
  function noteRepeats(submission: Submission, substance: Source[], own: OwnWork): void {
    const { team, kind, topic, level } = submission;
    const isLesson = kind === 'tutorial';
    const written = substance.filter(({ medium }) => medium !== 'unread' && (medium !== 'code') === isLesson);
    const earlier = handedIn.get(team) ?? [];
    for (const [other, work] of earlier) {
      const { same, all } = work.measure(written);
      if (isLesson && other.topic !== topic) own.reused = Math.max(own.reused, same);
      else if (other.level !== level && same > 2 * NEW_TOKENS && all - same < NEW_TOKENS)
        own.repeats = other.name;
    }
    const work = new EarlierWork(memo);
    work.add(written);
    handedIn.set(team, [...earlier, [submission, work]]);
  }

  const versions = inAuthorOrder([...submissionOf.keys()]);
  for (const [done, version] of versions.entries()) {
    onProgress?.({ step: 'comparing', done, total: versions.length });
    await read(version, submissionOf.get(version) as Submission);
  }
  usage.links.push(...attribute(copies.sightings, submissionOf, dependencies.namesOf));
  markPassedOn(usage.links, exported);
  return usage;
}
