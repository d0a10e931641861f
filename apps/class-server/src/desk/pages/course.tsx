import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type CourseFields, fieldsOfCourse, planCourse } from '@manyhands/course/edit';
import { writeTogetherSync } from '@manyhands/files';
import { Section as Panel } from '../../gallery/frame.tsx';
import { parseJson } from '../../http.ts';
import { inMegabytes, LIMITS } from '../../limits.ts';
import { isRecord } from '../../shelf/release.ts';
import type { Fields } from '../form.ts';
import { AS_NUMBER, Drop, Field, Form, Moment, Select, Tick, typedMoment } from '../parts/fields.tsx';
import { Frame } from '../parts/frame.tsx';
import { phrase, slip } from '../phrase.ts';
import { type Plan, pathOfPlace, propose } from '../proposals.ts';
import type { DeskVisit, Section } from '../visit.ts';
import { BasicFields } from './welcome.tsx';

const NUMBERS = [
  'points.unmodified.user',
  'points.unmodified.author',
  'points.edited.user',
  'points.edited.author',
  'points.git',
  'points.pairFactor',
  'codingLevels.solo',
  'codingLevels.pair',
  'usesPerLevel',
] as const;

function Level({ visit, values, at }: { visit: DeskVisit; values: CourseFields; at: number }) {
  const { say } = visit;
  const field = (name: string) => ({ name: `levels.${at}.${name}`, value: values[`levels.${at}.${name}`] });
  const id = field('id').value;
  const windows = [
    <Moment visit={visit} label={say('level.opens')} {...field('opens')} />,
    <Moment visit={visit} label={say('level.closes')} {...field('closes')} isEnd />,
  ];
  const rules = (
    <div class="fields">
      <Field label={say('level.id')} {...field('id')} required={Boolean(id)} maxLength={60} />
      <Field label={say('level.rank')} hint={say('level.rank.hint')} {...field('rank')} {...AS_NUMBER} />
      <Field label={say('level.kinds')} hint={say('level.kinds.hint')} {...field('kinds')} dir="ltr" />
      <Select
        label={say('level.coding')}
        {...field('coding')}
        options={[
          ['true', say('yes')],
          ['false', say('no')],
        ]}
      />
      {id ? <Tick name={`remove.${at}`} label={say('level.remove')} /> : windows}
    </div>
  );
  if (!id)
    return (
      <details open={Boolean(visit.said.typed?.fields[`levels.${at}.id`])}>
        <summary>{say('level.add')}</summary>
        {rules}
      </details>
    );
  return (
    <fieldset class="one-level">
      <legend>
        <bdi>{visit.levelName(id)}</bdi>
      </legend>
      {windows}
      <details>
        <summary>{say('level.rules')}</summary>
        {rules}
      </details>
    </fieldset>
  );
}

function Starter({ visit }: { visit: DeskVisit }) {
  const folder = pathOfPlace(visit.room.folder, 'starter');
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => !name.startsWith('.')) : [];
  return (
    <Form visit={visit} action="/starter" hasFiles class="panel stack">
      <h2>{visit.say('starter')}</h2>
      <p>{visit.say('starter.about')}</p>
      <p class="row">
        {names.slice(0, 100).map((name) => (
          <code key={name}>{name}</code>
        ))}
      </p>
      <Drop label={visit.say('drop')} multiple required />
      <button type="submit">{visit.say('starter.add')}</button>
    </Form>
  );
}

function CoursePage({ visit }: { visit: DeskVisit }) {
  const { say, course, room } = visit;
  const values = fieldsOfCourse(room.folder);
  return (
    <Frame visit={visit} title={say('place.course')}>
      <Form visit={visit} action="/course" hidden={{ seen: JSON.stringify(values) }} class="stack">
        <div class="panel">
          <BasicFields visit={visit} values={course} />
        </div>
        <section id="levels" class="panel stack">
          <h2>{say('course.levels')}</h2>
          <p class="quiet">{say('course.levels.about')}</p>
          {Array.from({ length: course.levels.length + 1 }, (_, at) => (
            <Level key={at} visit={visit} values={values} at={at} />
          ))}
        </section>
        <Panel title={say('course.points')}>
          <div class="fields">
            {NUMBERS.map((name) => (
              <Field
                key={name}
                name={name}
                label={say(`set.${name}`)}
                value={values[name]}
                required
                {...AS_NUMBER}
              />
            ))}
          </div>
          <Field
            name="topics"
            label={say('contract.topics')}
            hint={say('commas')}
            value={values.topics}
            required
          />
        </Panel>
        <div class="row bar">
          <button type="submit" class="primary">
            {say('save')}
          </button>
        </div>
      </Form>
      <Starter visit={visit} />
    </Frame>
  );
}

function typedIn(fields: Fields, seen: CourseFields): CourseFields {
  const typed: CourseFields = {};
  for (const name of ['title', 'language', 'calendar', 'timeZone', 'topics', ...NUMBERS])
    if (fields[name] !== undefined) typed[name] = fields[name];
  for (let at = 0; fields[`levels.${at}.id`] !== undefined; at++) {
    const path = (name: string) => `levels.${at}.${name}`;
    const isNew = seen[path('id')] === undefined;
    if (fields[`remove.${at}`]) typed[path('id')] = '';
    else if (fields[path('id')]?.trim()) {
      for (const name of ['id', 'rank', 'kinds', 'coding']) typed[path(name)] = fields[path(name)] ?? '';
      for (const name of ['opens', 'closes']) typed[path(name)] = typedMoment(fields, path(name));
    } else if (!isNew || fields[path('kinds')]?.trim()) throw slip('level.no-id');
  }
  if (typed.title?.trim() === '') throw slip('course.no-title');
  return typed;
}

function planStarter(classFolder: string, sent: { name: string; bytes: Buffer }[]): Plan {
  const fresh = sent.filter(({ name, bytes }) => {
    const file = join(pathOfPlace(classFolder, 'starter'), name);
    if (!existsSync(file)) return true;
    // What was once handed out stays nobody's.
    if (!readFileSync(file).equals(bytes)) throw slip('starter.taken', { name });
    return false;
  });
  function add(folder: string) {
    const starter = pathOfPlace(folder, 'starter');
    mkdirSync(starter, { recursive: true });
    writeTogetherSync(fresh.map(({ name, bytes }) => [join(starter, name), bytes] as const));
  }
  return { edits: [], add: fresh.length > 0 ? add : undefined, isQuiet: true };
}

export const course: Section = {
  pages: { '/course': (visit) => <CoursePage visit={visit} /> },
  actions: {
    '/course': (visit, form) => {
      const seen = parseJson(form.fields.seen ?? '');
      if (!isRecord(seen)) throw slip('form.broken');
      const typed = typedIn(form.fields, seen as CourseFields);
      return propose(visit, form, {
        title: phrase('course.review'),
        plan: () => ({ edits: planCourse(visit.room.folder, seen as CourseFields, typed), isQuiet: true }),
      });
    },
    '/starter': (visit, form) => {
      if (form.files.length === 0) throw slip('drop.none');
      const sent = form.files.map(({ name, path, size }) => {
        if (size > LIMITS.tarball) throw slip('drop.too-big', { name, size: inMegabytes(LIMITS.tarball) });
        return { name: name.replace(/[\\/:*?"<>|\p{Cc}]|^\./gu, '_'), bytes: readFileSync(path) };
      });
      return propose(visit, form, {
        title: phrase('starter'),
        plan: () => planStarter(visit.room.folder, sent),
      });
    },
  },
};
