import { messageOf } from '@manyhands/languages';
import { scopeOf } from '@manyhands/package-format';
import { compare, groupBy } from '../lists.ts';
import type { ClassFacts, Level, Notes, Receipt } from '../model.ts';
import { phrase, type Reason } from '../phrase.ts';
import { windowFor } from '../rules/windows.ts';
import { importedAt } from './receipts.ts';
import type { Upload } from './uploads.ts';

export type Setup = Omit<ClassFacts, 'submissions'>;

/** One version of a package. Whether or not it is scored, it shows who had what, and when. */
export interface Version {
  upload: Upload;
  name: string;
  number: string;
  /** Its scope, if that is not on the roster. */
  team: string;
  level: Level;
  kind: string;
  /** Why its team can earn nothing through it. */
  unscored?: 'off-the-roster' | 'no-level' | 'withdrawn';
  /** Oldest first. A version that was collected by hand may have come more than once. */
  receipts: number[];
  /** Its last receipt inside its window, or else its last. */
  received?: number;
  timing: 'in-time' | 'early' | 'late' | 'unknown';
  /** The earliest that its team can have handed these files in, and the time by which it surely had. */
  from: number;
  by: number;
  /** Whether it came as a file. Its receipt then decides its window, but the class has had it only since its import. */
  isImported: boolean;
}

/** With a rank above all others, a package of no level is never sure to be anyone's original. */
export const NO_LEVEL: Level = { id: '?', rank: Number.MAX_SAFE_INTEGER, kinds: [], coding: false };

export const isClearlyBefore = (a: Version, b: Version): boolean => a.by < b.from;

let numerically: Intl.Collator | undefined;

/** Lowest first. A release comes after its own pre-releases. */
export function byNumber(a: Version, b: Version): number {
  const key = ({ number }: Version) => (number.includes('-') ? number : `${number}z`);
  if (a.number === b.number) return 0;
  numerically ??= new Intl.Collator('en', { numeric: true });
  return numerically.compare(key(a), key(b));
}

function whyBroken({ name, unscored }: Version, levels: Level[]): Reason | undefined {
  const scope = scopeOf(name);
  if (!scope) return phrase('manifest.no-scope');
  if (unscored === 'off-the-roster') return phrase('manifest.off-the-roster', { scope });
  const kinds = levels.flatMap((level) => level.kinds).join(', ');
  if (unscored === 'no-level') return phrase('manifest.no-kind', { kinds });
}

export const isWithdrawn = ({ place }: { place: string }): boolean => place.startsWith('withdrawn/');

/** Where something in `submissions/` lies once it is taken down, and where something in `withdrawn/` is put back. */
export const movedPlace = (place: string): string =>
  place.replace(/^\w+/, (top) => (top === 'withdrawn' ? 'submissions' : 'withdrawn'));

/** The withdrawn packages that the teacher wants held instead, so that the work which they use keeps its points. */
function takenDownOf(uploads: Upload[], rulings: Setup['rulings']): Set<string> {
  const names = new Set<string>();
  for (const ruling of rulings) {
    if ('rule' in ruling && ruling.rule === 'taken-down')
      names[ruling.action === 'confirm' ? 'add' : 'delete'](ruling.package);
  }
  for (const upload of uploads) if (!isWithdrawn(upload)) names.delete(upload.manifest.name);
  return names;
}

/** Gives each upload its team, its level and its times. */
export function readVersions(
  uploads: Upload[],
  receipts: Receipt[],
  { course, students, rulings }: Setup,
  notes: Notes,
): Version[] {
  const teams = new Map(
    students.flatMap(({ id, team }) => [id, team].map((scope) => [scope, team] as const)),
  );
  const receiptsOf = groupBy(receipts, (receipt) => receipt.package);
  const present = new Set(uploads.map(({ manifest }) => `${manifest.name} ${manifest.version}`));
  const takenDown = takenDownOf(uploads, rulings);

  const versions = uploads
    .filter(({ manifest }) => scopeOf(manifest.name) !== 'manyhands')
    .map((upload): Version => {
      const { place, manifest } = upload;
      const [name, scope, kind] = [manifest.name || place, scopeOf(manifest.name), manifest.kind ?? ''];
      const team = teams.get(scope);
      const level = (scope && course.levels.find(({ kinds }) => kinds.includes(kind))) || NO_LEVEL;
      const all: Receipt[] = receiptsOf.get(name) ?? [];
      const times = all.filter(({ version }) => version === manifest.version).map(({ time }) => time);
      const { opens, closes } = windowFor(level, team ?? '', rulings);
      const received = times.findLast((time) => opens <= time && time <= closes) ?? times.at(-1);
      // A version that is no longer in the folder may have held anything.
      const lost = all.find(({ version }) => !present.has(`${name} ${version}`))?.time ?? Infinity;
      const imported = importedAt(upload);
      const fault = !team ? 'off-the-roster' : level === NO_LEVEL ? 'no-level' : undefined;
      return {
        upload,
        name,
        number: manifest.version,
        team: team ?? (scope || place),
        level,
        kind,
        unscored: isWithdrawn(upload) && !takenDown.has(name) ? 'withdrawn' : fault,
        receipts: times,
        received,
        timing:
          received === undefined
            ? 'unknown'
            : received < opens
              ? 'early'
              : received > closes
                ? 'late'
                : 'in-time',
        from: Math.min(times[0] ?? -Infinity, lost),
        by: Math.max(times.at(-1) ?? Infinity, imported ?? -Infinity),
        isImported: imported !== undefined,
      };
    });

  for (const [name, ofName] of groupBy(versions, (version) => version.name)) {
    const broken = ofName.filter(
      (version) => version.unscored !== 'withdrawn' && whyBroken(version, course.levels),
    );
    for (const alike of groupBy(broken, (version) => messageOf(whyBroken(version, course.levels))).values()) {
      const reason = whyBroken(alike[0] as Version, course.levels) ?? '';
      const { place } = (alike.sort(byNumber).at(-1) as Version).upload;
      const text = { key: 'broken-submission', params: { place, reason } };
      notes.findings.push({ rule: 'broken-submission', package: name, text });
    }
  }
  return versions;
}

/**
 * Authors come before those who can have copied them: by receipt, and where there is none, before the higher ranks.
 * So whatever is handed in last is read last, and changes nothing that was found before it.
 */
export function inAuthorOrder(versions: Version[]): Version[] {
  const firstAt = [...groupBy(versions, ({ level }) => level.rank)].map(([rank, ofRank]) => ({
    rank,
    time: ofRank.reduce((first, { by }) => Math.min(first, by), Infinity),
  }));
  const timeOf = ({ by, level }: Version) =>
    Number.isFinite(by)
      ? by
      : Math.min(
          Number.MAX_VALUE,
          ...firstAt.filter(({ rank }) => rank > level.rank).map(({ time }) => time),
        );
  const times = new Map(versions.map((version) => [version, timeOf(version)]));
  return versions.toSorted(
    (a, b) =>
      (times.get(a) ?? 0) - (times.get(b) ?? 0) ||
      a.level.rank - b.level.rank ||
      compare(a.name, b.name) ||
      byNumber(a, b),
  );
}
