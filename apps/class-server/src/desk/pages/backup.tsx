import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { Section as Panel } from '../../gallery/frame.tsx';
import { countNewer, countProjects } from '../../projects/versions.ts';
import { isEncrypted } from '../../secure/sender.ts';
import { dataFolder } from '../../storage.ts';
import { readClassSetup } from '../../teachers-files.ts';
import { backUp, unpackClass } from '../backup/archive.ts';
import { contentsOf, copyFiles } from '../backup/contents.ts';
import { asideIn, bringsOtherKey, handInsIn, keepWork, restore } from '../backup/restore.ts';
import type { Desk } from '../desk.ts';
import { Changes } from '../parts/changes.tsx';
import { Drop, Form, Tick } from '../parts/fields.tsx';
import { Frame, sendDownload, whenScored } from '../parts/frame.tsx';
import { Go, Table } from '../parts/lists.tsx';
import { phrase, slip } from '../phrase.ts';
import { type Foresight, foresee, markOf, tryOut } from '../trial.ts';
import { type DeskVisit, deskUrl, type Outcome, type Section } from '../visit.ts';

/** The backup that is unpacked and waits for the teacher's word. */
const staged = new WeakMap<
  Desk,
  { id: string; folder: string; time: number; totals?: Record<'keep' | 'exact', Foresight> }
>();

const asideTimes = (folder: string) =>
  (existsSync(asideIn(folder)) ? readdirSync(asideIn(folder)) : [])
    .filter((name) => /^\d{13}$/.test(name))
    .sort()
    .reverse();

async function stage(
  { desk, room }: DeskVisit,
  fill: (folder: string) => number | Promise<number>,
): Promise<Outcome> {
  const earlier = staged.get(desk);
  staged.delete(desk);
  if (earlier) await rm(earlier.folder, { recursive: true, force: true });
  const id = randomUUID();
  const folder = join(dataFolder(room.folder, 'incoming'), id);
  try {
    const time = await fill(folder);
    await readClassSetup(folder, { encoding: desk.encoding });
    const totals = {
      keep: foresee(() => tryOut(desk, (copy) => keepWork(room, copy, desk.encoding), folder)),
      exact: foresee(() => desk.scorer.ask('compareWith', folder)),
    };
    staged.set(desk, { id, folder, time, totals: room.setup().students.length > 0 ? totals : undefined });
    return { to: deskUrl('/restore', { id }) };
  } catch (error) {
    await rm(folder, { recursive: true, force: true });
    throw error;
  }
}

function stagedAs({ desk }: DeskVisit, id?: string) {
  const one = staged.get(desk);
  if (!one || one.id !== id) throw slip('backup.gone');
  return one;
}

function BackupPage({ visit }: { visit: DeskVisit }) {
  const { say, room, desk, exchange } = visit;
  const origin = `${isEncrypted(exchange.env.incoming) ? 'https' : 'http'}://${visit.url.host}`;
  return (
    <Frame visit={visit} title={say('place.backup')}>
      <div class="halves">
        <Panel title={say('backup')}>
          <p>{say('backup.about')}</p>
          <Go to="/desk/backup-file" isMain>
            {say('backup.download')}
          </Go>
        </Panel>
        <Form visit={visit} action="/open-backup" hasFiles class="panel stack">
          <h2>{say('restore')}</h2>
          <p>{say('restore.about')}</p>
          <Drop label={say('drop')} required />
          <button type="submit">{say('restore.see')}</button>
        </Form>
      </div>
      {asideTimes(room.folder).map((time) => (
        <Form key={time} visit={visit} action="/open-earlier" hidden={{ time }} class="panel row apart">
          <p>{say('restore.earlier', { time: visit.moment(Number(time)) })}</p>
          <button type="submit">{say('restore.see')}</button>
        </Form>
      ))}
      <Panel title={say('link')}>
        <p>{say('link.about')}</p>
        <details>
          <summary>{say('link.show')}</summary>
          <code class="address">{`${origin}/${desk.door.link()}`}</code>
        </details>
        <Form visit={visit} action="/new-link" confirm={say('sure')}>
          <button type="submit">{say('link.change')}</button>
        </Form>
      </Panel>
    </Frame>
  );
}

async function restorePage(visit: DeskVisit) {
  const { say, number, room, desk } = visit;
  const { id, folder, time, totals } = stagedAs(visit, visit.asked('id'));
  const [then, now] = [await readClassSetup(folder, { encoding: desk.encoding }), room.setup()];
  const [workThen, workNow] = [handInsIn(folder), handInsIn(room.folder)];
  const newer = [...workNow].filter((name) => !workThen.has(name)).length;
  const shared = now.students.filter((one) =>
    then.students.some((other) => other.id === one.id && other.name === one.name),
  );
  const isSameClass = shared.length * 2 > now.students.length;
  const paths = contentsOf(room.folder);
  const projects = [countProjects(folder, contentsOf(folder)), countProjects(room.folder, paths)];
  const rows = [
    [say('course.title'), then.course.title, now.course.title],
    [say('place.students'), number(then.students.length), number(now.students.length)],
    [say('restore.hand-ins'), number(workThen.size), number(workNow.size)],
    [say('projects'), ...projects.map((count) => number(count))],
    [say('rulings'), number(then.rulings.length), number(now.rulings.length)],
  ];
  const foreseen = Promise.all([totals?.keep.changes(), totals?.exact.changes()]);
  return whenScored(visit, foreseen, ([keep, exact]) => (
    <Frame visit={visit} title={say('restore')}>
      <p class="quiet">{say('review.unsaved')}</p>
      <div class="panel">
        <Table heads={['', say('restore.of', { time: visit.moment(time) }), say('review.before')]}>
          {rows.map(([label, ...values]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {values.map((value) => (
                <td>
                  <bdi>{value}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </Table>
      </div>
      <Form
        visit={visit}
        action="/restore"
        hidden={{ id, keep: markOf(keep), exact: markOf(exact) }}
        class="stack"
      >
        {totals && [
          <Tick
            name="work"
            value="keep"
            isOn={isSameClass}
            label={say('restore.keep')}
            hint={say('restore.keep.hint', { count: newer })}
          />,
          <Changes visit={visit} changes={keep} />,
          <Tick
            name="work"
            value="exact"
            isOn={!isSameClass}
            label={say('restore.exact')}
            hint={say('restore.exact.hint', {
              count: newer,
              projects: countNewer(room.folder, folder, paths),
            })}
          />,
          <Changes visit={visit} changes={exact} />,
        ]}
        <p class="quiet">{say('restore.safe')}</p>
        <div class="row">
          <button type="submit" class="primary">
            {say('restore')}
          </button>
          <Go to="/desk/backup">{say('review.back')}</Go>
        </div>
      </Form>
    </Frame>
  ));
}

export const backup: Section = {
  pages: {
    '/backup': (visit) => <BackupPage visit={visit} />,
    '/backup-file': ({ room, now }) => {
      const name = `class-backup-${room
        .setup()
        .writeTime(now - (now % 60_000))
        .replace(/\D/g, '-')}.tgz`;
      return sendDownload(name, 'application/gzip', Readable.toWeb(backUp(room.folder)) as ReadableStream);
    },
    '/restore': restorePage,
  },
  actions: {
    '/open-backup': (visit, { files: [file] }) => {
      if (!file) throw slip('drop.none');
      return stage(visit, (folder) => unpackClass(file.path, folder));
    },
    '/open-earlier': (visit, { fields: { time = '' } }) => {
      if (!asideTimes(visit.room.folder).includes(time)) throw slip('nothing-here');
      const aside = join(asideIn(visit.room.folder), time);
      return stage(visit, (folder) => {
        copyFiles(aside, folder, contentsOf(aside));
        return Number(time);
      });
    },
    '/restore': async (visit, { fields }) => {
      const { desk, room } = visit;
      const { folder, totals } = stagedAs(visit, fields.id);
      const work = fields.work === 'keep' ? 'keep' : 'exact';
      await totals?.[work].confirm(fields[work]);
      staged.delete(desk);
      fields.back = '/desk/backup';
      const done = bringsOtherKey(room.folder, folder) ? 'restore.restart' : 'restore.done';
      try {
        await restore(room, folder, { keepsWork: work === 'keep', encoding: desk.encoding });
      } finally {
        await rm(folder, { recursive: true, force: true }).catch(() => {});
      }
      return { to: '/desk', notice: phrase(done) };
    },
  },
};
