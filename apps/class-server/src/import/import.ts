import { type Participant, readWorksheet } from '@manyhands/course/folder';
import { InputError, messageOf, type Wording } from '@manyhands/languages';
import semver from 'semver';
import { reasonOf } from '../errors.ts';
import { phrase } from '../phrase.ts';
import { doubtDownloads, type FromSite } from './downloads.ts';
import { asLeft, type Evidence, examine, type HandIn, isHandIn, type Left } from './examine.ts';
import { type Given, gather, worksheetsIn } from './gather.ts';
import { type Received, receive, type Store } from './receive.ts';
import type { Timed } from './times.ts';

export interface ImportOptions {
  /** When the files were handed in: as the teacher types a time in course.yaml, or in milliseconds since 1970. */
  time?: string | number;
  /** Only then does a zip's own time count. Left out, it is taken on trust in a zip with new work of several teams. */
  fromSite?: FromSite;
  /** Takes the files of senders whose names are not on the roster. */
  anySender?: boolean;
  /** Tells what would happen, and stores nothing. */
  dryRun?: boolean;
  /** Of each `message`. English by default. */
  language?: string;
}

/** What became of one file. */
export interface Imported {
  /** Its path, through any zips that hold it. */
  file: string;
  outcome: Received['outcome'] | 'refused' | 'skipped';
  /** As the course site names them. */
  sender?: string;
  name?: string;
  version?: string;
  /** ISO 8601, as in received.csv. */
  time?: string;
  /** Whose word the time is, if this import gave it. */
  timeBy?: Timed['by'];
  /** Its zip has another time, which does not count without `fromSite`. */
  isDoubted?: boolean;
  /** It is on time only by its zip's word, so scoring has a `zip-time` finding. */
  isOnTrust?: boolean;
  window?: 'open' | 'early' | 'late';
  /** Of a refusal. */
  code?: string;
  message: string;
}

type Told = Omit<Imported, 'message'> & { message: Wording };

/** A teacher's watch may be this far ahead of the computer. */
const LEEWAY_MS = 60_000;

const about = ({ found, facts }: HandIn | Left) => ({
  file: found.place,
  sender: found.sender?.name,
  name: facts?.name,
  version: facts?.version,
});

const tellLeft = (left: Left): Told => ({
  ...about(left),
  outcome: left.code ? 'refused' : 'skipped',
  code: left.code,
  message: left.why,
});

function tellReceived(room: Store, handIn: HandIn, received: Received): Told {
  const { outcome, time, higher = '', isOnTrust } = received;
  const { windowOf, writeTime } = room.setup();
  const { facts, level, owner, by, found } = handIn;
  const { name, version } = facts;
  if (outcome === 'withdrawn')
    return { ...about(handIn), outcome, message: phrase('import.withdrawn', { name, version }) };
  if (time === undefined)
    return { ...about(handIn), outcome, message: phrase('import.by-hand', { name, version }) };
  const said = { name, version, higher, time: writeTime(Math.round(time / 1000) * 1000) };
  if (outcome === 'outdated') return { ...about(handIn), outcome, message: phrase('import.outdated', said) };
  const { opens, closes } = windowOf(level, owner.team);
  const window = time < opens ? 'early' : time > closes ? 'late' : 'open';
  const isDoubted = handIn.isDoubted && (outcome !== 'unchanged' || window === 'late') ? true : undefined;
  // A receipt that is on time is never made late by a second import, so the teacher must hear of the other time.
  const isContradicted =
    window === 'open' && handIn.time > closes && (by === 'worksheet' || (by === 'teacher' && isOnTrust));
  const message = [
    phrase(`import.${outcome}`, { ...said, by: phrase(`import.by.${by}`) }),
    window === 'early' ? phrase('import.early', { id: level.id, opens: writeTime(opens) }) : '',
    window === 'late' ? phrase('import.late', { id: level.id, closes: writeTime(closes, true) }) : '',
    isDoubted ? phrase('import.doubted') : '',
    isOnTrust ? phrase('import.on-trust') : '',
    isContradicted
      ? phrase('import.contradicted', { time: writeTime(handIn.time), by: phrase(`import.by.${by}`) })
      : '',
    found.sender?.isLate ? phrase('import.marked-late') : '',
    handIn.isUnsure ? phrase('import.unsure', { sender: found.sender?.name ?? '' }) : '',
  ];
  const timeBy = outcome === 'unchanged' || outcome === 'confirmed' ? undefined : by;
  return {
    ...about(handIn),
    outcome,
    time: new Date(time).toISOString(),
    timeBy,
    isDoubted,
    isOnTrust: isOnTrust || undefined,
    window,
    message,
  };
}

function readEvidence(room: Store, files: Given[], options: ImportOptions): Evidence {
  const setup = room.setup();
  const { time, anySender } = options;
  const participants = new Map<string, Participant>();
  for (const { name, read } of worksheetsIn(files)) {
    try {
      for (const entry of readWorksheet(name, read(), setup.course)) participants.set(...entry);
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw new InputError(phrase('import.unreadable', { reason: reasonOf(error) }), { file: name });
    }
  }
  // As on the server, now is never before the last receipt.
  const now = [...room.shelf.published(), ...room.shelf.withdrawn()].reduce(
    (latest, one) =>
      Math.max(latest, Math.min(one.time, room.receipts.timeOf(one.name, one.version) ?? one.time) + 1),
    Date.now(),
  );
  const given = typeof time === 'string' ? setup.readTime(time) : time;
  if (given !== undefined && !(given <= now + LEEWAY_MS))
    throw new InputError(phrase('import.future', { now: setup.writeTime(now - (now % 1000)) }));
  return { setup, participants, now, given, anySender };
}

/** Higher versions first, and of one version the earliest. */
const inReceivingOrder = (a: HandIn, b: HandIn) =>
  semver.rcompare(a.facts.version, b.facts.version) || a.time - b.time;

/**
 * Takes hand-in files and course sites' downloads into a class that is open, and tells what became of each file.
 * It throws, with nothing stored, if the time or a worksheet cannot be read. The caller writes the receipts' rows.
 */
export async function takeIn(room: Store, files: Given[], options: ImportOptions): Promise<Imported[]> {
  const evidence = readEvidence(room, files, options);
  const found = gather(files);
  if (found.length === 0) throw new InputError(phrase('import.nothing'));
  const examined = await examine(found, evidence);
  const batch = examined.filter(isHandIn);
  await doubtDownloads(room, batch, evidence.now, options.fromSite);
  batch.sort(inReceivingOrder);
  const told = new Map<HandIn, Told>();
  for (const handIn of batch) {
    const turn = { batch, now: evidence.now, dryRun: options.dryRun };
    const result = await room.shelf
      .inTurn(() => receive(room, handIn, turn))
      .then(
        (received) => tellReceived(room, handIn, received),
        (error) => tellLeft(asLeft(handIn.found, handIn.facts, error)),
      );
    told.set(handIn, result);
  }
  return examined
    .map((one) => (isHandIn(one) ? (told.get(one) as Told) : tellLeft(one)))
    .map((one) => ({ ...one, message: messageOf(one.message, options.language) }));
}
