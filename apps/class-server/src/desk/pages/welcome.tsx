import { planStart, sampleCourses } from '@manyhands/course/edit';
import type { Course } from '@manyhands/course/folder';
import { findLanguage, LANGUAGE_NAMES } from '@manyhands/languages';
import { messages } from '../messages/index.ts';
import { Field, Form, Select, Tick } from '../parts/fields.tsx';
import { Languages, Said, Shell } from '../parts/frame.tsx';
import { type Key, phrase, slip } from '../phrase.ts';
import { propose } from '../proposals.ts';
import type { DeskVisit, Section } from '../visit.ts';

type Basics = Pick<Course, 'title' | 'language' | 'calendar' | 'timeZone'>;

export function BasicFields({ visit: { say }, values }: { visit: DeskVisit; values: Basics }) {
  const zones = [...new Set([values.timeZone, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort();
  return (
    <div class="fields">
      <Field name="title" label={say('course.title')} value={values.title} required maxLength={100} />
      <Select
        name="language"
        label={say('course.language')}
        value={values.language}
        options={Object.entries(LANGUAGE_NAMES)}
      />
      <Select
        name="calendar"
        label={say('course.calendar')}
        value={values.calendar}
        options={(['gregorian', 'persian'] as const).map((one) => [one, say(`date.${one}`)])}
      />
      <Select
        name="timeZone"
        label={say('course.zone')}
        value={values.timeZone}
        options={zones.map((zone) => [zone, zone])}
      />
    </div>
  );
}

/** The first page of a class that nobody has set up. */
export function Welcome({ visit }: { visit: DeskVisit }) {
  const { say, language, course } = visit;
  const calendar = language === 'fa' ? 'persian' : course.calendar;
  const known = (key: string) => (Object.hasOwn(messages.en, key) ? say(key as Key) : undefined);
  return (
    <Shell visit={visit} title={say('welcome')}>
      <main class="alone">
        <div class="row apart">
          <h1>{say('welcome')}</h1>
          <Languages visit={visit} />
        </div>
        <Said visit={visit} />
        <Form visit={visit} action="/welcome" class="panel stack">
          <BasicFields visit={visit} values={{ ...course, title: '', language, calendar }} />
          <fieldset class="stack">
            <legend>{say('welcome.course')}</legend>
            <Tick name="sample" value="" isOn label={say('sample.usual')} hint={say('sample.usual.about')} />
            {sampleCourses().map((name) => (
              <Tick
                key={name}
                name="sample"
                value={name}
                label={known(`sample.${name}`) ?? name}
                hint={known(`sample.${name}.about`)}
              />
            ))}
          </fieldset>
          <div class="row">
            <button type="submit" class="primary">
              {say('welcome.go')}
            </button>
            <a href="/desk/backup">{say('welcome.restore')}</a>
          </div>
        </Form>
      </main>
    </Shell>
  );
}

export const welcome: Section = {
  actions: {
    '/welcome': (visit, form) => {
      const { title = '', timeZone = '', sample, ...fields } = form.fields;
      if (!title.trim()) throw slip('course.no-title');
      const language = findLanguage(fields.language) ?? 'en';
      const calendar = fields.calendar === 'persian' ? 'persian' : 'gregorian';
      return propose(visit, form, {
        title: phrase('welcome'),
        to: '/desk/roster',
        plan: () => ({
          edits: planStart(visit.room.folder, { title, language, calendar, timeZone, sample }),
          isQuiet: true,
          isPointless: true,
        }),
      });
    },
  },
};
