import { createHash, randomUUID } from 'node:crypto';
import { open, readFile, rm } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import type { Level, Student } from '@manyhands/course/folder';
import { WriteError } from '@manyhands/files';
import type { Wording } from '@manyhands/languages';
import type { Classroom } from '../classroom.ts';
import { Refusal } from '../errors.ts';
import { sayTo } from '../http.ts';
import { inMegabytes, LIMITS, MEGABYTE } from '../limits.ts';
import { phrase } from '../phrase.ts';
import { dataFolder } from '../storage.ts';
import { keepArrivals } from './arrivals.ts';
import { type Reading, readClock } from './clock.ts';
import { type Facts, readFacts } from './release.ts';
import { checkRules } from './rules.ts';

export interface Accepted {
  name: string;
  version: string;
  level: string;
  /** ISO 8601, as in received.csv. */
  time: string;
  window: 'open' | 'early' | 'late';
  message: string;
}

type Receipt = Omit<Accepted, 'message'> & { message: Wording };

/** How a request wraps its tarball, and the name that it claims, if any. */
export interface Envelope {
  open(body: Buffer): Buffer;
  name: string;
}

interface Upload {
  file: string;
  digest: string;
  /** At the last byte: waiting for one's turn makes nobody late. */
  arrived: Reading;
  fault?: WriteError;
}

const tooBig = () => new Refusal('too-big', phrase('publish.too-big', { size: inMegabytes(LIMITS.tarball) }));

/** Hono's `bodyLimit` would hold a body of unknown length in memory. */
async function* limitedBody(request: IncomingMessage, limit: number) {
  if (Number(request.headers['content-length']) > limit) throw tooBig();
  let bytes = 0;
  // Stopping early leaves the connection whole, so that the sender can still read why.
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    bytes += chunk.length;
    if (bytes > limit) throw tooBig();
    yield chunk as Buffer;
  }
}

/**
 * Bodies wait on the disk, so that a whole class at its deadline takes the memory of one. A body that the disk will
 * not take is still read to its end, so that it is known when it comes again.
 */
async function spool(body: AsyncIterable<Buffer>, file: string): Promise<Upload> {
  let fault: WriteError | undefined;
  const failed = (cause: NodeJS.ErrnoException) => {
    fault ??= new WriteError(file, cause.code ?? 'UNKNOWN', { cause });
    return undefined;
  };
  const hash = createHash('sha256');
  const handle = await open(file, 'a').catch(failed);
  let arrived: Reading;
  try {
    for await (const chunk of body) {
      hash.update(chunk);
      if (!fault) await handle?.appendFile(chunk).catch(failed);
    }
    arrived = readClock();
  } finally {
    await handle?.close().catch(failed);
  }
  return { file, digest: hash.digest('hex'), arrived, fault };
}

/** For a tarball that is only looked at. Its caller removes the file. */
export function spoolTarball(room: Classroom, request: IncomingMessage) {
  const file = join(dataFolder(room.folder, 'incoming'), randomUUID());
  const stored = spool(limitedBody(request, LIMITS.tarball), file).then(({ fault }) => {
    if (fault) throw fault;
  });
  return { file, stored };
}

function receiptFor(
  room: Classroom,
  team: string,
  { name, version }: Facts,
  level: Level,
  time: number,
): Receipt {
  const { windowOf, writeTime } = room.setup();
  const { opens, closes } = windowOf(level, team);
  const window = time < opens ? 'early' : time > closes ? 'late' : 'open';
  const remark = {
    open: () => '',
    early: () => phrase('publish.early', { id: level.id, opens: writeTime(opens) }),
    late: () => phrase('publish.late', { id: level.id, closes: writeTime(closes, true) }),
  }[window]();
  const message = phrase('publish.received', {
    name,
    version,
    time: writeTime(time - (time % 1000)),
    remark,
  });
  return { name, version, level: level.id, time: new Date(time).toISOString(), window, message };
}

/** The one way in for a package, from npm and from a page alike. */
export function createIntake(room: Classroom) {
  const arrivals = keepArrivals(room.folder);
  const uploading = new Map<string, number>();

  async function timeOf({ id, team }: Student, { digest, arrived }: Upload): Promise<number> {
    const time = await room.clock.timeFor(arrived, phrase('log.package-of', { id }));
    return Math.min(time, arrivals.first(team, digest) ?? time);
  }

  function notStored(student: Student, { digest }: Upload, time: number, fault: WriteError): Refusal {
    arrivals.keep(student.team, digest, time);
    const when = room.setup().writeTime(time - (time % 1000));
    room.log(phrase('log.not-stored', { id: student.id, when, reason: fault }));
    const why = /ENOSPC|EDQUOT/.test(fault.code)
      ? phrase('publish.disk-full')
      : phrase('publish.disk-refused');
    return new Refusal('not-stored', phrase('publish.not-stored', { why, when }));
  }

  async function accept(student: Student, upload: Upload, envelope?: Envelope): Promise<Receipt> {
    if (upload.fault) throw notStored(student, upload, await timeOf(student, upload), upload.fault);
    const body = await readFile(upload.file);
    // The tarball needs the room.
    await rm(upload.file).catch(() => {});
    const tarball = envelope ? envelope.open(body) : body;
    if (tarball.length > LIMITS.tarball) throw tooBig();
    const facts = await readFacts(tarball);
    const { name, version } = facts;
    const torn = await room.shelf.timeOfTorn(tarball, facts);
    const { level, earlier } = checkRules(room, student, facts, torn !== undefined);
    if (envelope && envelope.name !== name)
      throw new Refusal('bad-package', phrase('publish.other-name', { sent: envelope.name, written: name }));

    const time = earlier?.time ?? torn ?? (await timeOf(student, upload));
    const receipt = receiptFor(room, student.team, facts, level, time);
    if (earlier) return receipt;
    await room.shelf.store(tarball, facts, time).catch((error) => {
      throw error instanceof WriteError ? notStored(student, upload, time, error) : error;
    });
    room.log(
      phrase('log.published', {
        id: student.id,
        name,
        version,
        window: receipt.window === 'open' ? '' : phrase(`log.${receipt.window}`),
      }),
    );
    return receipt;
  }

  return async (request: IncomingMessage, student: Student, envelope?: Envelope): Promise<Accepted> => {
    const count = uploading.get(student.id) ?? 0;
    if (count >= LIMITS.uploads) throw new Refusal('too-many-tries', phrase('publish.too-many'));
    const file = join(dataFolder(room.folder, 'incoming'), randomUUID());
    uploading.set(student.id, count + 1);
    try {
      const limit = envelope ? (LIMITS.tarball * 4) / 3 + 2 * MEGABYTE : LIMITS.tarball;
      const upload = await spool(limitedBody(request, limit), file);
      const accepted = await room.shelf.inTurn(() => accept(student, upload, envelope));
      await room.receipts.sync();
      room.background.wake();
      return { ...accepted, message: sayTo(request, accepted.message) };
    } finally {
      uploading.set(student.id, (uploading.get(student.id) ?? 1) - 1);
      // A virus scanner may hold it, which must not turn a receipt into a refusal. The next start clears it.
      await rm(file, { force: true }).catch(() => {});
    }
  };
}
