import { scopeOf } from '@manyhands/package-format';
import { compare, groupBy } from '../lists.ts';
import type { Entry, Notes, Receipt } from '../model.ts';
import { windowFor } from '../rules/windows.ts';
import { textOf } from './files.ts';
import { raise } from './notes.ts';
import type { Upload } from './uploads.ts';
import { byNumber, NO_LEVEL, type Setup, type Version } from './versions.ts';

/** All that a package has at one level. A package that changed its kind is two submissions. */
export interface Submission extends Entry {
  counted: Version;
  /** The highest first, with the one that counts among them. */
  versions: Version[];
}

/** A folder shows its source and its history, so it is preferred to an archive of the same version. */
const isPacked = ({ place }: Upload) => /\.(tgz|tar\.gz)(\/|$)/i.test(place);

/** Whether one is the other, or a packed part of it. */
function sameContents(a: Upload, b: Upload): boolean {
  const hashes = new Map(a.files.map((file) => [file.path, file.hash]));
  const shared = b.files.filter((file) => file.path !== 'package.json' && hashes.has(file.path));
  const comparable = shared.length > 0 || isPacked(a) !== isPacked(b);
  return comparable && shared.every((file) => hashes.get(file.path) === file.hash);
}

function highestFirst(a: Version, b: Version): number {
  const isAway = ({ name, upload }: Version) =>
    !(upload.place.split('/')[1] ?? '').toLowerCase().includes(scopeOf(name));
  const depth = ({ upload }: Version) => upload.place.split('/').length;
  return (
    byNumber(b, a) ||
    +(a.unscored === 'withdrawn') - +(b.unscored === 'withdrawn') ||
    +isAway(a) - +isAway(b) ||
    +isPacked(a.upload) - +isPacked(b.upload) ||
    depth(a) - depth(b)
  );
}

/**
 * Leaves out an upload that bears a package's name and is not its author's: one that differs from another of its
 * number, or one that lies in another team's workspace and is no version that was found outside it.
 */
function withoutImpostors(all: Version[], notes: Notes): Version[] {
  const workspaces = groupBy(all, ({ upload }) => upload.workspace?.place);
  const isGuest = ({ upload, team }: Version) =>
    upload.workspace !== undefined &&
    (workspaces.get(upload.workspace.place) ?? []).some((other) => other.team !== team);
  return [...groupBy(all, ({ name }) => name).values()].flatMap((versions) => {
    const atHome = versions.filter((version) => !isGuest(version)).sort(highestFirst);
    const trusted = atHome.length > 0 ? atHome : versions.sort(highestFirst);
    const numbered = groupBy(trusted, ({ number }) => number);
    return versions.filter((version) => {
      const { name, number, upload } = version;
      const real = numbered.get(number)?.[0] ?? (trusted[0] as Version);
      if (real === version || (real.number === number && sameContents(real.upload, upload))) return true;
      raise(notes, 'duplicate-package', name, { place: real.upload.place, other: upload.place });
      return false;
    });
  });
}

function noteOddFiles({ name, upload }: Version, notes: Notes): void {
  for (const file of upload.files) {
    const text = /(?<!\.tgz)\/package\.json$/.test(file.path) ? (textOf(file) ?? '') : '';
    if (text.includes('"manyhands"') && text.replace(/\s/g, '').includes(`"name":"@${scopeOf(name)}/`))
      raise(notes, 'nested-package', name, { path: file.path });
  }
  for (const path of upload.refusedLinks) raise(notes, 'refused-link', name, { path });
  for (const params of upload.refusedArchives) raise(notes, 'refused-link', name, params, 'refused-archive');
}

/** `receipts` are this submission's, oldest first. The last inside the window counts. */
function asSubmission(
  versions: [Version, ...Version[]],
  receipts: Receipt[],
  setup: Setup,
  notes: Notes,
): Submission {
  versions.sort(highestFirst);
  const live = versions.filter(({ unscored }) => !unscored);
  const { name, team, level } = versions[0];
  const { opens, closes } = windowFor(level, team, setup.rulings);
  const inWindow = receipts.filter(({ time }) => opens <= time && time <= closes);
  const last = inWindow.at(-1) ?? receipts.at(-1);
  const found = ({ version }: Receipt) => live.find(({ number }) => number === version);
  const counted = [...receipts, ...inWindow].map(found).findLast(Boolean) ?? live[0] ?? versions[0];
  const { number: version, kind, upload, unscored } = counted;
  const again = counted.receipts.at(-1) ?? Infinity;

  if (!unscored) {
    noteOddFiles(counted, notes);
    if (last && last.version !== version)
      raise(notes, 'unsure-version', name, { counted: last.version, version }, 'other-version');
    else if (counted.timing === 'in-time' && again > closes)
      raise(notes, 'unsure-version', name, { version, time: again }, 'late-again');
  }
  return {
    name,
    version,
    place: upload.place,
    team,
    level,
    kind,
    topic: upload.manifest.topic,
    scored: !unscored,
    received: last?.time,
    entered: (inWindow[0] ?? receipts[0])?.time,
    committers: [],
    counted,
    versions,
  };
}

/** Makes submissions of the versions, those that are not scored included. */
export function chooseSubmissions(
  all: Version[],
  receipts: Receipt[],
  setup: Setup,
  notes: Notes,
): Submission[] {
  const receiptsOf = groupBy(receipts, (receipt) => receipt.package);
  const named = groupBy(withoutImpostors(all, notes), ({ name }) => name);
  const submissions = [...named].flatMap(([name, versions]) => {
    const numbered = groupBy(versions, ({ number }) => number);
    const levels = [...groupBy(versions, ({ level }) => level)];
    // A version that is not in the folder is taken to be of the level that the package is at now.
    const current = versions.toSorted(highestFirst).find(({ level }) => level !== NO_LEVEL)?.level;
    return levels.map(([level, ofLevel]) => {
      const isOurs = ({ version }: Receipt) =>
        numbered.get(version)?.some((one) => one.level === level && one.unscored !== 'withdrawn') ??
        level === current;
      return asSubmission(ofLevel, receiptsOf.get(name)?.filter(isOurs) ?? [], setup, notes);
    });
  });

  for (const name of receiptsOf.keys()) {
    if (!named.has(name) && scopeOf(name) !== 'manyhands') raise(notes, 'missing-package', name);
  }
  return submissions.sort((a, b) => compare(a.name, b.name) || a.level.rank - b.level.rank);
}
