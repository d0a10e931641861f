import { InputError } from '../errors.ts';
import { groupBy } from '../lists.ts';
import type { Language, Student } from '../model.ts';
import { readTable } from './table.ts';
import { asId, persianLetters } from './typed.ts';

const HEADINGS = {
  id: ['student id', 'username', 'شناسه', 'מזהה'],
  name: ['full name', 'student name', 'نام', 'שם'],
  email: ['email address', 'mail', 'ایمیل', 'דוא"ל', 'אימייל'],
  team: ['team id', 'team name', 'pair', 'group', 'تیم', 'گروه', 'צוות'],
};

/** What npm allows as a scope, since a package is named `@id/…`. */
const SCOPE = /^[a-z0-9][a-z0-9._-]*$/;

export async function readRoster(file: string, language: Language, encoding = 'utf-8'): Promise<Student[]> {
  const rows = await readTable(file, HEADINGS, ['id', 'name'], encoding);
  const lines = new Map<string, number>();
  const students = rows.map(({ line, ...row }): Student => {
    const id = asId(row.id).replace(/^@|\.$/g, '');
    const team = asId(row.team).replace(/^@|\.$|^[-–—]$|^n\/a$/g, '') || id;
    const wrong = [id, team].find((scope) => !SCOPE.test(scope));
    const fail = (problem: string) => new InputError(file, line, problem);
    if (!id) throw fail('this student has no id. Give one like "sara": it starts their packages\' names.');
    if (wrong)
      throw fail(`"${wrong}" cannot start a package's name. Use only a-z, digits, "-", "_" and ".".`);
    if ([id, team].includes('manyhands')) {
      throw fail('"manyhands" is the kit\'s own name. Choose another id.');
    }
    if (lines.has(id))
      throw fail(`the id "${id}" is also on line ${lines.get(id)}. Give each student their own.`);
    lines.set(id, line);
    // In a class that reads Hebrew, a name in Arabic letters is Arabic, and is spelt as meant.
    const name = language === 'he' ? row.name : persianLetters(row.name);
    return { id, name: name || id, email: row.email.toLowerCase(), team };
  });
  if (students.length === 0) {
    throw new InputError(
      file,
      undefined,
      'lists no students. Add a row for each, like: sara,Sara,sara@example.org,',
    );
  }

  const byId = new Map(students.map((student) => [student.id, student]));
  for (const [team, [first, , third]] of groupBy(students, (student) => student.team)) {
    if (third) {
      throw new InputError(
        file,
        lines.get(third.id),
        `team "${team}" has more than two members. Split it up.`,
      );
    }
    if ((byId.get(team)?.team ?? team) !== team) {
      const problem = `team "${team}" has the id of a student in another team. Rename the team.`;
      throw new InputError(file, lines.get(first.id), problem);
    }
  }
  return students;
}
