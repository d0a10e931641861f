import type { Student } from '@manyhands/course/folder';
import { scopeOf } from '@manyhands/package-format';
import type { Classroom } from '../classroom.ts';
import { Refusal } from '../errors.ts';
import { PACKAGE, packageOf, type Routes, readFields, sayTo, smallForm } from '../http.ts';
import { phrase } from '../phrase.ts';
import type { Release } from '../shelf/release.ts';
import { withdraw } from '../shelf/withdraw.ts';

/** One of the team's own packages, as `/api/mine` gives it. */
export interface OwnPackage {
  name: string;
  kind: string;
  description: string;
  /** Whether every version is withdrawn. */
  withdrawn: boolean;
  /** Oldest first. `tarball` is a path on the server. */
  versions: {
    version: string;
    time?: string;
    size: number;
    integrity: string;
    tarball: string;
    withdrawn: boolean;
  }[];
}

/** The team gets back what it sent. A folder that the teacher collected may hold the teacher's notes. */
const copyOf = async ({ shelf }: Classroom, release: Release) =>
  release.time === undefined ? shelf.offered(release) : release;

async function describe(room: Classroom, name: string): Promise<OwnPackage> {
  const { shelf } = room;
  const releases = shelf.everyVersionOf(name);
  const { kind = '', description = '' } = shelf.latest(name) ?? releases.at(-1) ?? {};
  const versions = releases.map(async (release) => {
    const { version, time } = release;
    const { size, integrity } = await copyOf(room, release);
    return {
      version,
      time: time === undefined ? undefined : new Date(time).toISOString(),
      size,
      integrity,
      tarball: `/api/mine/${name}/${version}.tgz`,
      withdrawn: !shelf.versionsOf(name).includes(release),
    };
  });
  return { name, kind, description, withdrawn: !shelf.latest(name), versions: await Promise.all(versions) };
}

export function mineRoutes({ students }: Routes, room: Classroom): void {
  const isOwn = ({ team }: Student, name: string) => room.teamOf(scopeOf(name)) === team;
  students
    .get('/api/mine', async (c) => {
      const names = new Set([...room.shelf.names(), ...room.shelf.withdrawn().map(({ name }) => name)]);
      const own = [...names].filter((name) => isOwn(c.var.student, name)).sort();
      return c.json(await Promise.all(own.map((name) => describe(room, name))));
    })
    .get(`/api/mine/${PACKAGE}/:file{[^/]+\\.tgz}`, async (c) => {
      const [name, version] = [packageOf(c), c.req.param('file').slice(0, -'.tgz'.length)];
      if (!isOwn(c.var.student, name))
        throw new Refusal('not-your-scope', phrase('request.not-yours', { name }));
      const release = room.shelf.everyVersionOf(name).find((other) => other.version === version);
      if (!release) throw new Refusal('not-found', phrase('request.not-published', { name, version }));
      const bytes = await (await copyOf(room, release)).read();
      return c.body(bytes as Buffer<ArrayBuffer>, 200, { 'content-type': 'application/gzip' });
    })
    .post('/api/withdraw', smallForm, async (c) => {
      const answer = await withdraw(room, c.var.student, (await readFields(c)).name ?? '');
      return c.json({ ...answer, message: sayTo(c.env.incoming, answer.message) });
    });
}
