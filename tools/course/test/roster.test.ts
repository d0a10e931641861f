import { InputError } from '@manyhands/course';
import { expect, test } from 'vitest';
import { score } from './support/score.ts';

async function read(text: string) {
  const { scores } = await score({ 'roster.csv': text });
  return {
    students: scores.students,
    teams: scores.students.map(({ id, team }) => (id === team ? id : `${id}/${team}`)).join(' '),
    notices: [
      ...scores.findings.map((finding) => `${finding.rule} ${finding.package}`),
      ...scores.warnings
        .filter(({ code }) => code !== 'no-receipts')
        .map(({ code, params }) => [code, ...Object.values(params)].join(' ')),
    ],
  };
}

test.each([
  [
    'Moodle',
    'First name,Last name,ID number,Email address,Groups\nMina,Sample,71,mina@example.org,owls\nDan,Sample,72,Dan@example.org,Owls',
    'mina/owls dan/owls',
  ],
  [
    'Moodle’s users',
    'id,username,email,firstname,lastname\n7,mina,m.s@example.org,Mina,Sample\n8,,dan@example.org,Dan,Sample',
    'mina dan',
  ],
  [
    'Moodle in Persian',
    'نام,نام خانوادگی,آدرس پست الکترونیک,گروه‌ها\nMina,Sample,mina@example.org,owls\nDan,Sample,dan@example.org,owls',
    'mina/owls dan/owls',
  ],
  [
    'Moodle in Hebrew',
    'שם פרטי;שם משפחה;מספר זיהוי;"כתובת דוא""ל";קבוצות\nMina;Sample;1;mina@example.org;אין קבוצות\nDan;Sample;2;dan@example.org;אין קבוצות',
    'mina dan',
  ],
  [
    'Canvas’s gradebook',
    'Student,ID,SIS User ID,SIS Login ID,Section,Group project (4512)\n,,,,,Manual Posting\n    Points Possible,,,,,10\nMina Sample,11,901,mina,9A,8\nDan Sample,12,902,dan@example.org,9A,7\n"Student, Test",13,,5f2c9a,9A,',
    'mina dan',
  ],
  [
    'Canvas’s groups',
    'name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id\nMina Sample,11,901,mina,9A,owls,5,\nDan Sample,12,902,dan,9A,owls,5,',
    'mina/owls dan/owls',
  ],
  [
    'Google Classroom',
    'Last Name,First Name,Email Address,Quiz\nDate,,,1-Oct\nPoints,,,100\nSample,Mina,mina@example.org,90\nSample,Dan,dan@example.org,',
    'mina dan',
  ],
  [
    'GitHub Classroom',
    'identifier,github_username,github_id,name,group_name\nmina@example.org,m-s,5,Mina Sample,owls\nDan Sample,,,,owls',
    'mina/owls dan-sample/owls',
  ],
  [
    'Teams',
    'Class 9 grades\nFull Name,First Name,Last Name,Email Address,Assignments\nMina Sample,Mina,Sample,mina@example.org,A\nDan Sample,Dan,Sample,dan@example.org,A\nMina Sample,Mina,Sample,mina@example.org,B',
    'mina dan',
  ],
  [
    'Blackboard',
    '"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Teamwork [Total Pts: 2 Score] |53"\nSample\tMina\tmina\tM1\t2\nSample\tDan\tdan\tM2\t1\nT_PreviewUser\tT\tt_previewuser\t\t',
    'mina dan',
  ],
  [
    'Blackboard’s groups',
    'Group Code,User Name,Student Id,First Name,Last Name\nowls,mina,1,Mina,Sample\nowls,dan,2,Dan,Sample',
    'mina/owls dan/owls',
  ],
])('an export of %s is read as it is', async (_, text, expected) => {
  const { students, teams, notices } = await read(text);
  expect([teams, notices]).toEqual([expected, []]);
  expect(students.map(({ name }) => name)).toEqual(['Mina Sample', 'Dan Sample']);
});

const moodle = (...rows: string[]) =>
  `First name,Last name,Email address,Groups\n${rows.map((row) => row.replace(/^(\w+):(.*)/, '$1,S,$1@example.org,"$2"')).join('\n')}`;

test('only a group of exactly two is a pair, and the teacher is told of the others', async () => {
  expect(
    await read(
      moodle('a:9A, Night Owls', 'b:Night Owls, 9A', 'c:9A, hawks', 'd:جغدها', 'e:جغدها', 'f:a', 'g:a'),
    ),
  ).toMatchObject({
    teams: 'a/night-owls b/night-owls c d/d-e e/d-e f/f-g g/f-g',
    notices: [
      'not-a-pair 9A 3',
      'pair-id Night Owls night-owls',
      'not-a-pair hawks 1',
      'pair-id جغدها d-e',
      'pair-id a f-g',
    ],
  });
});

test.each(['solo', 'Solo.', 'None', '-', '--', '—', 'N/A', 'no team', '(alone)', 'انفرادی', 'تكي', 'לבד'])(
  'a team typed as %s is no team',
  async (word) => {
    expect(await read(`id,name,team\na,A,${word}\nb,B,${word}`)).toMatchObject({ teams: 'a b', notices: [] });
  },
);

test.each([
  ['id,name,login,email\n7,A,ava,x@example.org', '7', []],
  ['student id,name,email,group\n7,A,ava@example.org,owls', '7/owls', ['lone-member owls']],
  ['id,name,Groups\na,A,owls\nb,B,owls', 'a b', ['unread-groups Groups']],
  ['id,name,team,Lab partner,role\na,A,,b,teacher\nb,B,,a,', 'a b', ['unread-groups Lab partner']],
])('a roster in the kit’s own form keeps its ids and teams: %j', async (text, teams, notices) => {
  expect(await read(text)).toMatchObject({ teams, notices });
});

test('an export leaves out teachers, and takes the ids that the teacher adds', async () => {
  const text =
    'id,First name,Email,Roles\n,T,t@example.org,Teacher\n,A,ava@example.org,Student\nava2,B,ava@home.example,Student';
  expect(await read(text)).toMatchObject({ teams: 'ava ava2', notices: ['not-students T'] });
});

test('a student may have several emails, and a parent’s is not one of them', async () => {
  const text =
    'Git email,id,name,email,Parent email\nc@example.org,a,A,"A@example.org; Ava <b@example.org>",p@example.org';
  expect((await read(text)).students).toMatchObject([
    { email: 'a@example.org', emails: ['a@example.org', 'b@example.org', 'c@example.org'] },
  ]);
  expect(
    (await read('identifier,github_username,github_id,name\nava,Ava-S,5,A')).students[0].emails,
  ).toContain('5+ava-s@users.noreply.github.com');
});

test.each([
  [moodle('a:owls, hawks', 'b:owls', 'c:hawks'), /line 2: a is in two pairs, "owls" and "hawks"/],
  [moodle('a:', 'B,S,a@home.example,'), /line 3: the id "a" is also on line 2.*column named "id"/],
  [moodle('a:', 'B,S,,'), /line 3: this student has no id/],
])('an export that leaves a doubt is refused with the line and the fix: %j', async (text, message) => {
  const error = await read(text).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});
