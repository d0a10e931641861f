import { groupBy } from '../../lists.ts';
import type { Scores } from '../../rules/apply-rules.ts';
import type { Score } from '../../rules/points.ts';
import { heldNotes } from '../held.ts';
import type { Words } from '../words.ts';
import { hint } from './sides.tsx';

const named = ({ id, name }: Score) => (
  <a href={`#student-${id}`}>
    <bdi>{name}</bdi>
  </a>
);
const amount = (text: string) => (
  <td class="number" dir="ltr">
    {text}
  </td>
);

export function ranking(scores: Scores, words: Words) {
  const { levels } = scores.course;
  const held = new Set(scores.submissions.filter(({ heldBy }) => heldBy.length > 0).map(({ team }) => team));
  const students = scores.students.toSorted((a, b) => a.place - b.place);
  const best = Math.max(students[0]?.total ?? 0, 1);
  const rows = students.map((student) => {
    const { id, team, place, total } = student;
    const points = levels.map((level) => student.levels[level.id] ?? 0);
    return (
      <tr>
        {amount(words.number(place))}
        <td>
          {named(student)} <bdi class="id">{team === id ? id : `${id} · ${team}`}</bdi>{' '}
          {held.has(team) && <span class="tag held">{words.say('held')}</span>}
        </td>
        {points.map((earned) => amount(earned ? words.grade(earned) : '–'))}
        <td class="number" dir="ltr">
          <b>{words.grade(total)}</b>
        </td>
        <td class="bar">
          <i style={`width:${Math.max(0, Math.round((100 * total) / best))}%`} />
        </td>
      </tr>
    );
  });
  const headings = [...levels.map(({ id }) => id), words.say('total')].map((text) => (
    <th class="number">{text}</th>
  ));
  return [
    <div class="scroll">
      <table>
        <thead>
          <tr>
            <th class="number">{words.say('place')}</th>
            <th>{words.say('name')}</th>
            {headings}
            <td class="bar" />
          </tr>
        </thead>
        <tbody>{rows}</tbody>
      </table>
    </div>,
    ...heldNotes(scores).map((key) => hint(words.say(key))),
  ];
}

export function rankingByLevel({ course, students }: Scores, words: Words) {
  const tables = course.levels.map(({ id }) => {
    const pointsOf = (student: Score) => student.levels[id] ?? 0;
    const earners = students.filter(pointsOf).sort((a, b) => pointsOf(b) - pointsOf(a));
    const rows = earners.map((student) => {
      const place = earners.findIndex((other) => pointsOf(other) === pointsOf(student)) + 1;
      return (
        <tr>
          {amount(words.number(place))}
          <td>{named(student)}</td>
          {amount(words.grade(pointsOf(student)))}
        </tr>
      );
    });
    return (
      <div>
        <h3>{id}</h3>
        {rows.length > 0 ? (
          <div class="scroll">
            <table>{rows}</table>
          </div>
        ) : (
          hint(words.say('nobody'))
        )}
      </div>
    );
  });
  return <div class="levels">{tables}</div>;
}

export function statements(scores: Scores, words: Words) {
  const members = groupBy(scores.students, ({ team }) => team);
  const handedIn = groupBy(scores.submissions, ({ team }) => team);
  return scores.students.map((student) => {
    const { id, name, team, total, lines } = student;
    const rows = lines.map((line) => {
      const notes = [...line.evidence.map(words.evidence), ...words.working(line)];
      return (
        <tr>
          {amount(words.number(line.points))}
          <td>
            {words.line(line)}
            {notes.map(hint)}
          </td>
        </tr>
      );
    });
    return (
      <details class="student" open>
        <summary>
          <bdi>{name}</bdi> <bdi class="id">{id}</bdi> <b dir="ltr">{words.grade(total)}</b>
        </summary>
        <div id={`student-${id}`}>
          <div id={members.get(team)?.[0] === student ? `team-${team}` : undefined}>
            {rows.length > 0 ? (
              <table>{rows}</table>
            ) : (
              hint(words.say(handedIn.has(team) ? 'no-lines' : 'no-submissions'))
            )}
            {handedIn.get(team)?.map((entry) => hint(words.submission(entry)))}
          </div>
        </div>
      </details>
    );
  });
}
