import { unzipSync, zipSync } from 'fflate';
import type { Classroom } from '../classroom.ts';
import { Refusal } from '../errors.ts';
import { atMost, type Exchange, parseJson, type Routes, smallForm } from '../http.ts';
import { inMegabytes, LIMITS } from '../limits.ts';
import { phrase } from '../phrase.ts';
import { incomplete } from '../shared/objects.ts';
import { openShared } from '../shared/store.ts';
import { isRecord } from '../shelf/release.ts';

const onePush = atMost(LIMITS.push, phrase('shared.big-push', { size: inMegabytes(LIMITS.push) }));

/** Objects are packed already, so the zip only holds them together. */
function objectsIn(zip: Uint8Array): Map<string, Uint8Array> {
  let room = zip.length;
  try {
    const files = unzipSync(zip, {
      filter({ compression, size }) {
        room -= size + 46;
        if (compression !== 0 || room < 0) throw incomplete();
        return true;
      },
    });
    return new Map(Object.entries(files));
  } catch {
    throw incomplete();
  }
}

/** Each address names its team, so that a tab that was left open cannot push to the next student's. */
export function sharedRoutes({ students }: Routes, room: Classroom): void {
  const opened = new Map<string, ReturnType<typeof openShared>>();
  room.onStartOver(() => opened.clear());
  function sharedOf(c: Exchange) {
    const { team } = c.var.student;
    if (c.req.param('team') !== team) throw new Refusal('not-your-scope', phrase('shared.not-yours'));
    const shared = opened.get(team) ?? openShared(room.folder, team);
    opened.set(team, shared);
    return shared;
  }

  students
    .get('/api/shared/:team', async (c) => c.json(await sharedOf(c).list()))
    .post('/api/shared/:team/:name/pull', smallForm, async (c) => {
      const [shared, asked] = [sharedOf(c), parseJson(await c.req.text())];
      if (!isRecord(asked) || !Array.isArray(asked.wanted) || !Array.isArray(asked.had)) throw incomplete();
      const files = await shared.pull(c.req.param('name'), asked.wanted.map(String), asked.had.map(String));
      const zip = zipSync(Object.fromEntries(files), { level: 0 }) as Uint8Array<ArrayBuffer>;
      return c.body(zip, 200, { 'content-type': 'application/zip' });
    })
    .post('/api/shared/:team/:name/push', onePush, async (c) => {
      const [shared, { branch = '', tip = '' }] = [sharedOf(c), c.req.query()];
      await shared.push(
        c.req.param('name'),
        branch,
        tip,
        objectsIn(new Uint8Array(await c.req.arrayBuffer())),
      );
      return c.json({ saved: true });
    });
}
