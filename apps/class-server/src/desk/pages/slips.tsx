import { hash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Student } from '@manyhands/course/folder';
import { toMarkup } from '@manyhands/page-kit/document';
import { issueCodes } from '../../accounts/codes.ts';
import { hashCode } from '../../accounts/secrets.ts';
import { codeSheet } from '../../accounts/sheet.tsx';
import { hostOf, isLoopback } from '../../addresses.ts';
import { Section as Panel } from '../../gallery/frame.tsx';
import { runningAt } from '../../lock.ts';
import { Form } from '../parts/fields.tsx';
import { Frame, sendPage } from '../parts/frame.tsx';
import { phrase, slip } from '../phrase.ts';
import { accountsOf } from '../progress.ts';
import { type DeskVisit, deskUrl, type Section } from '../visit.ts';

const sheetsIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => /^codes(-\d+)?\.html$/.test(name))
    .map((name) => join(folder, name));

/** Only the sheets in the class folder know the codes. These are the ones that still work. */
function unspentCodes({ room, students }: DeskVisit) {
  const accountOf = accountsOf(room);
  const found = new Map<string, string>();
  for (const part of sheetsIn(room.folder).flatMap((file) => readFileSync(file, 'utf8').split('<section'))) {
    const values = [...part.matchAll(/<code[^>]*>([\w.-]+)<\/code>/g)].map(([, value = '']) => value);
    for (const id of values) for (const code of values) found.set(hashCode(id, code), code);
  }
  return students.flatMap(({ id, name }) => {
    const account = accountOf(id);
    const code = account && !account.password && found.get(account.code);
    return code ? { id, name, code } : [];
  });
}

/** Changes with any of these students' codes, so that a second tab does not replace them once more. */
function stampOf({ room }: DeskVisit, students: Student[]): string {
  const accountOf = accountsOf(room);
  return hash('sha1', students.map(({ id }) => accountOf(id)?.code).join());
}

export function Reach({ visit }: { visit: DeskVisit }) {
  if (visit.room.isSample) return null;
  const address = runningAt(visit.room.folder)?.url;
  return address && !isLoopback(hostOf(address)) ? (
    <p>
      {visit.say('reach')} <code class="address">{address}</code>
    </p>
  ) : (
    <p class="notice">
      {visit.say('reach.local')} <code>--host</code>
    </p>
  );
}

export const ResetPassword = ({ visit, student }: { visit: DeskVisit; student: Student }) => (
  <Form
    visit={visit}
    action="/password"
    hidden={{ id: student.id, stamp: stampOf(visit, [student]) }}
    confirm={visit.say('password.sure', { name: student.name })}
  >
    <button type="submit">{visit.say('password.reset')}</button>
  </Form>
);

function SlipsPage({ visit }: { visit: DeskVisit }) {
  const { say, students, room } = visit;
  const accounts = students.map(({ id }) => id).map(accountsOf(room));
  const count = unspentCodes(visit).length + accounts.filter((account) => !account).length;
  const waiting = accounts.filter((account) => account && !account.password).length;
  return (
    <Frame visit={visit} title={say('slips')}>
      <Reach visit={visit} />
      <Form visit={visit} action="/slips" class="panel stack">
        <p>{say('slips.about')}</p>
        {count > 0 ? (
          <button type="submit" class="primary">
            {say('slips.print', { count })}
          </button>
        ) : (
          <p class="quiet">{say(students.length > 0 ? 'slips.none' : 'todo.roster')}</p>
        )}
      </Form>
      <div class="halves">
        {waiting > 0 && (
          <Panel title={say('slips.lost')}>
            <p>{say('slips.lost.about', { count: waiting })}</p>
            <Form
              visit={visit}
              action="/slips"
              hidden={{ stamp: stampOf(visit, students) }}
              confirm={say('sure')}
            >
              <button type="submit">{say('slips.replace')}</button>
            </Form>
          </Panel>
        )}
        {sheetsIn(room.folder).length > 0 && (
          <Panel title={say('slips.given')}>
            <p>{say('slips.given.about')}</p>
            <Form visit={visit} action="/forget-codes" hidden={{ stamp: stampOf(visit, students) }}>
              <button type="submit">{say('slips.forget')}</button>
            </Form>
          </Panel>
        )}
      </div>
    </Frame>
  );
}

export const slips: Section = {
  pages: {
    '/slips': (visit) => <SlipsPage visit={visit} />,
    '/sheet': (visit) => {
      const { say, course, room } = visit;
      const only = visit.asked('id');
      const codes = unspentCodes(visit).filter(({ id }) => !only || id === only);
      if (codes.length === 0) throw slip('slips.none');
      const tools = (
        <header lang={visit.language} dir="auto">
          <p>
            <button type="button" data-print>
              {say('slips.printer')}
            </button>{' '}
            <a href={only ? deskUrl('/student', { id: only }) : '/desk/slips'}>{say('review.back')}</a>
          </p>
          <script type="module" src="/gallery/static/desk.js" />
        </header>
      );
      // The address is today's, which may not be that of the sheet in the folder.
      const sheet = codeSheet(course, codes, runningAt(room.folder));
      return sendPage(
        visit,
        sheet.replace(/<header>.*?<\/header>/s, () => toMarkup(tools)),
      );
    },
  },
  actions: {
    '/slips': async (visit, { fields: { stamp } }) => {
      await issueCodes(visit.room.folder, {
        encoding: visit.desk.encoding,
        unused: stamp === stampOf(visit, visit.students),
      });
      return { to: '/desk/sheet' };
    },
    '/password': async (visit, { fields: { id = '', stamp } }) => {
      const own = visit.students.filter((one) => one.id === id);
      if (own.length === 0) throw slip('student.unknown', { id });
      if (stamp === stampOf(visit, own))
        await issueCodes(visit.room.folder, { encoding: visit.desk.encoding, ids: [id] });
      else if (!unspentCodes(visit).some((one) => one.id === id)) throw slip('decided-meanwhile');
      return { to: deskUrl('/sheet', { id }) };
    },
    '/forget-codes': (visit, { fields }) => {
      // Codes that were made since may not have been printed.
      if (fields.stamp !== stampOf(visit, visit.students)) throw slip('decided-meanwhile');
      for (const file of sheetsIn(visit.room.folder)) rmSync(file, { force: true });
      return { notice: phrase('slips.forgotten') };
    },
  },
};
