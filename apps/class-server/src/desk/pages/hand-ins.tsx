import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { importInto } from '../../import/folder.ts';
import type { Given } from '../../import/gather.ts';
import type { Imported, ImportOptions } from '../../import/import.ts';
import { inMegabytes, LIMITS } from '../../limits.ts';
import type { Desk, Said } from '../desk.ts';
import { Drop, Form, Moment, Tick, timeIn } from '../parts/fields.tsx';
import { Frame } from '../parts/frame.tsx';
import { Go, Table } from '../parts/lists.tsx';
import { phrase, slip } from '../phrase.ts';
import { type DeskVisit, deskUrl, type Section } from '../visit.ts';

interface Batch {
  id: string;
  options: ImportOptions;
  typed: Said['typed'];
  /** What would become of each file, or what has. */
  results: Imported[];
  /** They are let go once they are taken in. */
  files?: Given[];
}

const batches = new WeakMap<Desk, Batch>();

const isNew = ({ outcome }: Imported) => outcome === 'imported' || outcome === 'redated';

function batchOf({ desk }: DeskVisit, id?: string): Batch {
  const batch = batches.get(desk);
  if (!batch || batch.id !== id) throw slip('review.gone');
  return batch;
}

function DropPage({ visit }: { visit: DeskVisit }) {
  const { say } = visit;
  return (
    <Frame visit={visit} title={say('hand-in')}>
      <Form visit={visit} action="/hand-ins" hasFiles class="panel stack">
        <p>{say('hand-in.about')}</p>
        <Drop label={say('drop')} multiple required />
        <Moment visit={visit} name="time" label={say('hand-in.time')} />
        <p class="quiet">{say('hand-in.time.hint')}</p>
        <Tick name="any" label={say('hand-in.any')} />
        <button type="submit" class="primary">
          {say('preview')}
        </button>
      </Form>
    </Frame>
  );
}

function BatchPage({ visit, batch }: { visit: DeskVisit; batch: Batch }) {
  const { say, desk } = visit;
  const { id, results, files, typed } = batch;
  const isWanted = files && results.some(isNew);
  const isLate = results.some(
    ({ window, timeBy }) => window === 'late' && (timeBy === 'now' || timeBy === 'site'),
  );
  const back = files ? deskUrl('/hand-ins', { said: desk.said.add({ typed }) }) : '/desk/packages';
  return (
    <Frame visit={visit} title={say('hand-in')}>
      {files && <p class="quiet">{say(isWanted ? 'review.unsaved' : 'hand-in.nothing')}</p>}
      {isWanted && isLate && <p class="notice">{say('hand-in.late')}</p>}
      <div class="panel">
        <Table heads={[say('package.files'), '', '']}>
          {results
            .toSorted((a, b) => +(b.outcome === 'refused') - +(a.outcome === 'refused'))
            .map(({ file, outcome, message }) => (
              <tr key={file}>
                <th scope="row" class="wide">
                  <bdi>{file}</bdi>
                </th>
                <td class="number">
                  <span class={outcome === 'refused' ? 'chip bad' : 'chip'}>{say(`outcome.${outcome}`)}</span>
                </td>
                <td>{message.replace('--any-sender', `“${say('hand-in.any')}”`)}</td>
              </tr>
            ))}
        </Table>
      </div>
      <Form visit={visit} action="/take-in" hidden={{ id }} class="row bar">
        {isWanted && (
          <button type="submit" class="primary">
            {say('hand-in.take')}
          </button>
        )}
        <Go to={back}>{say('review.back')}</Go>
      </Form>
    </Frame>
  );
}

/** An old copy of the course or the rulings could give a wrong window. */
function refuseIfStale({ room }: DeskVisit): void {
  if (room.setup().isStale) throw slip('fix-first');
}

export const handIns: Section = {
  pages: {
    '/hand-ins': (visit) => <DropPage visit={visit} />,
    '/take-in': (visit) => <BatchPage visit={visit} batch={batchOf(visit, visit.asked('id'))} />,
  },
  actions: {
    '/hand-ins': async (visit, { fields, files: sent }) => {
      refuseIfStale(visit);
      const [first] = sent;
      if (!first) throw slip('drop.none');
      if (sent.reduce((sum, { size }) => sum + size, 0) > LIMITS.download)
        throw slip('drop.too-big', { name: first.name, size: inMegabytes(LIMITS.download) });
      const files = await Promise.all(
        sent.map(async ({ name, path }) => ({ name, bytes: await readFile(path) })),
      );
      const options = {
        time: timeIn(visit, fields, 'time', 'start'),
        anySender: Boolean(fields.any),
        language: visit.language,
      };
      // The start of the day could put a late hand-in before that day's deadline.
      if (options.time !== undefined && !fields['time.hour']?.trim()) throw slip('hand-in.no-hour');
      const results = await importInto(visit.room, files, { ...options, dryRun: true });
      const id = randomUUID();
      batches.set(visit.desk, { id, options, results, files, typed: { action: fields.form ?? '', fields } });
      return { to: deskUrl('/take-in', { id }) };
    },
    '/take-in': async (visit, { fields }) => {
      const batch = batchOf(visit, fields.id);
      refuseIfStale(visit);
      if (batch.files) batch.results = await importInto(visit.room, batch.files, batch.options);
      batch.files = undefined;
      return { notice: phrase('hand-in.done', { count: batch.results.filter(isNew).length }) };
    },
  },
};
