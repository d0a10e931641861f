import { Frame } from '../parts/frame.tsx';
import { Filters, Go, isSought, Paged, StudentLink } from '../parts/lists.tsx';
import { type Progress, progressOf, STEPS } from '../progress.ts';
import type { DeskVisit, Section } from '../visit.ts';

export const Mark = ({ visit, isDone }: { visit: DeskVisit; isDone: boolean }) => (
  <span class={isDone ? 'good' : 'quiet'} role="img" aria-label={visit.say(isDone ? 'yes' : 'no')}>
    {isDone ? '✓' : '–'}
  </span>
);

function Students({ visit }: { visit: DeskVisit }) {
  const { say, number } = visit;
  const all = progressOf(visit).filter(({ student: { id, name, team, email } }) =>
    isSought(visit, id, name, team, email),
  );
  const lists: [string, string, Progress[]][] = [
    ['all', say('all'), all],
    ['stuck', say('stuck'), all.filter(({ stuck }) => stuck.length > 0)],
    ...STEPS.map((step): [string, string, Progress[]] => [
      `not-${step}`,
      say(`not.${step}`),
      all.filter(({ reached }) => !reached[step]),
    ]),
  ];
  const tools = [
    <Go to="/desk/roster" isMain={visit.students.length === 0}>
      {say('roster')}
    </Go>,
    <Go to="/desk/pairs">{say('pairs')}</Go>,
    <Go to="/desk/slips">{say('slips')}</Go>,
  ];
  return (
    <Frame visit={visit} title={say('place.students')} tools={tools} refreshSeconds={30}>
      <Filters visit={visit} options={lists.map(([show, label, { length }]) => [show, label, length])} />
      <Paged
        visit={visit}
        heads={[
          say('student'),
          ...STEPS.map((step) => say(`step.${step}`)),
          say('lessons.passed'),
          say('stuck.on'),
        ]}
        items={lists.find(([show]) => show === visit.asked('show'))?.[2] ?? all}
        row={({ student, reached, lessons, stuck }) => [
          <th scope="row">
            <StudentLink student={student} />{' '}
            <code class="quiet">
              {student.team === student.id ? student.id : `${student.id} @${student.team}`}
            </code>
          </th>,
          ...STEPS.map((step) => (
            <td>
              <Mark visit={visit} isDone={reached[step]} />
            </td>
          )),
          <td>{lessons.length > 0 && number(lessons.filter(({ isPassed }) => isPassed).length)}</td>,
          <td class="quiet wide">{stuck[0]}</td>,
        ]}
      />
    </Frame>
  );
}

export const students: Section = { pages: { '/students': (visit) => <Students visit={visit} /> } };
