import { InputError } from '@manyhands/languages';
import type { Language, Student, Warning } from '../model.ts';
import { phrase, type Reason } from '../phrase.ts';
import { HEADER_TESTS, readColumns } from './roster/columns.ts';
import { readTeams } from './roster/pairs.ts';
import { type Person, readPerson, SCOPE } from './roster/people.ts';
import { readRows } from './table.ts';
import { persianLetters } from './typed.ts';

const NO_HEADER = phrase('roster.no-header');

/** Reads the kit's own roster, or a course site's export. What the teacher should know is added to `warnings`. */
export async function readRoster(
  file: string,
  language: Language,
  encoding = 'utf-8',
  warnings: Warning[] = [],
  mayBeEmpty = false,
): Promise<Student[]> {
  const table = await readRows(file, HEADER_TESTS, encoding);
  if (!table) throw new InputError(NO_HEADER, { file, line: 1 });
  const columns = readColumns(file, table.header, table.rows);
  const isExport = columns.id === undefined;
  const everyone = table.rows.flatMap((row) => readPerson(row, columns) ?? []);
  const people = everyone.filter(({ isStaff }) => !isStaff);
  const staff = new Set(everyone.flatMap(({ isStaff, name, id }) => (isStaff ? name || id : [])));
  if (staff.size > 0) warnings.push({ code: 'not-students', params: { names: [...staff].join(', ') } });
  for (const column of columns.unread) warnings.push({ code: 'unread-groups', params: { column } });

  const byId = new Map<string, Person>();
  const where = isExport ? phrase('roster.in-id-column') : '';
  for (const person of people) {
    const { id, line, name, emails } = person;
    const fail = (problem: Reason) => new InputError(problem, { file, line });
    if (!id) throw fail(phrase('roster.no-id', { where }));
    if (!SCOPE.test(id)) throw fail(phrase('roster.bad-id', { id }));
    const earlier = byId.get(id);
    // An export may have a row for each of a student's groups or assignments.
    if (earlier && !(isExport && earlier.name === name && `${earlier.emails}` === `${emails}`))
      throw fail(phrase('roster.id-twice', { id, line: `${earlier.line}`, where }));
    byId.set(id, earlier ?? person);
  }
  if (byId.size === 0 && !mayBeEmpty)
    throw new InputError(phrase('roster.empty'), {
      file,
    });

  const teams = readTeams(file, people, columns, warnings);
  const teamOf = (id: string) => teams.get(id) ?? id;
  return [...byId.values()].map(({ id, line, name, emails }): Student => {
    const team = teamOf(id);
    if ([id, team].includes('manyhands')) throw new InputError(phrase('roster.kit-name'), { file, line });
    if (byId.has(team) && teamOf(team) !== team)
      throw new InputError(phrase('roster.team-is-student', { team }), {
        file,
        line,
      });
    // In a class that reads Hebrew, a name in Arabic letters is Arabic, and is spelt as meant.
    const spelt = language === 'he' ? name : persianLetters(name);
    return { id, name: spelt || id, email: emails[0] ?? '', emails, team };
  });
}
