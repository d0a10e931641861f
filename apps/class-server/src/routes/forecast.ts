import { readFile, rm } from 'node:fs/promises';
import { findLanguage } from '@manyhands/languages';
import { isKit } from '@manyhands/package-format';
import type { Classroom } from '../classroom.ts';
import { Refusal } from '../errors.ts';
import type { Exchange, Routes } from '../http.ts';
import { phrase } from '../phrase.ts';
import { releaseFor } from '../shelf/fitting.ts';
import { spoolTarball } from '../shelf/intake.ts';
import { readFacts } from '../shelf/release.ts';
import { checkRules } from '../shelf/rules.ts';
import { createQueue } from '../tasks.ts';
import { outlookOf } from './outlook.ts';

/** Of one student's. A page that has moved on leaves one behind. */
const MOST_WAITING = 2;

/** The scorer sees only what the student's own computer would be told, so the answer says nothing of other teams' work. */
async function forecastOf(room: Classroom, c: Exchange, tarball: Buffer) {
  const { shelf, background } = room;
  const facts = await readFacts(tarball);
  checkRules(room, c.var.student, facts, false);
  const outlook = outlookOf(room, c.var.student);
  const listed = Object.entries({ ...(facts.install.devDependencies as object), ...facts.needs }).map(
    ([key, spec]) => releaseFor(shelf, key, spec),
  );
  const told = outlook.releases.map((one) =>
    shelf.versionsOf(one.name).find(({ version }) => version === one.version),
  );
  const wanted = new Set([...told, ...listed].flatMap((one) => (one && !isKit(one.name) ? one : [])));
  const releases = await Promise.all(
    [...wanted].map(async ({ name, version, time, read }) => ({
      name,
      version,
      time,
      tarball: await read(),
    })),
  );
  const packed = { name: facts.name, version: facts.version, tarball };
  const language = findLanguage(c.req.header('accept-language')) ?? 'en';
  return background.foresee({ packed, outlook, now: outlook.now, releases }, language);
}

/** One at a time, and each body waits on the disk, so that a whole class at its deadline takes the memory of one. */
export function forecastRoutes({ students }: Routes, room: Classroom): void {
  const inTurn = createQueue();
  const waiting = new Map<string, number>();
  students.post('/api/forecast', async (c) => {
    const { id } = c.var.student;
    const count = (by: number) => waiting.set(id, (waiting.get(id) ?? 0) + by);
    if ((waiting.get(id) ?? 0) >= MOST_WAITING)
      throw new Refusal('too-many-tries', phrase('publish.too-many'));
    count(1);
    const { file, stored } = spoolTarball(room, c.env.incoming);
    try {
      await stored;
      // Whoever has published without waiting needs no answer.
      const answer = async () =>
        c.env.incoming.socket.destroyed ? {} : forecastOf(room, c, await readFile(file));
      return c.json(await inTurn(answer));
    } finally {
      count(-1);
      await rm(file, { force: true }).catch(() => {});
    }
  });
}
