import { Hono } from 'hono';
import { Refusal } from '../errors.ts';
import { atMost, type Env, type Exchange, packageOf, parseJson, type Routes } from '../http.ts';
import { inMegabytes, LIMITS } from '../limits.ts';
import { phrase } from '../phrase.ts';
import { isRecord } from '../shelf/release.ts';
import type { WorkOf } from '../work/keep.ts';
import { isChange } from '../work/store.ts';

const limited = (bytes: number) => atMost(bytes, phrase('work.too-big', { size: inMegabytes(bytes) }));
const malformed = () => new Refusal('bad-request', phrase('work.malformed'));

async function readWishes(c: Exchange) {
  const asked = parseJson(await c.req.text());
  if (!isRecord(asked) || !Array.isArray(asked.under) || !isRecord(asked.has)) throw malformed();
  return { under: asked.under.map(String), has: asked.has };
}

async function readChange(c: Exchange) {
  const change = parseJson(await c.req.text());
  if (!isRecord(change) || !isChange(change)) throw malformed();
  return change;
}

/** Each address names its student, so that a tab that was left open cannot reach the next student's work. */
export function workRoutes({ students }: Routes, workOf: WorkOf): void {
  students
    .use('/api/work/:id/*', (c, next) => {
      if (c.req.param('id') !== c.var.student.id)
        throw new Refusal('not-your-scope', phrase('work.not-yours'));
      return next();
    })
    .post('/api/work/:id/news', limited(LIMITS.workText), async (c) =>
      c.json(workOf(c.var.student).news(await readWishes(c))),
    )
    .post('/api/work/:id/texts', limited(LIMITS.workText), async (c) =>
      c.json(await workOf(c.var.student).save(await readChange(c))),
    )
    .post('/api/work/:id/files/:name', limited(LIMITS.workFile), async (c) => {
      await workOf(c.var.student).saveFile(c.req.param('name'), new Uint8Array(await c.req.arrayBuffer()));
      return c.json({ saved: true });
    })
    .get('/api/work/:id/files/:name', async (c) => {
      const bytes = await workOf(c.var.student).file(c.req.param('name'));
      return c.body(bytes, 200, { 'content-type': 'application/octet-stream' });
    });
}

/** The same for a classmate's game, which reaches only its own few saves and is not told who plays. */
export function gameWorkRoutes(workOf: WorkOf) {
  const startOf = (c: Exchange) => `play ${packageOf(c)} `;
  return new Hono<Env>()
    .get('/me', (c) => c.json({ id: 'player' }))
    .post('/work/player/news', limited(LIMITS.gameText), async (c) =>
      c.json(workOf(c.var.student).news(await readWishes(c), startOf(c))),
    )
    .post('/work/player/texts', limited(LIMITS.gameText), async (c) => {
      const change = { ...(await readChange(c)), files: [] };
      return c.json(await workOf(c.var.student).save(change, startOf(c), LIMITS.gameTexts));
    });
}
