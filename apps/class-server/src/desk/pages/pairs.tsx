import { randomInt } from 'node:crypto';
import { asScope } from '@manyhands/course/edit';
import type { Student } from '@manyhands/course/folder';
import { Field, Form, type Options, Select } from '../parts/fields.tsx';
import { Frame } from '../parts/frame.tsx';
import { Paged } from '../parts/lists.tsx';
import { slip } from '../phrase.ts';
import type { DeskVisit, Section } from '../visit.ts';
import { proposeRoster } from './roster.tsx';

function sortOut(students: Student[]) {
  const sizes = new Map<string, number>();
  for (const { team } of students) sizes.set(team, (sizes.get(team) ?? 0) + 1);
  return {
    teams: [...sizes].flatMap(([team, size]) => (size > 1 ? team : [])),
    alone: students.filter(({ team }) => sizes.get(team) === 1),
  };
}

function withPairs(students: Student[], pairs: { ids: string[]; team?: string }[]): Student[] {
  const alone = new Set(sortOut(students).alone.map(({ id }) => id));
  const teams = new Map<string, string>();
  for (const { ids, team = ids.toSorted().join('-') } of pairs) {
    if (!ids.every((id) => alone.delete(id))) throw slip('pairs.not-alone');
    if (students.some((one) => !ids.includes(one.id) && [one.id, one.team].includes(team)))
      throw slip('pairs.taken', { team });
    for (const id of ids) teams.set(id, team);
  }
  return students.map((one) => ({ ...one, team: teams.get(one.id) ?? one.team }));
}

function PairsPage({ visit }: { visit: DeskVisit }) {
  const { say, students, course } = visit;
  const { teams, alone } = sortOut(students);
  const options: Options = [
    ['', ''],
    ...alone.map(({ id, name }) => [id, `\u2068${name}\u2069 (${id})`] as const),
  ];
  return (
    <Frame visit={visit} title={say('pairs')}>
      <p class="quiet">{say('pairs.about', { factor: course.points.pairFactor, count: alone.length })}</p>
      {alone.length > 1 && (
        <Form visit={visit} action="/pair" class="panel stack">
          <div class="fields">
            <Select name="first" label={say('student')} options={options} required />
            <Select name="second" label={say('pairs.partner')} options={options} required />
            <Field
              name="team"
              label={say('pairs.name')}
              hint={say('pairs.name.hint')}
              dir="ltr"
              maxLength={40}
            />
          </div>
          <div class="row apart">
            <button type="submit" class="primary">
              {say('pairs.make')}
            </button>
            <button type="submit" name="everyone" value="yes" formnovalidate>
              {say('pairs.draw')}
            </button>
          </div>
        </Form>
      )}
      <Paged
        visit={visit}
        heads={[say('team'), say('place.students'), '']}
        items={teams}
        none={say('pairs.none')}
        row={(team) => [
          <th scope="row">
            <code>{team}</code>
          </th>,
          <td>{visit.membersOf(team)}</td>,
          <td class="number">
            <Form visit={visit} action="/split" hidden={{ team }}>
              <button type="submit" aria-label={`${say('pairs.split')} ${team}`}>
                {say('pairs.split')}
              </button>
            </Form>
          </td>,
        ]}
      />
    </Frame>
  );
}

export const pairs: Section = {
  pages: { '/pairs': (visit) => <PairsPage visit={visit} /> },
  actions: {
    '/pair': (visit, form) => {
      const { first = '', second = '', team: typed = '', everyone } = form.fields;
      if (everyone) {
        const left = sortOut(visit.students).alone.map(({ id }) => id);
        const draw = () => left.splice(randomInt(left.length), 1);
        const drawn = Array.from({ length: left.length >> 1 }, () => ({ ids: [...draw(), ...draw()] }));
        return proposeRoster(visit, form, { change: (all) => withPairs(all, drawn) });
      }
      if (first === second) throw slip('pairs.not-alone');
      const team = typed.trim() ? asScope(typed) : undefined;
      if (team === '') throw slip('pairs.name.hint');
      return proposeRoster(visit, form, {
        isQuiet: true,
        change: (all) => withPairs(all, [{ ids: [first, second], team }]),
      });
    },
    '/split': (visit, form) =>
      proposeRoster(visit, form, {
        isQuiet: true,
        change: (all) => all.map((one) => (one.team === form.fields.team ? { ...one, team: one.id } : one)),
      }),
  },
};
