// Gives one hand-in its place among the versions that the class has.
import { trustIn } from '@manyhands/course/folder';
import semver from 'semver';
import { Refusal, reasonOf } from '../errors.ts';
import { phrase } from '../phrase.ts';
import type { Release } from '../shelf/release.ts';
import { checkRules } from '../shelf/rules.ts';
import { contentsOf, type HandIn } from './examine.ts';
import { receiptOf } from './trust.ts';

export type Store = Parameters<typeof checkRules>[0];

export interface Received {
  outcome: 'imported' | 'redated' | 'confirmed' | 'unchanged' | 'withdrawn' | 'outdated';
  /** Of the receipt that counts. For `outdated`, that of the `higher` version. */
  time?: number;
  higher?: string;
  /** It is on time only by its zip's word, and the teacher has yet to be asked. */
  isOnTrust?: boolean;
}

const bytesOf = ({ found }: HandIn) => found.read() as Buffer;

async function isSame(handIn: HandIn, other: Pick<Release, 'integrity' | 'read'>): Promise<boolean> {
  if (handIn.facts.integrity === other.integrity) return true;
  return (await contentsOf(bytesOf(handIn))) === (await contentsOf(await other.read()));
}

/** Nothing says which of two files with one version is meant, so the teacher must choose. */
async function refuseRivals(handIn: HandIn, batch: HandIn[]): Promise<void> {
  const { name, version } = handIn.facts;
  for (const other of batch) {
    if (other.facts.name !== name || other.facts.version.toLowerCase() !== version.toLowerCase()) continue;
    if (await isSame(handIn, { ...other.facts, read: async () => bytesOf(other) })) continue;
    throw new Refusal(
      'version-taken',
      phrase('import.two-contents', { name, version, other: other.found.place }),
    );
  }
}

/** Call it in the shelf's turn, for higher versions first. `now` is the time of the import. */
export async function receive(
  room: Store,
  handIn: HandIn,
  { batch, now, dryRun }: { batch: HandIn[]; now: number; dryRun?: boolean },
): Promise<Received> {
  const { shelf, receipts } = room;
  const { facts, owner, level, zip } = handIn;
  const { name, version } = facts;
  const { opens, closes } = room.setup().windowOf(level, owner.team);
  const timeOf = (release: Release) => receipts.timeOf(name, release.version) ?? release.time;
  const higher = shelf
    .versionsOf(name)
    .filter((other) => other.kind === facts.kind && semver.gt(other.version, version));
  // The last one received counts, so of versions that share a time, the highest must be the last.
  let { time } = handIn;
  while (higher.some((other) => timeOf(other) === time)) time--;
  const displaced = higher.find(
    (other) => opens <= (timeOf(other) ?? time) && (timeOf(other) ?? time) < time,
  );

  const earlier = shelf
    .everyVersionOf(name)
    .find((one) => one.version.toLowerCase() === version.toLowerCase());
  if (earlier) {
    if (!(await isSame(handIn, earlier)))
      throw new Refusal('version-taken', phrase('import.other-contents', { name, version }));
    if (!shelf.versionsOf(name).includes(earlier)) return { outcome: 'withdrawn' };
    const stored = shelf.published().find((one) => one === earlier);
    // A row that the teacher has edited is theirs.
    const isOurs = stored && timeOf(stored) === stored.time;
    const isLate = isOurs && stored.time > closes;
    const isInWindow = opens <= time && time <= closes;
    async function move(release: NonNullable<typeof stored>, to: number) {
      if (dryRun) return;
      if (to !== release.time) {
        await receipts.correct([{ package: name, version, from: release.time, time: to }]).catch((error) => {
          throw new Refusal('not-stored', phrase('import.locked-receipts', { reason: reasonOf(error) }));
        });
      }
      await shelf.redate(release, to, release.time, zip);
      await shelf.rescan();
    }
    // A late time for a whole download may be meant for the work that is new in it. Only a worksheet speaks of each student.
    const isSurer = handIn.by === 'worksheet' || (handIn.by === 'teacher' && isInWindow);
    // The site's real download may show that the work was late, and that must not end the question.
    const isVouchedFor = !zip && handIn.by !== 'now' && (isSurer || isInWindow || time === stored?.time);
    if (stored && trustIn(stored.file) && isVouchedFor && !(isLate && isInWindow)) {
      const isMoved = isOurs && isSurer && !displaced;
      const settled = isMoved ? time : timeOf(stored);
      await move(stored, isMoved ? time : stored.time);
      return { outcome: 'confirmed', time: settled };
    }
    if (!isLate || !isInWindow || displaced) return { outcome: 'unchanged', ...receiptOf(room, earlier) };
    await move(stored, time);
    return { outcome: 'redated', time, isOnTrust: !!zip };
  }
  if (receipts.has(name, version))
    throw new Refusal('version-taken', phrase('import.deleted', { name, version }));
  if (displaced) return { outcome: 'outdated', time: timeOf(displaced), higher: displaced.version };
  await refuseRivals(handIn, batch);
  checkRules(room, owner, facts, false);
  if (!dryRun) await shelf.store(bytesOf(handIn), facts, time, now, zip);
  return { outcome: 'imported', time, isOnTrust: !!zip && time <= closes && closes < now };
}
