import { rulingLine } from '@manyhands/course/edit';
import { answerTo, type Request } from '../../requests.ts';
import { type Appeal, answerAppeal, LONGEST_APPEAL, readAppeals } from '../appeals.ts';
import { Area, Form, Reason, reasonIn } from '../parts/fields.tsx';
import { Frame } from '../parts/frame.tsx';
import { Filters, isSought, PackageLink, Paged, StudentLink } from '../parts/lists.tsx';
import { phrase, slip } from '../phrase.ts';
import type { DeskVisit, Section } from '../visit.ts';
import { proposeRulings } from './rulings.tsx';

const keyOf = ({ what, name, team }: Request) => `${what} ${name} ${team}`;

function Asked({ visit, request }: { visit: DeskVisit; request: Request }) {
  const { say, room } = visit;
  const { what, name, team, why, time } = request;
  const answer = answerTo(room.setup(), request);
  return (
    <div class="stack">
      <p>
        <b>{say(`request.${what}`, { names: visit.membersOf(team) || team, name })}</b>{' '}
        {request.package && <PackageLink name={request.package} />}{' '}
        <span class="quiet">{visit.moment(time)}</span>
      </p>
      {why && <p dir="auto">{why}</p>}
      {room.requests.isWaiting(request) ? (
        <Form
          visit={visit}
          action="/answer"
          id={keyOf(request)}
          hidden={{ request: keyOf(request) }}
          class="row ruling"
        >
          <button type="submit" disabled hidden aria-label={say('save')} />
          <Reason visit={visit} />
          {(['approve', 'refuse'] as const).map((action) => (
            <button key={action} type="submit" name="answer" value={action}>
              {say(`request.${action}`)}
            </button>
          ))}
        </Form>
      ) : (
        <p>
          <span class="chip">{say(`ask.${answer?.action ?? 'approve'}`)}</span> <bdi>{answer?.reason}</bdi>{' '}
          {answer && <a href="/desk/rulings">{say('rulings')}</a>}
        </p>
      )}
    </div>
  );
}

function Appealed({ visit, appeal }: { visit: DeskVisit; appeal: Appeal }) {
  const { say, room } = visit;
  const { id, text, time, total, answer } = appeal;
  const student = visit.students.find((one) => one.id === appeal.student);
  const now = room.background.standings()?.students.find((one) => one.id === appeal.student)?.total;
  return (
    <div class="stack">
      <p class="row">
        <b>{say('appeal.by')}</b>
        {student ? <StudentLink student={student} /> : <code>{appeal.student}</code>}
        <span class="quiet">{visit.moment(time)}</span>
        <span class="quiet">{say('appeal.totals', { before: total ?? '–', now: now ?? '–' })}</span>
      </p>
      <p class="typed news" dir="auto">
        {text}
      </p>
      <Form visit={visit} action="/appeal" id={id} hidden={{ id }} class="row ruling">
        {answer === undefined ? (
          <Area
            name="answer"
            label={say('appeal.answer')}
            hint={say('appeal.answer.hint')}
            rows={2}
            required
          />
        ) : (
          <p>{say('appeal.answered', { answer })}</p>
        )}
        <button type="submit">{say(answer === undefined ? 'appeal.reply' : 'undo')}</button>
      </Form>
    </div>
  );
}

function RequestsPage({ visit }: { visit: DeskVisit }) {
  const { say, room } = visit;
  const nameOf = (id: string) => visit.students.find((one) => one.id === id)?.name;
  const all = [
    ...readAppeals(room)
      .filter(({ student, text }) => isSought(visit, student, nameOf(student), text))
      .map((appeal) => ({
        isWaiting: appeal.answer === undefined,
        card: <Appealed visit={visit} appeal={appeal} />,
      })),
    ...room.requests
      .all()
      .filter(({ name, team, why }) => isSought(visit, name, team, visit.membersOf(team), why))
      .map((request) => ({
        isWaiting: room.requests.isWaiting(request),
        card: <Asked visit={visit} request={request} />,
      })),
  ];
  const [waiting, answered] = [
    all.filter((one) => one.isWaiting),
    all.filter((one) => !one.isWaiting).reverse(),
  ];
  return (
    <Frame visit={visit} title={say('place.requests')}>
      <Filters
        visit={visit}
        options={[
          ['waiting', say('ask.waiting'), waiting.length],
          ['answered', say('request.answered'), answered.length],
        ]}
      />
      <Paged
        visit={visit}
        heads={[]}
        items={visit.asked('show') === 'answered' ? answered : waiting}
        none={say('request.none')}
        row={({ card }) => <td class="roomy">{card}</td>}
      />
    </Frame>
  );
}

export const requests: Section = {
  pages: { '/requests': (visit) => <RequestsPage visit={visit} /> },
  actions: {
    '/answer': (visit, form) => {
      const { room } = visit;
      const request = room.requests.all().find((one) => keyOf(one) === form.fields.request);
      const action = (['approve', 'refuse'] as const).find((one) => one === form.fields.answer);
      if (!request || !action) throw slip('form.broken');
      const { what, name } = request;
      const reason = reasonIn(form.fields);
      return proposeRulings(visit, form, phrase(`request.${action}`), {
        add: [
          rulingLine({
            [action]: what,
            name,
            package: what === 'function' ? request.package : undefined,
            reason,
          }),
        ],
        about: [name, '\n', phrase('reason.given', { reason })],
        isQuiet: true,
        check() {
          if (!room.requests.isWaiting(request)) throw slip('decided-meanwhile');
        },
      });
    },
    '/appeal': ({ room }, { fields }) => {
      const answer = fields.answer?.replace(/\r\n?/g, '\n').trim();
      if (answer === '' || (answer?.length ?? 0) > LONGEST_APPEAL)
        throw slip('reason.needed', { most: LONGEST_APPEAL });
      answerAppeal(room, fields.id ?? '', answer);
      return { notice: phrase('saved') };
    },
  },
};
