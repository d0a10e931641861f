import { planRulings, rulingLine, sayRuling, writtenRulings } from '@manyhands/course/edit';
import type { Ruling } from '@manyhands/course/folder';
import type { Wording } from '@manyhands/languages';
import type { Form as Sent } from '../form.ts';
import { Form, Moment, type Options, Reason, reasonIn, Select, timeIn } from '../parts/fields.tsx';
import { Frame } from '../parts/frame.tsx';
import { Filters, isSought, Paged } from '../parts/lists.tsx';
import { phrase, slip } from '../phrase.ts';
import { propose } from '../proposals.ts';
import type { DeskVisit, Section } from '../visit.ts';

interface Wish {
  add?: string[];
  undo?: string[];
  /** What is decided, in words. */
  about: Wording;
  to?: string;
  isQuiet?: boolean;
  /** Throws if the matter is no longer as the teacher saw it. */
  check?(): unknown;
}

export const proposeRulings = (
  visit: DeskVisit,
  form: Sent,
  title: Wording,
  { about, to, isQuiet, check, ...change }: Wish,
) =>
  propose(visit, form, {
    title,
    to,
    async plan() {
      await check?.();
      return {
        edits: planRulings(visit.room.folder, change),
        isQuiet,
        show: (shown) => <p class="panel typed">{shown.tell(about)}</p>,
      };
    },
  });

/** Gives a function that makes the button which undoes a ruling. */
export function undoButtons(visit: DeskVisit) {
  // While the file has a fault, the rulings are those of its last good copy, whose lines may lie elsewhere.
  const written = visit.room.setup().isStale ? [] : writtenRulings(visit.room.folder);
  const texts = new Map(written.map(({ line, text }) => [line, text]));
  const inWords = sayRuling(visit.course, visit.language);
  return (ruling?: Ruling) => {
    const text = ruling && texts.get(ruling.line);
    if (!text) return null;
    const about = inWords(ruling);
    // A browser would change the line breaks of a ruling that has several lines.
    return (
      <Form visit={visit} action="/undo" hidden={{ text: JSON.stringify(text), about }}>
        <button type="submit" aria-label={`${visit.say('undo')}: ${about}`}>
          {visit.say('undo')}
        </button>
      </Form>
    );
  };
}

export function MoreTime({ visit, team }: { visit: DeskVisit; team?: string }) {
  const { say, course, room, students } = visit;
  const timed = course.levels.filter(({ closes }) => closes !== undefined);
  const levels: Options = timed.map((level) => [
    level.id,
    `${visit.levelName(level.id)}: ${visit.moment(room.setup().windowOf(level, team).closes, true)}`,
  ]);
  const teams: Options = team ? [] : students.map(({ id, name }) => [id, `\u2068${name}\u2069 (${id})`]);
  return (
    <Form visit={visit} action="/more-time" hidden={{ team }} class="panel stack">
      <h2>{say('time')}</h2>
      {timed.length === 0 ? (
        <a href="/desk/course#levels">{say('todo.windows')}</a>
      ) : (
        <>
          <div class="fields">
            {!team && (
              <Select
                name="team"
                label={say('student')}
                hint={say('time.hint')}
                options={[['', ''], ...teams]}
                required
              />
            )}
            <Select name="level" label={say('level')} options={levels} />
            <Moment visit={visit} name="until" label={say('time.until')} isEnd required />
          </div>
          <Reason visit={visit} />
          <button type="submit">{say('preview')}</button>
        </>
      )}
    </Form>
  );
}

function RulingsPage({ visit }: { visit: DeskVisit }) {
  const { say, room, course, language } = visit;
  const [undo, inWords] = [undoButtons(visit), sayRuling(course, language)];
  const items = room
    .setup()
    .rulings.map((ruling) => ({ ruling, text: inWords(ruling) }))
    .filter(({ text }) => isSought(visit, text))
    .reverse();
  return (
    <Frame visit={visit} title={say('rulings')}>
      <MoreTime visit={visit} />
      <Filters visit={visit} />
      <Paged
        visit={visit}
        heads={[say('rulings'), '']}
        items={items}
        row={({ ruling, text }) => [<td>{text}</td>, <td class="number">{undo(ruling)}</td>]}
      />
    </Frame>
  );
}

export const rulings: Section = {
  pages: { '/rulings': (visit) => <RulingsPage visit={visit} /> },
  actions: {
    '/undo': (visit, form) => {
      const { text = '', about = '' } = form.fields;
      const found = writtenRulings(visit.room.folder).find((one) => JSON.stringify(one.text) === text);
      if (!found) throw slip('decided-meanwhile');
      return proposeRulings(visit, form, phrase('undo.review'), { undo: [found.text], about });
    },
    '/more-time': (visit, form) => {
      const { room, course } = visit;
      const level = course.levels.find(({ id }) => id === form.fields.level);
      const team = room.teamOf(form.fields.team ?? '');
      const [until, reason] = [timeIn(visit, form.fields, 'until', 'end'), reasonIn(form.fields)];
      if (!level || !team || until === undefined) throw slip('form.broken');
      const { closes } = room.setup().windowOf(level, team);
      if (until <= closes)
        throw slip('time.too-early', { time: closes < Infinity ? visit.moment(closes, true) : '–' });
      return proposeRulings(visit, form, phrase('time'), {
        add: [rulingLine({ extend: level.id, team, until: room.setup().writeTime(until, true), reason })],
        about: phrase('time.about', {
          names: visit.membersOf(team),
          level: visit.levelName(level.id),
          time: visit.moment(until, true),
          reason,
        }),
      });
    },
  },
};
