import { rulesOf } from '@manyhands/checker';
import {
  type ContractFields,
  listAnnouncements,
  planAnnouncement,
  type WrittenAnnouncement,
} from '@manyhands/course/edit';
import type { Announcement } from '@manyhands/course/folder';
import { hasEngines } from '../../contracts.ts';
import { News } from '../../gallery/news.tsx';
import type { Fields } from '../form.ts';
import { Area, AS_NUMBER, Field, Form, Input, Moment, Tick, timeIn } from '../parts/fields.tsx';
import { Frame } from '../parts/frame.tsx';
import { Go, Table } from '../parts/lists.tsx';
import { phrase, slip } from '../phrase.ts';
import { propose } from '../proposals.ts';
import { type DeskVisit, deskUrl, type Section } from '../visit.ts';

const AMOUNTS = ['health', 'distance', 'income'] as const;
const COLUMNS = ['id', 'cost', 'power', 'speed'] as const;
const SPARE_ROWS = 2;

/** As students will see it. `all` are the class's announcements, newest first. */
function Shown({ visit, item, all }: { visit: DeskVisit; item: Announcement; all: Announcement[] }) {
  const when = item.time > visit.now ? visit.say('news.later', { time: visit.moment(item.time) }) : undefined;
  return <News visit={visit.gallery} item={item} all={all} heading="h2" when={when} />;
}

function ContractForm({ visit, given = {} }: { visit: DeskVisit; given?: ContractFields }) {
  const { say, room } = visit;
  const rules = rulesOf(room.contracts().at(-1));
  const hasOwn = Boolean(given.soldiers?.length);
  const soldiers = hasOwn ? (given.soldiers ?? []) : rules.kinds;
  const typed = visit.said.typed?.fields ?? {};
  const isUsed =
    [...AMOUNTS, 'require', 'soldiers'].some((name) => typed[name]) || Object.keys(given).length > 0;
  const headOf = (column: (typeof COLUMNS)[number]) =>
    say(`contract.${column === 'id' ? 'soldier' : column}`);
  return (
    <details open={isUsed}>
      <summary>{say('news.contract')}</summary>
      <div class="stack">
        <p class="quiet">{say('news.contract.about')}</p>
        <div class="fields">
          {AMOUNTS.map((name) => (
            <Field
              key={name}
              name={name}
              label={say(`contract.${name}`)}
              value={given[name]}
              hint={say('news.now', { value: rules[name] })}
              {...AS_NUMBER}
            />
          ))}
          <Field
            name="require"
            label={say('contract.required')}
            hint={say('commas')}
            value={given.require}
            dir="ltr"
          />
        </div>
        <Tick name="soldiers" label={say('news.soldiers')} isOn={hasOwn} />
        <div class="when-ticked">
          <Table heads={COLUMNS.map(headOf)}>
            {Array.from({ length: soldiers.length + SPARE_ROWS }, (_, at) => (
              <tr key={at}>
                {COLUMNS.map((column) => (
                  <td key={column}>
                    <Input
                      name={`soldier.${at}.${column}`}
                      value={`${soldiers[at]?.[column] ?? ''}`}
                      dir="ltr"
                      aria-label={`${headOf(column)} ${visit.number(at + 1)}`}
                    />
                  </td>
                ))}
              </tr>
            ))}
          </Table>
        </div>
      </div>
    </details>
  );
}

function contractIn(fields: Fields): ContractFields {
  const soldiers: NonNullable<ContractFields['soldiers']> = [];
  for (let at = 0; fields.soldiers && fields[`soldier.${at}.id`] !== undefined; at++) {
    const [id = '', cost = '', power = '', speed = ''] = COLUMNS.map(
      (column) => fields[`soldier.${at}.${column}`],
    );
    soldiers.push({ id, cost, power, speed });
  }
  return {
    health: fields.health,
    distance: fields.distance,
    income: fields.income,
    require: fields.require,
    soldiers,
  };
}

function NewsPage({ visit }: { visit: DeskVisit }) {
  const { say, room, course } = visit;
  const written = listAnnouncements(room.folder, course);
  const all = written.map(({ read }) => read);
  const old: WrittenAnnouncement | undefined = written.find(({ key }) => key === visit.asked('edit'));
  return (
    <Frame visit={visit} title={say('place.news')}>
      <Form visit={visit} action="/news" hidden={{ old: old?.key }} class="panel stack">
        <h2>{say(old ? 'news.edit' : 'news.new')}</h2>
        <div class="halves">
          <Field name="title" label={say('news.title')} value={old?.title} maxLength={200} />
          <Moment
            visit={visit}
            name="from"
            label={say('news.from')}
            value={old && room.setup().writeTime(old.time)}
          />
        </div>
        <Area name="text" label={say('news.text')} hint={say('news.text.hint')} value={old?.text} />
        {(hasEngines(course) || old?.read.change) && <ContractForm visit={visit} given={old?.contract} />}
        <div class="row">
          <button type="submit" class="primary">
            {say('preview')}
          </button>
          {old && <Go to="/desk/news">{say('review.back')}</Go>}
        </div>
      </Form>
      {written.map(({ key, read }) => (
        <section key={key} class="panel stack">
          <Shown visit={visit} item={read} all={all} />
          <Form visit={visit} action="/delete-news" hidden={{ old: key }} class="row">
            <Go to={deskUrl('/news', { edit: key })}>{say('edit')}</Go>
            <button type="submit">{say('delete')}</button>
          </Form>
        </section>
      ))}
    </Frame>
  );
}

export const news: Section = {
  pages: { '/news': (visit) => <NewsPage visit={visit} /> },
  actions: {
    '/news': (visit, form) => {
      const { room, now } = visit;
      const { title = '', text = '', old } = form.fields;
      const time = timeIn(visit, form.fields, 'from', 'start') ?? now - (now % 60_000);
      const draft = { time, title, text, contract: contractIn(form.fields) };
      return propose(visit, form, {
        title: phrase('news.review'),
        to: '/desk/news',
        plan() {
          const { edits, read, all } = planAnnouncement(room.folder, room.setup().course, {
            key: old,
            draft,
          });
          if (!read || !(read.title || read.body || read.change)) throw slip('news.empty');
          const show = (shown: DeskVisit) => [
            <div class="panel">
              <Shown visit={shown} item={read} all={all} />
            </div>,
            read.change && <p class="notice">{shown.say('news.rechecks')}</p>,
          ];
          return { edits, show, isPointless: true };
        },
      });
    },
    '/delete-news': (visit, form) =>
      propose(visit, form, {
        title: phrase('news.delete'),
        to: '/desk/news',
        plan() {
          const [{ folder }, { course }] = [visit.room, visit.room.setup()];
          const key = form.fields.old || '?';
          const { edits } = planAnnouncement(folder, course, { key });
          const written = listAnnouncements(folder, course);
          const { read } = written.find((one) => one.key === key) as WrittenAnnouncement;
          const show = (shown: DeskVisit) => [
            <div class="panel">
              <Shown visit={shown} item={read} all={written.map((one) => one.read)} />
            </div>,
            read.change && <p class="alert">{shown.say('news.takes-back')}</p>,
          ];
          return { edits, show, isPointless: true };
        },
      }),
  },
};
