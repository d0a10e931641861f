import { attribute } from '../copies/authorship.ts';
import { drawnIn, isFrame, pastedInto } from '../copies/embedded.ts';
import { copyFinder } from '../copies/find-copies.ts';
import { type Look, lookOf } from '../copies/pictures/index.ts';
import { isSample, sampleFinder, withoutSamples } from '../copies/samples.ts';
import { type Sound, soundOf } from '../copies/sounds/sound-index.ts';
import { readStarters, starterRemover } from '../copies/starter.ts';
import { unpackStarters } from '../copies/starter-prints.ts';
import { groupBy } from '../lists.ts';
import type { Link, Notes, OwnWork, Usage } from '../model.ts';
import type { ClassFolder, ScoreOptions } from '../read/class-folder.ts';
import { raise } from '../read/notes.ts';
import type { Submission } from '../read/submissions.ts';
import { inAuthorOrder, type Version } from '../read/versions.ts';
import { otherKindOf, wrapsKitEngine } from './contracts.ts';
import { dependencyFinder } from './dependencies.ts';
import { EarlierWork, substanceOf } from './earlier-work.ts';
import { excerptOf } from './excerpts.ts';
import { markIllustrations } from './illustrations.ts';
import { readLessons } from './lessons.ts';
import { builtFrom, findOwnWork, hasOriginal, hiddenWork, isDocument, unnamedArt } from './own-work.ts';
import { type Exports, exportsOf, markPassedOn } from './passed-on.ts';
import { rolesOf } from './roles.ts';
import { isBuildOnly, isOtherLanguage, MAX_COMPARED_BYTES, readSource, type Source } from './sources.ts';
import { isPage } from './tokens.ts';
import { followAsked, markExtras } from './unasked.ts';
import { mapWork } from './work-map.ts';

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
export async function findUses(folder: ClassFolder, options: ScoreOptions, notes: Notes): Promise<Usage> {
  const { onProgress, starterPrints = '' } = options;
  const { everything, submissions } = folder;
  const submissionOf = new Map(
    everything.flatMap((one) => one.versions.map((version) => [version, one] as const)),
  );
  const kit = unpackStarters(starterPrints);
  const kitSlots = new Map(kit.flatMap(({ slots = {} }) => Object.entries(slots)));
  const dependencies = dependencyFinder(folder, notes, kitSlots);
  const starter = starterRemover([
    ...(await readStarters(folder.starter)),
    ...kit.filter(({ sample }) => !sample),
  ]);
  const findSamples = sampleFinder(kit.filter(({ sample }) => sample));
  const sampleTeams = new Set(folder.students.filter(isSample).map(({ team }) => team));
  const copies = copyFinder(everything, dependencies.namesOf, starter.remove);
  const usage: Usage = { links: [], own: new Map(), started: new Map(), late: [] };
  const teams = groupBy(submissions, ({ team }) => team);
  const hashesRead = new Map<Submission, Set<string>>();
  /** The submissions that have had a version with no work of their own in it, and one with some. */
  const [tried, begun] = [new Set<Submission>(), new Set<Submission>()];
  const looks = new Map<string, Look | undefined>();
  const sounds = new Map<string, Sound | undefined>();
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

    // Of a version that is only evidence, what the package had before says nothing new.
    const known = hashesRead.get(submission) ?? new Set();
    const roles = rolesOf(upload.files, name.slice(1).replace('/', '-'));
    const buildOnly = isBuildOnly(roles);
    const isWanted = ({ path, hash }: (typeof upload.files)[number]) =>
      isCounted ||
      ((isWhole || !known.has(hash)) &&
        (roles.get(path) !== 'built' || (buildOnly && kind !== 'app') || kind === 'art'));
    const mayPrint = kind !== 'game' && kind !== 'bot' && !upload.files.some(({ path }) => isPage(path));
    const all = upload.files
      .filter(isWanted)
      .map((file) => readSource(file, roles.get(file.path) ?? 'source', mayPrint));
    if (submission.versions.length > 1)
      hashesRead.set(
        submission,
        all.reduce((set, { file }) => set.add(file.hash), known),
      );
    const sites = isWhole ? followAsked(upload.manifest, all, buildOnly) : new Map();
    if (!isWhole) for (const source of all) source.loaded = true;
    // A tutorial's prose is its work, pictures and all.
    if (isCounted && kind !== 'tutorial') markIllustrations(all, buildOnly);

    const drawn = all.flatMap(drawnIn);
    for (const source of [...all, ...drawn]) {
      const { file, path, medium } = source;
      if (medium !== 'art' || starter.has(source)) continue;
      if (!looks.has(file.hash))
        looks.set(file.hash, await lookOf(file.read(), file.isText ? 'drawing.svg' : path));
      if (!sounds.has(file.hash)) sounds.set(file.hash, file.isText ? undefined : soundOf(file.read()));
      source.look = looks.get(file.hash);
      source.sound = sounds.get(file.hash);
    }
    const sources = all.filter((source) => source.role === 'setup' || !starter.remove(source));
    const ownDrawn = drawn.filter((source) => !starter.remove(source));
    for (const source of isCounted ? [...sources, ...ownDrawn] : []) {
      if (source.medium !== 'art' || (source.role === 'built' && !buildOnly)) continue;
      const pasted = await pastedInto(source);
      source.pasted = pasted.filter((look) => !starter.isLike(look));
      source.nearStarter ||= isFrame(source) && source.pasted.length < pasted.length;
    }
    const links: Link[] = isCounted ? dependencies.linksOf(submission, all, sites) : [];
    const substance = substanceOf(kind, sources, buildOnly);
    const sampled = findSamples(kind, isCounted && !sampleTeams.has(team) ? [...substance, ...ownDrawn] : []);
    const copied = copies.examine(version, sources, ownDrawn, links, buildOnly);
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
        .set(submission, inTime.get(submission) ?? new EarlierWork())
        .get(submission)
        ?.add(substanceOf(kind, all, buildOnly));
    }
    if (!isCounted && !mayStart) return;

    const extras = isCounted ? markExtras(upload.manifest, all, sources) : [];
    const own = findOwnWork(kind, sources, ownDrawn, copied, buildOnly, starter);
    if (mayStart && !hasOriginal(own)) tried.add(submission);
    else if (mayStart) {
      begun.add(submission);
      if (tried.has(submission)) usage.started.set(submission, version.receipts[0] ?? 0);
    }
    if (!isCounted) return;
    usage.own.set(submission, own);
    if (kind !== 'app' && kind !== 'tutorial') exported.set(submission, exportsOf(upload.manifest, all));
    own.extras = extras;
    for (const one of own.unit === 'pictures' ? [] : own.files) {
      const file = upload.files.find(({ path }) => one.path === path || one.path === builtFrom(path));
      one.excerpt = file && excerptOf(version, file, []);
    }
    const wholes = all.filter(
      (source) => source.loaded && source.role === 'source' && !sources.includes(source),
    );
    own.starter = wholes.reduce((sum, { statements }) => sum + statements.length, 0);
    const isUncopied = (source: Source) => !copied.has(source);
    own.otherKind = otherKindOf(
      upload.manifest,
      all,
      sources.filter(isUncopied),
      all.filter(isUncopied),
      exported.get(submission),
    );
    own.wrapsKit = wrapsKitEngine(kind, all, exported.get(submission));
    if (kind === 'tutorial') own.lessons = readLessons(submission.topic ?? '', all, sources, own);
    noteUnread(version, all, notes);
    const [hidden] = hiddenWork(sources, buildOnly).filter(({ file }) => file.size <= MAX_COMPARED_BYTES);
    if (hidden && own.unread && !hasOriginal({ ...own, unread: false }))
      raise(notes, 'unread-file', name, { path: hidden.path }, 'only-built');
    if (sampled.size > 0) {
      const stillCopied = new Map(copied);
      const left = (some: Source[]) =>
        some.flatMap((source) => {
          const rest = withoutSamples(source, sampled);
          const spans = copied.get(source);
          if (rest && spans) stillCopied.set(rest, spans);
          return rest ?? [];
        });
      own.besideSamples = findOwnWork(kind, left(sources), left(ownDrawn), stillCopied, buildOnly, starter);
      own.besideSamples.starter = own.starter;
    }
    const unnamed = kind === 'art' ? unnamedArt(all) : undefined;
    for (const file of [...own.files, ...(own.besideSamples?.files ?? [])])
      if (unnamed?.has(file.path)) Object.assign(file, { idle: file.amount, borrowed: 0 });
    if (submission.efforts?.size) own.map = mapWork(kind, all, sources, own, buildOnly);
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
    const work = new EarlierWork();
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
