import { addTo, compare, groupBy } from '../lists.ts';
import type {
  ClassFacts,
  Entry,
  Finding,
  FindingRule,
  Link,
  OwnFile,
  OwnWork,
  Usage,
  Warning,
} from '../model.ts';
import { isWithdrawn } from '../read/versions.ts';
import {
  amountOf,
  ENOUGH_NEW,
  ENOUGH_STATEMENTS,
  ENOUGH_WORDS,
  hasOriginal,
  PLENTY_NEW,
} from '../uses/own-work.ts';
import type { Use } from './allowed-uses.ts';
import { closedCircles } from './circles.ts';
import { type Docket, findingOn } from './docket.ts';
import { heldInside } from './held-inside.ts';
import { ownLines, smallWork, tutorialToRead } from './small-work.ts';
import { thinTutorials } from './thin-tutorials.ts';
import { windowFor } from './windows.ts';

export interface Holds {
  /** The rules that hold a submission. */
  on: Map<Entry, FindingRule[]>;
  /** The versions of a submission that are late, though the submission is not. */
  lateVersions: Map<Entry, string[]>;
  /** How much of each submission is its team's own. */
  amounts: Map<Entry, number>;
  /** Work that is enough but small, on which the teacher has not ruled. */
  small: Finding[];
  warnings: Warning[];
  /** Whether the teacher has confirmed one of the rules that hold a package. */
  isUpheld(name: string, rules: FindingRule[]): boolean;
}

/** Art involves no coding, and the list of a pack's files is shorter than this. */
const CODE_IN_ART = 20;

/** Two discs or squares have less detail than this, and one drawn figure has several times as much. */
const PLAIN_ART = 3;

/** Work of less than this is small, though it is enough. */
const SMALL = { statements: 20, words: 300, pictures: 3 };

/** The holds of real work, which another package could carry past them. */
const OUT_OF_TURN: FindingRule[] = ['late', 'early', 'too-many-levels'];

const MINUTE = 60_000;
const extensionFor = ({ level, team }: Entry, time: number) => ({
  level: level.id,
  team,
  until: Math.ceil(time / MINUTE) * MINUTE,
});

/** How much a submission has of its own, leaving aside the files that hold a copy. */
function tally(own: OwnWork, copies: Set<string>) {
  // A copied picture is no part of the amount, so it cannot pad it.
  const files = own.files.filter(({ path }) => own.unit !== 'pictures' || !copies.has(path));
  const sumOf = (part: (file: OwnFile) => number) => files.reduce((sum, file) => sum + part(file), 0);
  return {
    amount: amountOf(own, copies),
    enough: own.unit === 'pictures' ? 1 : ENOUGH_STATEMENTS,
    idle: sumOf((file) => file.idle ?? 0),
    borrowed: sumOf((file) => file.borrowed ?? 0),
    aside: sumOf((file) => file.extra ?? 0),
    alike: sumOf((file) => file.alike ?? 0),
    detail: sumOf((file) => file.detail ?? PLAIN_ART),
    novel: sumOf((file) => file.novel ?? file.amount),
  };
}

/** How much is left without padding: what is idle, borrowed or repeated, plain shapes, and words that no lesson shows. */
function unpadded(own: OwnWork, copies: Set<string>): number {
  const shown = own.lessons && new Set(own.lessons.files.map(({ path }) => path));
  const files = own.files.filter(({ path }) => shown?.has(path) ?? true);
  return files.reduce((sum, file) => {
    const { amount, idle, borrowed, alike } = tally({ ...own, files: [file] }, copies);
    return (
      sum +
      Math.max(0, amount - idle - borrowed - alike) * Math.min(1, (file.detail ?? PLAIN_ART) / PLAIN_ART)
    );
  }, 0);
}

/**
 * Whether starter code is at least twice the work that was added to it, and that work is little. A statement that only
 * names a value counts, as long as a third of them all do something new.
 */
function isMostlyStarter(own: OwnWork, copies: Set<string>): boolean {
  if (own.unit !== 'statements' || own.unread) return false;
  const { amount, idle, borrowed, novel } = tally(own, copies);
  const added = Math.min(amount - idle - borrowed, 3 * novel);
  const given = own.files.reduce((sum, file) => sum + (file.given ?? 0), own.starter ?? 0);
  return added < 3 * PLENTY_NEW && given >= 2 * added;
}

/** Whether some work would be held, thin or padded if it were all that was handed in. */
function isTooLittle(own: OwnWork, copies: Set<string>): boolean {
  if (own.unread) return false;
  const { amount, enough, idle, borrowed, detail, novel } = tally(own, copies);
  const isPlain = own.unit === 'pictures' ? detail < PLAIN_ART : novel < ENOUGH_NEW;
  return !hasOriginal(own, copies) || amount - idle - borrowed < enough || isPlain;
}

export function findHolds(
  facts: ClassFacts,
  usage: Usage,
  links: Link[],
  uses: Use[],
  docket: Docket,
): Holds {
  const { course, submissions, rulings } = facts;
  const holds: Holds = {
    on: new Map(),
    lateVersions: new Map(),
    amounts: new Map(),
    small: [],
    warnings: [],
    isUpheld: (name, rules) =>
      rules.some((rule) => docket.verdictOn({ rule, package: name })?.action === 'confirm'),
  };
  const hold = (entry: Entry, finding: Finding) => {
    if (docket.raise({ ...finding, holds: true }) !== 'dismiss') addTo(holds.on, entry, finding.rule);
  };
  const doubted = new Set<Entry>();
  const copiesIn = new Map<Entry, Set<string>>();
  const workOf = (entry: Entry) =>
    [usage.own.get(entry) as OwnWork, copiesIn.get(entry) ?? new Set<string>()] as const;
  const holdIfConfirmed = (entry: Entry, finding: Finding) => {
    if (finding.rule !== 'no-receipt') doubted.add(entry);
    const isConfirmed = docket.verdictOn(finding)?.action === 'confirm';
    const isOfWork = /^(thin|padded)-work$/.test(finding.rule);
    const evidence = isOfWork ? ownLines(entry, ...workOf(entry)) : undefined;
    docket.raise({ evidence, ...finding, holds: isConfirmed });
    if (isConfirmed) addTo(holds.on, entry, finding.rule);
  };

  const hasReceipts = submissions.some(({ received }) => received !== undefined);
  function checkWindow(entry: Entry): void {
    const { name, level, team, received: time } = entry;
    const { opens, closes } = windowFor(level, team, rulings);
    if (time === undefined) {
      if (hasReceipts && [opens, closes].some(Number.isFinite))
        holdIfConfirmed(entry, findingOn('no-receipt', name));
    } else if (time < opens) hold(entry, findingOn('early', name, { level: level.id, time, opens }));
    else if (time > closes)
      hold(entry, {
        ...findingOn('late', name, { level: level.id, time, closes }),
        extension: extensionFor(entry, time),
      });
  }

  const linksOf = groupBy(links, ({ user }) => user);
  const usersOf = groupBy(links, ({ used }) => used);
  const inUses = new Set(uses.flatMap(({ parts }) => parts.flatMap(({ user, used }) => [user, used])));
  const authors = new Set(uses.flatMap(({ parts }) => parts.map(({ used }) => used)));
  function checkOwnWork(entry: Entry, own: OwnWork): void {
    const evidence = (linksOf.get(entry) ?? []).flatMap((link) => link.evidence.filter(({ sides }) => sides));
    const copies = new Set(evidence.map(({ path }) => path));
    const { amount, enough, idle, borrowed, aside, alike, detail, novel } = tally(own, copies);
    const users = usersOf.get(entry) ?? [];
    const isPassedOver =
      users.length > 0 && !own.extras?.some((one) => users.some(({ taken }) => taken?.has(one)));
    const extra = isPassedOver ? aside : 0;
    const otherLevel = course.levels.find(({ kinds }) => kinds.includes(own.otherKind ?? ''));
    const { name } = entry;
    holds.amounts.set(entry, amount);
    copiesIn.set(entry, copies);
    if (!hasOriginal(own, copies)) {
      const least = own.unit === 'words' ? ENOUGH_WORDS : ENOUGH_STATEMENTS;
      hold(entry, {
        ...findingOn('no-original-file', name, { amount, least }, `no-original.${own.unit}`),
        evidence,
      });
    } else if (own.unit === 'statements' && !own.unread && amount < ENOUGH_STATEMENTS) {
      holdIfConfirmed(entry, findingOn('thin-work', name, { amount, least: ENOUGH_STATEMENTS }));
    } else if (own.reused > 0 && amount - own.reused < ENOUGH_WORDS) {
      holdIfConfirmed(entry, findingOn('thin-work', name, {}, 'reused-words'));
    } else if (own.repeats) {
      holdIfConfirmed(entry, findingOn('padded-work', name, { other: own.repeats }, 'padded.repeated'));
    } else if (!own.unread && idle > 0 && amount - idle < enough) {
      holdIfConfirmed(entry, findingOn('padded-work', name, { amount, idle }, `padded.${own.unit}`));
    } else if (!own.unread && borrowed > 0 && amount - idle - borrowed < enough) {
      holdIfConfirmed(entry, findingOn('padded-work', name, { amount, borrowed }, `borrowed.${own.unit}`));
    } else if (!own.unread && extra > 0 && amount - idle - borrowed - extra < enough) {
      const names = [...new Set(own.extras)].join(', ');
      holdIfConfirmed(entry, findingOn('padded-work', name, { names }, 'padded.extras'));
    } else if (own.code >= CODE_IN_ART && !entry.level.coding) {
      holdIfConfirmed(entry, findingOn('code-in-art', name, { amount: own.code }));
    } else if (!own.unread && own.otherKind && otherLevel && otherLevel.id !== entry.level.id) {
      const params = { kind: entry.kind, otherKind: own.otherKind, otherLevel: otherLevel.id };
      holdIfConfirmed(entry, findingOn('wrong-kind', name, params));
    } else if (own.unit === 'pictures' && detail < PLAIN_ART) {
      holdIfConfirmed(entry, findingOn('thin-work', name, {}, 'plain-art'));
    } else if (own.unit === 'statements' && !own.unread && novel < ENOUGH_NEW) {
      holdIfConfirmed(entry, findingOn('padded-work', name, { amount }, 'padded.restated'));
    } else if (
      own.unit === 'statements' &&
      !own.unread &&
      alike > 0 &&
      amount - idle - borrowed - alike < enough
    ) {
      holdIfConfirmed(entry, findingOn('padded-work', name, { amount, alike }, 'padded.alike'));
    } else if (own.wrapsKit) {
      holdIfConfirmed(entry, findingOn('padded-work', name, {}, 'padded.wrapper'));
    } else if (own.besideSamples && isTooLittle(own.besideSamples, copies)) {
      holdIfConfirmed(entry, findingOn('padded-work', name, {}, 'padded.sample'));
    } else if (own.besideSamples && inUses.has(entry) && isMostlyStarter(own.besideSamples, copies)) {
      holdIfConfirmed(entry, findingOn('padded-work', name, {}, 'padded.sample'));
    } else if (authors.has(entry) && isMostlyStarter(own, copies)) {
      // Only for an author's points: an app is meant to keep its start.
      holdIfConfirmed(entry, findingOn('padded-work', name, { amount }, 'padded.starter'));
    }
  }

  for (const entry of submissions) {
    if (isWithdrawn(entry)) hold(entry, findingOn('taken-down', entry.name));
    checkWindow(entry);
    checkOwnWork(entry, usage.own.get(entry) as OwnWork);
  }

  const earning = submissions.filter((entry) => !holds.on.has(entry) && !usage.own.get(entry)?.unread);
  const sizes = new Map(submissions.map((entry) => [entry, unpadded(...workOf(entry))]));
  for (const [entry, finding] of thinTutorials(earning, uses, sizes, usage.own))
    holdIfConfirmed(entry, finding);

  const isSmall = (entry: Entry) => {
    const own = usage.own.get(entry);
    return !!own && !own.unread && (sizes.get(entry) ?? 0) < SMALL[own.unit];
  };
  for (const [entry, finding] of closedCircles(uses, isSmall))
    if (!holds.on.has(entry) && !doubted.has(entry)) holdIfConfirmed(entry, finding);

  for (const { entry, version, time, isFix, isLarge } of usage.late) {
    const { name, level, team } = entry;
    const params = {
      version,
      counted: entry.version,
      time,
      level: level.id,
      closes: windowFor(level, team, rulings).closes,
    };
    const extension = extensionFor(entry, time);
    if (
      isFix &&
      isLarge &&
      docket.raise({ ...findingOn('large-fix', name, params), extension }) === 'confirm'
    )
      addTo(holds.lateVersions, entry, version);
    else if (isFix)
      holds.warnings.push({ code: 'late-fix', params: { package: name, ...params }, extension });
    else if (docket.raise({ ...findingOn('late', name, params, 'late-version'), extension }) !== 'dismiss')
      addTo(holds.lateVersions, entry, version);
  }

  /** A later fix does not move a level, and a first try with no work in it does not take one. With no receipt, a higher level is taken to have come later. */
  const enteredAt = (entry: Entry) => usage.started.get(entry) ?? entry.entered ?? Number.MAX_VALUE;
  const coded = submissions
    .filter(
      (entry) =>
        entry.level.coding && !isWithdrawn(entry) && !holds.on.get(entry)?.includes('no-original-file'),
    )
    .sort((a, b) => enteredAt(a) - enteredAt(b) || a.level.rank - b.level.rank || compare(a.name, b.name));
  const members = groupBy(facts.students, ({ team }) => team);
  for (const [team, entries] of groupBy(coded, (entry) => entry.team)) {
    const limit = course.codingLevels[members.get(team)?.length === 2 ? 'pair' : 'solo'];
    const levels = [...new Set(entries.map(({ level }) => level.id))];
    for (const entry of entries) {
      if (levels.indexOf(entry.level.id) >= limit)
        hold(
          entry,
          findingOn('too-many-levels', entry.name, {
            level: entry.level.id,
            levels: levels.join('\n'),
            limit,
          }),
        );
    }
  }

  const isHeld = (entry: Entry) =>
    holds.lateVersions.has(entry) || !!holds.on.get(entry)?.some((rule) => OUT_OF_TURN.includes(rule));
  for (const [entry, finding] of heldInside(usage.links, uses, isHeld))
    if (!holds.on.has(entry)) holdIfConfirmed(entry, finding);

  for (const entry of submissions) {
    const [own, copies] = workOf(entry);
    const isFollowed = authors.has(entry) && !doubted.has(entry);
    const small =
      smallWork(entry, own, copies, uses) ??
      (isFollowed ? tutorialToRead(entry, own, sizes.get(entry) ?? 0) : undefined);
    // It is no fault, so it is a finding only when the teacher has spoken of it.
    if (small && docket.verdictOn(small)) holdIfConfirmed(entry, small);
    else if (small && !doubted.has(entry)) holds.small.push(small);
  }
  return holds;
}
