import type { Download } from '../../import/downloads.ts';
import { type Batch, batchOf, isNew, keepFiles, keptAs, lookAt, takeBatch } from '../batch.ts';
import { Changes } from '../parts/changes.tsx';
import { Drop, Form, Moment, Tick, timeIn } from '../parts/fields.tsx';
import { Frame, whenScored } from '../parts/frame.tsx';
import { Go, Table } from '../parts/lists.tsx';
import { phrase, slip } from '../phrase.ts';
import { type Foreseen, markOf } from '../trial.ts';
import { type DeskVisit, deskUrl, type Section } from '../visit.ts';

/** A path reads from the left, and each Persian or Hebrew part of it from the right. */
const asPath = (path: string) =>
  `\u2066${path.replace(/[\p{sc=Arab}\p{sc=Hebr}]+(?:[ \u200c]+[\p{sc=Arab}\p{sc=Hebr}]+)*/gu, '\u2067$&\u2069')}\u2069`;

function DropPage({ visit }: { visit: DeskVisit }) {
  const { say } = visit;
  // A browser cannot be given a chosen file back, so the desk holds on to it.
  const kept = keptAs(visit.desk, visit.said.typed?.fields.kept);
  const names = kept?.files.map(({ name }) => asPath(name)).join(', ');
  return (
    <Frame visit={visit} title={say('hand-in')}>
      <Form visit={visit} action="/hand-ins" hidden={{ kept: kept?.id }} hasFiles class="panel stack">
        <p>{say('hand-in.about')}</p>
        <Drop label={say('drop')} multiple required={!kept} kept={names} />
        <Moment visit={visit} name="time" label={say('hand-in.time')} needsHour />
        <p class="quiet">{say('hand-in.time.hint')}</p>
        <Tick name="any" label={say('hand-in.any')} />
        <button type="submit" class="primary">
          {say('preview')}
        </button>
      </Form>
    </Frame>
  );
}

const backTo = ({ desk }: DeskVisit, { typed }: Batch) =>
  deskUrl('/hand-ins', { said: desk.said.add({ typed }) });

function Question({ visit, batch, download }: { visit: DeskVisit; batch: Batch; download: Download }) {
  const { say } = visit;
  const { index, file, site, senders } = download;
  const names = visit.list(senders.map((name) => `\u2068${name}\u2069`).slice(0, 50));
  return (
    <Frame visit={visit} title={say('hand-in')}>
      <Form
        visit={visit}
        action="/hand-ins-from"
        hidden={{ id: batch.id, index: `${index}` }}
        class="panel stack"
      >
        <h2>{say('hand-in.from', { file: asPath(file) })}</h2>
        <p>{say('hand-in.from.why', { site })}</p>
        <p class="quiet">{say('hand-in.from.senders', { names })}</p>
        <div class="row">
          <button type="submit" name="from" value="site">
            {say('hand-in.from.site', { site })}
          </button>
          <button type="submit" name="from" value="student">
            {say('hand-in.from.student')}
          </button>
          <Go to={backTo(visit, batch)}>{say('review.back')}</Go>
        </div>
      </Form>
    </Frame>
  );
}

function BatchPage({ visit, batch, changes }: { visit: DeskVisit; batch: Batch; changes?: Foreseen }) {
  const { say } = visit;
  const { id, results, isTaken } = batch;
  const isWanted = !isTaken && results.some(isNew);
  const isLate = results.some(
    ({ window, timeBy }) => window === 'late' && (timeBy === 'now' || timeBy === 'site'),
  );
  const back = isTaken ? '/desk/packages' : backTo(visit, batch);
  return (
    <Frame visit={visit} title={say('hand-in')}>
      {!isTaken && <p class="quiet">{say(isWanted ? 'review.unsaved' : 'hand-in.nothing')}</p>}
      {isWanted && isLate && <p class="notice">{say('hand-in.late')}</p>}
      <div class="panel">
        <Table heads={[say('package.files'), '', '']}>
          {results
            .toSorted((a, b) => +(b.outcome === 'refused') - +(a.outcome === 'refused'))
            .map(({ file, outcome, message }) => (
              <tr key={file}>
                <th scope="row" class="wide">
                  {asPath(file)}
                </th>
                <td class="number">
                  <span class={outcome === 'refused' ? 'chip bad' : 'chip'}>{say(`outcome.${outcome}`)}</span>
                </td>
                <td>{message.replace('--any-sender', `“${say('hand-in.any')}”`)}</td>
              </tr>
            ))}
        </Table>
      </div>
      {isWanted && <Changes visit={visit} changes={changes} />}
      <Form visit={visit} action="/take-in" hidden={{ id, shown: markOf(changes) }} class="row bar">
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
    '/take-in': (visit) => {
      const batch = batchOf(visit.desk, visit.asked('id'));
      if (batch.question) return <Question visit={visit} batch={batch} download={batch.question} />;
      if (batch.isTaken || !batch.totals) return <BatchPage visit={visit} batch={batch} />;
      return whenScored(visit, Promise.all([batch.totals.changes()]), ([changes]) => (
        <BatchPage visit={visit} batch={batch} changes={changes} />
      ));
    },
  },
  actions: {
    '/hand-ins': async (visit, { fields, files: sent }) => {
      const { desk, language } = visit;
      if (sent.length > 0) fields.kept = await keepFiles(desk, sent);
      refuseIfStale(visit);
      const time = timeIn(visit, fields, 'time', 'start');
      // The start of the day could put a late hand-in before that day's deadline.
      if (time !== undefined && !fields['time.hour']?.trim()) throw slip('hand-in.no-hour');
      const options = { time, anySender: Boolean(fields.any), language };
      const typed = { action: fields.form ?? '', fields };
      const id = await lookAt(desk, { kept: fields.kept, options, typed, fromSite: new Map() });
      return { to: deskUrl('/take-in', { id }) };
    },
    '/hand-ins-from': async ({ desk }, { fields }) => {
      const batch = batchOf(desk, fields.id);
      const fromSite = new Map(batch.fromSite).set(Number(fields.index), fields.from === 'site');
      return { to: deskUrl('/take-in', { id: await lookAt(desk, { ...batch, fromSite }) }) };
    },
    '/take-in': async (visit, { fields }) => {
      const batch = batchOf(visit.desk, fields.id);
      refuseIfStale(visit);
      await takeBatch(visit.desk, batch, fields.shown);
      return { notice: phrase('hand-in.done', { count: batch.results.filter(isNew).length }) };
    },
  },
};
