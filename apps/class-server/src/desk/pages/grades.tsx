import { planRanking } from '@manyhands/course/edit';
import type { Gradebook, View } from '../jobs/scoring.ts';
import { Form } from '../parts/fields.tsx';
import { Frame, sendDownload, whenScored } from '../parts/frame.tsx';
import { Filters, Go, isSought, Paged, StudentLink } from '../parts/lists.tsx';
import { phrase, slip } from '../phrase.ts';
import { propose } from '../proposals.ts';
import { type DeskVisit, deskUrl, type Section } from '../visit.ts';

const CSV = 'text/csv; charset=utf-8';
const FILES: Record<Gradebook, [name: string, type: string]> = {
  xlsx: ['grades.xlsx', 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'],
  csv: ['grades.csv', CSV],
  moodle: ['grades-for-moodle.csv', CSV],
  canvas: ['grades-for-canvas.csv', CSV],
  report: ['report.html', 'text/html; charset=utf-8'],
};
const KINDS = Object.keys(FILES) as Gradebook[];

function Grades({ visit, view }: { visit: DeskVisit; view: View }) {
  const { say, number, course } = visit;
  const count = view.matters.filter(({ state }) => state === 'open').length;
  const found = view.students.filter(({ id, name, team }) => isSought(visit, id, name, team));
  const isShown = visit.room.setup().settings.ranking;
  const mailless = visit.students.filter(({ email }) => !email).length;
  return (
    <Frame visit={visit} title={say('place.grades')}>
      {count > 0 && (
        <p class="notice">
          {say('grades.unsettled')} <a href="/desk/findings">{say('todo.findings', { count })}</a>
        </p>
      )}
      <section class="panel stack">
        <div class="row">
          <h2>{say('download')}</h2>
          {KINDS.map((kind, at) => (
            <Go key={kind} to={deskUrl('/gradebook', { as: kind })} isMain={at === 0}>
              {say(`grades.${kind}`)}
            </Go>
          ))}
        </div>
        <details>
          <summary>{say('grades.how')}</summary>
          <div class="stack">
            <p>{say('grades.moodle.how')}</p>
            <p>{say('grades.canvas.how')}</p>
            {mailless > 0 && <p class="bad">{say('grades.mailless', { count: mailless })}</p>}
          </div>
        </details>
      </section>
      <Filters
        visit={visit}
        options={[
          ['roster', say('all'), found.length],
          ['ranking', say('ranking'), found.length],
          ['held', say('held'), found.filter(({ isHeld }) => isHeld).length],
        ]}
      />
      <Paged
        visit={visit}
        heads={[
          say('student'),
          say('total'),
          ...course.levels.map(({ id }) => visit.levelName(id)),
          say('grades.added'),
          '',
        ]}
        items={
          visit.asked('show') === 'ranking'
            ? found.toSorted((a, b) => a.place - b.place)
            : found.filter(({ isHeld }) => isHeld || visit.asked('show') !== 'held')
        }
        row={(student) => [
          <th scope="row">
            <StudentLink student={student} />
          </th>,
          <td>
            <b>{number(student.total)}</b>
          </td>,
          ...course.levels.map(({ id }) => <td class="quiet">{number(student.levels[id] ?? 0)}</td>),
          <td class="quiet">{number(student.added)}</td>,
          <td class="number">{student.isHeld && <span class="chip bad">{say('held')}</span>}</td>,
        ]}
      />
      <Form visit={visit} action="/ranking" hidden={{ show: isShown ? '' : 'yes' }} class="row">
        <p>{say(isShown ? 'ranking.shown' : 'ranking.hidden')}</p>
        <button type="submit">{say(isShown ? 'ranking.hide' : 'ranking.show')}</button>
      </Form>
    </Frame>
  );
}

export const grades: Section = {
  pages: {
    '/grades': (visit) => {
      if (visit.students.length === 0) throw slip('todo.roster');
      return whenScored(visit, visit.desk.scorer.ask('view', visit.language), (view) => (
        <Grades visit={visit} view={view} />
      ));
    },
    '/gradebook': async ({ asked, desk, language }) => {
      const kind = KINDS.find((one) => one === asked('as')) ?? 'xlsx';
      const content = await desk.scorer.ask('gradebook', kind, language);
      return sendDownload(...FILES[kind], Buffer.from(content));
    },
  },
  actions: {
    '/ranking': (visit, form) => {
      const isShown = Boolean(form.fields.show);
      return propose(visit, form, {
        title: phrase('ranking.show'),
        plan: () => ({
          edits: planRanking(visit.room.folder, isShown),
          isPointless: true,
          // What the class has once seen cannot be taken back.
          isQuiet: !isShown,
          show: ({ say }) => <p class="panel">{say('ranking.about')}</p>,
        }),
      });
    },
  },
};
