import { readFileSync } from 'node:fs';
import { planRoster, type RosterChange, readUpload, sayWarning } from '@manyhands/course/edit';
import type { Student } from '@manyhands/course/folder';
import { isKit, scopeOf } from '@manyhands/package-format';
import { inMegabytes, MEGABYTE } from '../../limits.ts';
import type { Form as Sent } from '../form.ts';
import { Area, Drop, Form, Select, Tick } from '../parts/fields.tsx';
import { Frame } from '../parts/frame.tsx';
import { Table } from '../parts/lists.tsx';
import { phrase, slip } from '../phrase.ts';
import { accountsOf } from '../progress.ts';
import { propose } from '../proposals.ts';
import type { DeskVisit, Section } from '../visit.ts';

const LARGEST = 10 * MEGABYTE;
const ENCODINGS = ['utf-8', 'windows-1256', 'windows-1255', 'windows-1252'] as const;

const gist = (one?: Student) => one && JSON.stringify([one.name, one.emails, one.team]);

/** Gives a function that tells whether an id has an account or packages, as that of a student who left still does. */
function usedIds({ room }: DeskVisit) {
  const [accountOf, scopes] = [accountsOf(room), new Set(room.shelf.names().map(scopeOf))];
  return (id: string) => scopes.has(id) || accountOf(id) !== undefined;
}

function Difference(props: { visit: DeskVisit; before: Student[]; after: Student[]; isWhole: boolean }) {
  const { visit, before, after, isWhole } = props;
  const { say } = visit;
  const [was, now] = [new Map(before.map((one) => [one.id, one])), new Set(after.map(({ id }) => id))];
  const stateOf = (one: Student) =>
    !was.has(one.id) ? 'new' : gist(was.get(one.id)) === gist(one) ? 'same' : 'changed';
  const rows = [
    ...before.filter(({ id }) => !now.has(id)).map((one) => ({ one, state: 'leaves' as const })),
    ...after.map((one) => ({ one, state: stateOf(one) })).filter(({ state }) => isWhole || state !== 'same'),
  ] as const;
  const paired = after.filter(({ id, team }) => id !== team);
  return (
    <section class="panel stack">
      <h2>
        {say('roster.read', { count: after.length, pairs: new Set(paired.map(({ team }) => team)).size })}
      </h2>
      <Table heads={[say('name'), say('id'), say('email'), say('team'), '']}>
        {rows.map(({ one, state }) => (
          <tr key={one.id} class={state === 'leaves' ? 'bad' : undefined}>
            <th scope="row">
              <bdi>{one.name}</bdi>
            </th>
            <td>
              <code>{one.id}</code>
            </td>
            <td>
              <bdi>{one.emails.join('; ')}</bdi>
            </td>
            <td>{one.team !== one.id && <code>{one.team}</code>}</td>
            <td>{state !== 'same' && say(`roster.${state as 'new' | 'changed' | 'leaves'}`)}</td>
          </tr>
        ))}
      </Table>
    </section>
  );
}

type Wish = Pick<RosterChange, 'upload' | 'change'> & {
  isQuiet?: boolean;
  to?: string;
  sent?: RosterChange['upload'];
};

/** The one road for changes to the roster. It shows who comes, who goes, and whose packages would be nobody's. */
export function proposeRoster(visit: DeskVisit, form: Sent, { isQuiet, to, sent, ...wish }: Wish) {
  const { room, desk, course } = visit;
  return propose(visit, form, {
    title: phrase(sent ? 'roster.review' : 'roster.change'),
    to,
    async plan() {
      const settings = { ...wish, language: course.language, encoding: desk.encoding };
      const { edits, before, after, isRewritten } = await planRoster(room.folder, settings);
      const scopes = new Set(after.flatMap(({ id, team }) => [id, team]));
      const orphans = room.shelf
        .names()
        .filter((name) => !isKit(name) && room.teamOf(scopeOf(name)) && !scopes.has(scopeOf(name)));
      const heirs = after
        .map(({ id }) => id)
        .filter((id) => !room.teamOf(id))
        .filter(usedIds(visit));
      const mailless = after.filter(({ email }) => !email).length;
      return {
        edits,
        gist: [before, orphans],
        isQuiet: isQuiet && orphans.length === 0 && !isRewritten,
        show: (shown) => [
          orphans.length > 0 && (
            <p class="alert">{shown.say('roster.orphans', { names: shown.list(orphans) })}</p>
          ),
          heirs.length > 0 && <p class="alert">{shown.say('roster.heirs', { ids: shown.list(heirs) })}</p>,
          isRewritten && <p class="notice">{shown.say('roster.rewritten')}</p>,
          sent && mailless > 0 && <p class="notice">{shown.say('roster.mailless', { count: mailless })}</p>,
          sent?.warnings.map((warning) => <p class="notice">{shown.tell(sayWarning(warning))}</p>),
          <Difference visit={shown} before={before} after={after} isWhole={Boolean(wish.upload)} />,
        ],
      };
    },
  });
}

function RosterPage({ visit }: { visit: DeskVisit }) {
  const { say, students } = visit;
  return (
    <Frame visit={visit} title={say('roster')}>
      <Form visit={visit} action="/roster" hasFiles class="panel stack">
        <div class="halves">
          <div class="stack">
            <p>{say('roster.about')}</p>
            <Drop label={say('drop')} accept=".csv,.tsv,.txt,.xlsx" />
            <Select
              name="encoding"
              label={say('roster.encoding')}
              options={ENCODINGS.map((one) => [one, say(`encoding.${one}`)])}
            />
          </div>
          <Area name="pasted" label={say('roster.paste')} hint={say('roster.paste.hint')} rows={8} />
        </div>
        {students.length > 0 && [
          <Tick name="mode" value="add" isOn label={say('roster.add', { count: students.length })} />,
          <Tick name="mode" value="replace" label={say('roster.replace')} />,
        ]}
        <button type="submit" class="primary">
          {say('roster.see')}
        </button>
      </Form>
    </Frame>
  );
}

/** A list that names no pairs leaves the pairs as they are, while both partners stay. */
function withPairsOf(before: Student[], students: Student[]): Student[] {
  if (students.some(({ id, team }) => id !== team)) return students;
  const teams = new Map(before.map(({ id, team }) => [id, team]));
  return students.map((one) => ({ ...one, team: teams.get(one.id) ?? one.id }));
}

function joined(students: Student[], more: Student[]): Student[] {
  const all = new Map(students.map((one) => [one.id, one]));
  for (const one of more) {
    const old = all.get(one.id);
    // Two students may share a first name, and the second must not get the first one's account.
    if (old && old.name !== one.name && !old.emails.some((email) => one.emails.includes(email)))
      throw slip('roster.id-taken', { id: one.id, name: old.name });
    const emails = [...new Set([...(old?.emails ?? []), ...one.emails])];
    all.set(one.id, {
      ...(old ?? one),
      emails,
      team: one.team === one.id ? (old?.team ?? one.id) : one.team,
    });
  }
  return [...all.values()];
}

export const roster: Section = {
  pages: { '/roster': (visit) => <RosterPage visit={visit} /> },
  actions: {
    '/roster': async (visit, form) => {
      const { pasted = '', mode, encoding } = form.fields;
      const [file] = form.files;
      if (!file && !pasted.trim()) throw slip('roster.nothing');
      if (file && pasted.trim()) throw slip('roster.both');
      if (file && file.size > LARGEST)
        throw slip('drop.too-big', { name: file.name, size: inMegabytes(LARGEST) });
      const sent = await readUpload(file ? readFileSync(file.path) : Buffer.from(pasted), {
        name: file?.name ?? visit.say('roster.pasted'),
        encoding: file && ENCODINGS.find((one) => one === encoding),
        language: visit.course.language,
        known: visit.students,
        wasUsed: usedIds(visit),
      });
      const to = visit.students.length > 0 ? '/desk/students' : '/desk';
      // A form from before there were students does not say what to do with them, and must not remove any.
      return mode === 'replace' || visit.students.length === 0
        ? proposeRoster(visit, form, {
            to,
            sent,
            upload: sent,
            change: (all, before) => withPairsOf(before, all),
          })
        : proposeRoster(visit, form, { to, sent, change: (all) => joined(all, sent.students) });
    },
  },
};
