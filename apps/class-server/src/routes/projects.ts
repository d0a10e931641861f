import { isPath, PROJECT_LIMITS, pack, type Save, unpack } from '@manyhands/project-store/format';
import { Refusal } from '../errors.ts';
import { atMost, type Exchange, type Routes } from '../http.ts';
import { inMegabytes, MEGABYTE } from '../limits.ts';
import { phrase } from '../phrase.ts';
import { PROJECT_ID } from '../projects/store.ts';
import type { WorkOf } from '../work/keep.ts';

/** A whole project, and the list of its paths. */
const MOST_BYTES = PROJECT_LIMITS.bytes + 4 * MEGABYTE;

async function readSave(c: Exchange) {
  const body = new Uint8Array(await c.req.arrayBuffer());
  try {
    const { head, changes } = unpack<Save>(body);
    const isSave =
      typeof head.id === 'string' && /^\w{1,20}-\d{1,12}$/.test(head.id) && typeof head.over === 'string';
    // A note's path starts with a slash.
    if (isSave && changes.every(([path]) => isPath(path.replace(/^\//, ''))))
      return [head, [...new Map(changes)]] as const;
  } catch {}
  throw new Refusal('bad-request', phrase('work.malformed'));
}

/** They come after `workRoutes`, whose guard keeps each student to their own. */
export function projectRoutes({ students }: Routes, workOf: WorkOf): void {
  const projectsOf = (c: Exchange) => workOf(c.var.student).projects;
  const one = `/api/work/:id/projects/:project{${PROJECT_ID}}` as const;
  const limited = atMost(MOST_BYTES, phrase('work.too-big', { size: inMegabytes(PROJECT_LIMITS.bytes) }));
  students
    .get('/api/work/:id/projects', async (c) => c.json(await projectsOf(c).list()))
    .get(one, async (c) => {
      const { head, changes } = await projectsOf(c).news(c.req.param('project'), c.req.query('since') ?? '');
      return c.body(pack(head, changes), 200, { 'content-type': 'application/octet-stream' });
    })
    .post(one, limited, async (c) => {
      const [save, changes] = await readSave(c);
      return c.json({ revision: await projectsOf(c).save(c.req.param('project'), save, [...changes]) });
    });
}
