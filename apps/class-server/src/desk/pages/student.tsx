import { rulingLine } from '@manyhands/course/edit';
import type { Student } from '@manyhands/course/folder';
import { scopeOf } from '@manyhands/package-format';
import type { ComponentChildren } from 'preact';
import { Section as Panel } from '../../gallery/frame.tsx';
import type { View } from '../jobs/scoring.ts';
import { AS_NUMBER, Field, Form, Reason, reasonIn } from '../parts/fields.tsx';
import { Frame, soon } from '../parts/frame.tsx';
import { PackageLink, StudentLink, Table } from '../parts/lists.tsx';
import { projectsPanel } from '../parts/projects.tsx';
import { phrase, slip } from '../phrase.ts';
import { type Progress, progressOf, STEPS } from '../progress.ts';
import { type DeskVisit, deskUrl, type Section } from '../visit.ts';
import { proposeRoster } from './roster.tsx';
import { MoreTime, proposeRulings } from './rulings.tsx';
import { ResetPassword } from './slips.tsx';
import { Mark } from './students.tsx';

const gistOf = ({ name, emails }: Student) => JSON.stringify([name, emails]);

function find(students: Student[], id = ''): Student {
  const found = students.find((one) => one.id === id);
  if (!found) throw slip('student.unknown', { id });
  return found;
}

function Lessons({ visit, progress: { lessons } }: { visit: DeskVisit; progress: Progress }) {
  const { say, number } = visit;
  return (
    <Panel title={say('lessons')}>
      {lessons.length === 0 ? (
        <p class="quiet">{say('lessons.none')}</p>
      ) : (
        <Table heads={[say('lessons.topic'), say('lessons.passed'), say('lessons.at'), say('lessons.last')]}>
          {[...new Set(lessons.map(({ topic }) => topic))].slice(0, 50).map((topic) => {
            const own = lessons.filter((one) => one.topic === topic);
            const open = own.find(({ isPassed }) => !isPassed);
            return (
              <tr key={topic}>
                <th scope="row">
                  <bdi>{topic}</bdi>
                </th>
                <td>{number(own.filter(({ isPassed }) => isPassed).length)}</td>
                <td>{open && say('lessons.open', { lesson: open.lesson, hints: open.hints })}</td>
                <td class="quiet">{own[0]?.at ? visit.moment(own[0].at) : ''}</td>
              </tr>
            );
          })}
        </Table>
      )}
    </Panel>
  );
}

function StudentPage(props: {
  visit: DeskVisit;
  student: Student;
  view?: View;
  projects: ComponentChildren;
}) {
  const { visit, student, view, projects } = props;
  const { say, number, room } = visit;
  const { id, name, emails, team } = student;
  const [progress] = progressOf(visit, [student]) as [Progress];
  const partner = room.membersOf(team).find((other) => other.id !== id);
  const matters = view?.matters.filter((matter) => room.teamOf(scopeOf(matter.package)) === team) ?? [];
  return (
    <Frame
      visit={visit}
      title={name}
      refreshSeconds={view ? undefined : 3}
      tools={<ResetPassword visit={visit} student={student} />}
    >
      <p class="row">
        <code>{id}</code>
        {partner && (
          <span>
            {say('pairs.with')} <StudentLink student={partner} />
          </span>
        )}
        {STEPS.map((step) => (
          <span key={step} class="chip">
            <Mark visit={visit} isDone={progress.reached[step]} /> {say(`step.${step}`)}
          </span>
        ))}
        {progress.releases.map((release) => (
          <PackageLink key={release.name} name={release.name} />
        ))}
      </p>
      {progress.stuck.map((why) => (
        <p key={why} class="alert">
          {why}
        </p>
      ))}
      <Panel
        title={
          view
            ? say('student.total', { total: view.students.find((one) => one.id === id)?.total ?? 0 })
            : say('scoring')
        }
      >
        {!view && <a href={deskUrl('/student', { id, wait: '1' })}>{say('scoring.wait')}</a>}
        {view && view.lines.length > 0 && (
          <Table heads={[say('points.column'), say('points.why')]}>
            {view.lines.map((line) => (
              <tr key={line}>
                <td class="number">{number(line.points)}</td>
                <td>
                  {line.text}
                  {line.notes.map((note) => (
                    <p key={note} class="quiet">
                      {note}
                    </p>
                  ))}
                </td>
              </tr>
            ))}
          </Table>
        )}
        {matters.map(({ key, message, state }) => (
          <p key={key}>
            <span class="chip">{say(`matter.${state}`)}</span>{' '}
            <a href={deskUrl('/finding', { matter: key })}>{message}</a>
          </p>
        ))}
      </Panel>
      <div class="halves">
        <Form visit={visit} action="/points" hidden={{ id }} class="panel stack">
          <h2>{say('add-points')}</h2>
          <Field
            name="points"
            label={say('points.column')}
            hint={say('add-points.hint')}
            required
            {...AS_NUMBER}
            inputMode="text"
          />
          <Reason visit={visit} />
          <button type="submit">{say('preview')}</button>
        </Form>
        <MoreTime visit={visit} team={team} />
      </div>
      {projects}
      <Lessons visit={visit} progress={progress} />
      <Form visit={visit} action="/student" hidden={{ id, seen: gistOf(student) }} class="panel stack">
        <h2>{say('student.details')}</h2>
        <div class="fields">
          <Field name="name" label={say('name')} value={name} required maxLength={200} />
          <Field
            name="emails"
            label={say('email')}
            hint={say('student.emails')}
            value={emails.join('; ')}
            dir="ltr"
          />
        </div>
        <div class="row apart">
          <button type="submit">{say('save')}</button>
          <button type="submit" name="remove" value="yes">
            {say('student.remove')}
          </button>
        </div>
      </Form>
    </Frame>
  );
}

export const student: Section = {
  pages: {
    '/student': async (visit) => {
      const one = find(visit.students, visit.asked('id'));
      const scored = visit.desk.scorer.ask('view', visit.language, { of: one.id });
      // A forgotten password must not wait for the scoring, or for a file to be fixed.
      const view = await (visit.asked('wait') ? scored : soon(scored).catch(() => undefined));
      return (
        <StudentPage visit={visit} student={one} view={view} projects={await projectsPanel(visit, one)} />
      );
    },
  },
  actions: {
    '/student': (visit, form) => {
      const { id, name = '', emails: typed = '', seen, remove } = form.fields;
      const emails = typed
        .toLowerCase()
        .split(/[\s,;،؛]+/)
        .filter(Boolean);
      return proposeRoster(visit, form, {
        isQuiet: !remove,
        to: remove && '/desk/students',
        change(students) {
          const old = find(students, id);
          if (gistOf(old) !== seen) throw slip('decided-meanwhile');
          return students.flatMap((one) =>
            one !== old ? one : remove ? [] : { ...one, name: name.trim() || one.name, emails },
          );
        },
      });
    },
    '/points': (visit, form) => {
      const { id, name } = find(visit.students, form.fields.id);
      const [points, reason] = [form.fields.points?.replace('−', '-').trim() ?? '', reasonIn(form.fields)];
      return proposeRulings(visit, form, phrase('add-points.review', { name }), {
        add: [rulingLine({ add: points, student: id, reason })],
        about: [points, ': ', reason],
      });
    },
  },
};
