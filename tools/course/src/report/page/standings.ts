import { groupBy } from '../../lists.ts';
import type { Scores } from '../../rules/apply-rules.ts';
import type { Score } from '../../rules/points.ts';
import { heldNotes } from '../held.ts';
import type { Words } from '../words.ts';
import { type Html, html } from './markup.ts';

const named = ({ id, name }: Score) => html`<a href="#student-${id}"><bdi>${name}</bdi></a>`;
const amount = (text: string) => html`<td class="number" dir="ltr">${text}</td>`;
const byPlace = ({ students }: Scores) => students.toSorted((a, b) => a.place - b.place);

export function ranking(scores: Scores, words: Words): Html {
  const { levels } = scores.course;
  const held = new Set(scores.submissions.filter(({ heldBy }) => heldBy.length > 0).map(({ team }) => team));
  const students = byPlace(scores);
  const best = Math.max(students[0]?.total ?? 0, 1);
  const rows = students.map((student) => {
    const { id, team, place, total } = student;
    const cells = levels
      .map((level) => student.levels[level.id] ?? 0)
      .map((points) => amount(points ? words.grade(points) : '–'));
    return html`<tr>${amount(words.number(place))}<td>${named(student)} <bdi class="id">${id}${team !== id && ` · ${team}`}</bdi> ${held.has(team) && html`<span class="tag held">${words.say('held')}</span>`}</td>${cells}<td class="number" dir="ltr"><b>${words.grade(total)}</b></td><td class="bar"><i style="width:${Math.max(0, Math.round((100 * total) / best))}%"></i></td></tr>\n`;
  });
  const headings = [...levels.map(({ id }) => id), words.say('total')].map(
    (text) => html`<th class="number">${text}</th>`,
  );
  return html`<div class="scroll"><table><thead><tr><th class="number">${words.say('place')}</th><th>${words.say('name')}</th>${headings}<td class="bar"></td></tr></thead><tbody>${rows}</tbody></table></div>${heldNotes(scores).map((key) => html`<p class="hint">${words.say(key)}</p>`)}`;
}

export function rankingByLevel({ course, students }: Scores, words: Words): Html {
  const tables = course.levels.map(({ id }) => {
    const pointsOf = (student: Score) => student.levels[id] ?? 0;
    const earners = students.filter(pointsOf).sort((a, b) => pointsOf(b) - pointsOf(a));
    const rows = earners.map((student) => {
      const place = earners.findIndex((other) => pointsOf(other) === pointsOf(student)) + 1;
      return html`<tr>${amount(words.number(place))}<td>${named(student)}</td>${amount(words.grade(pointsOf(student)))}</tr>`;
    });
    const body =
      rows.length > 0
        ? html`<div class="scroll"><table>${rows}</table></div>`
        : html`<p class="hint">${words.say('nobody')}</p>`;
    return html`<div><h3>${id}</h3>${body}</div>\n`;
  });
  return html`<div class="levels">${tables}</div>`;
}

export function statements(scores: Scores, words: Words): Html {
  const members = groupBy(scores.students, ({ team }) => team);
  const handedIn = groupBy(scores.submissions, ({ team }) => team);
  const items = scores.students.map((student) => {
    const { id, name, team, total, lines } = student;
    const rows = lines.map((line) => {
      const notes = [...line.evidence.map(words.evidence), ...words.working(line)];
      return html`<tr>${amount(words.number(line.points))}<td>${words.line(line)}${notes.map((note) => html`<p class="hint">${note}</p>`)}</td></tr>`;
    });
    const body =
      rows.length > 0
        ? html`<table>${rows}</table>`
        : html`<p class="hint">${words.say(handedIn.has(team) ? 'no-lines' : 'no-submissions')}</p>`;
    const work = (handedIn.get(team) ?? []).map(
      (entry) => html`<p class="hint">${words.submission(entry)}</p>`,
    );
    const teamAnchor = members.get(team)?.[0] === student && html` id="team-${team}"`;
    return html`<details class="student" open><summary><bdi>${name}</bdi> <bdi class="id">${id}</bdi> <b dir="ltr">${words.grade(total)}</b></summary><div id="student-${id}"><div${teamAnchor}>${body}${work}</div></div></details>\n`;
  });
  return html`${items}`;
}
