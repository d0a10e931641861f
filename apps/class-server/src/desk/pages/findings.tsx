import type { Matter } from '@manyhands/course';
import { scopeOf } from '@manyhands/package-format';
import type { View } from '../jobs/scoring.ts';
import { Form, Reason, reasonIn } from '../parts/fields.tsx';
import { Frame, whenScored } from '../parts/frame.tsx';
import { Filters, Go, isSought, PackageLink, Paged, StudentLink } from '../parts/lists.tsx';
import { phrase, slip } from '../phrase.ts';
import { type DeskVisit, deskUrl, type Section } from '../visit.ts';
import { proposeRulings, undoButtons } from './rulings.tsx';

const STATES = ['open', 'ruled', 'edited', 'small'] as const;
const MOST_WARNINGS = 100;

const urlOf = ({ key }: Matter) => deskUrl('/finding', { matter: key });

function Queue({ visit, view }: { visit: DeskVisit; view: View }) {
  const { say, number } = visit;
  const found = view.matters.filter((one) =>
    isSought(visit, one.message, one.rule, visit.authorsOf(one.package)),
  );
  const inState = (wanted: string) => found.filter(({ state }) => state === wanted);
  const [first] = inState('open');
  const tools = [
    first && (
      <Go to={urlOf(first)} isMain>
        {say('findings.start')}
      </Go>
    ),
    <Go to="/desk/rulings">{say('rulings.all')}</Go>,
  ];
  return (
    <Frame visit={visit} title={say('place.findings')} tools={tools}>
      {view.warnings.length > 0 && (
        <details class="panel">
          <summary>{`${say('warnings')} (${number(view.warnings.length)})`}</summary>
          <ul>
            {view.warnings.slice(0, MOST_WARNINGS).map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </details>
      )}
      <Filters
        visit={visit}
        options={STATES.map((state) => [state, say(`matter.${state}`), inState(state).length])}
      />
      <Paged
        visit={visit}
        heads={[say('matter'), say('place.students'), '']}
        items={inState(visit.asked('show') || 'open')}
        row={(matter) => [
          <td class="widest">
            <a href={urlOf(matter)}>{matter.message}</a>
          </td>,
          <td>{visit.authorsOf(matter.package)}</td>,
          <td class="number">
            {matter.ruling ? (
              <span class="chip">{say(`matter.${matter.ruling.action}`)}</span>
            ) : (
              matter.holds && <span class="chip bad">{say('held')}</span>
            )}
          </td>,
        ]}
      />
    </Frame>
  );
}

function Party({ visit: { room }, name }: { visit: DeskVisit; name: string }) {
  return (
    <span class="chip row">
      {room.shelf.everyVersionOf(name).length > 0 ? <PackageLink name={name} /> : <code>{name}</code>}
      {room.membersOf(room.teamOf(scopeOf(name))).map((student) => (
        <StudentLink key={student.id} student={student} />
      ))}
    </span>
  );
}

function One({ visit, view, matter }: { visit: DeskVisit; view: View; matter: Matter }) {
  const { say, room } = visit;
  const { ruling, choices } = matter;
  const peers = view.matters.filter(({ state }) => state === matter.state);
  const at = peers.indexOf(matter);
  const [before, after] = [peers[at - 1], peers[at + 1]];
  const tools = [
    before && <Go to={urlOf(before)}>{say('page.previous')}</Go>,
    after && <Go to={urlOf(after)}>{say('page.next')}</Go>,
  ];
  const written = room
    .setup()
    .rulings.findLast(
      (one) =>
        'rule' in one &&
        one.rule === matter.rule &&
        one.package === matter.package.toLowerCase() &&
        (one.of ?? matter.of) === matter.of,
    );
  return (
    <Frame
      visit={visit}
      title={`${say(`matter.${matter.state}`)}: ${say('of', { count: at + 1, all: peers.length })}`}
      tools={tools}
    >
      <p class="lead">{matter.message}</p>
      <p class="row">
        {[matter.package, matter.of].map((name) => name && <Party key={name} visit={visit} name={name} />)}
        {matter.holds && !ruling && <span class="bad">{say('held.about')}</span>}
        {matter.rule === 'possible-copy' && !ruling && <span class="quiet">{say('matter.ask-first')}</span>}
      </p>
      {view.evidence && <div class="panel evidence" dangerouslySetInnerHTML={{ __html: view.evidence }} />}
      {ruling ? (
        <div class="row bar">
          <p>
            <b>{say(`matter.${ruling.action}`)}:</b> <bdi>{ruling.reason}</bdi>
          </p>
          {undoButtons(visit)(written)}
        </div>
      ) : (
        <Form
          visit={visit}
          action="/rule"
          hidden={{ matter: matter.key, next: after?.key }}
          class="row bar ruling"
        >
          {/* Enter in the field would press the first button, and no ruling is the usual one. */}
          <button type="submit" disabled hidden aria-label={say('save')} />
          <Reason visit={visit} />
          {choices.map(({ label, line }) => (
            <button key={line} type="submit" name="choice" value={line}>
              {label}
            </button>
          ))}
        </Form>
      )}
    </Frame>
  );
}

export const findings: Section = {
  pages: {
    '/findings': (visit) => {
      if (visit.students.length === 0) throw slip('todo.roster');
      return whenScored(visit, visit.desk.scorer.ask('view', visit.language), (view) => (
        <Queue visit={visit} view={view} />
      ));
    },
    '/finding': (visit) => {
      const key = visit.asked('matter');
      return whenScored(visit, visit.desk.scorer.ask('view', visit.language, { matter: key }), (view) => {
        const matter = view.matters.find((one) => one.key === key);
        // One ruling may settle the next finding too.
        return matter ? (
          <One visit={visit} view={view} matter={matter} />
        ) : (
          <Queue
            visit={{ ...visit, url: new URL('/desk/findings', visit.url), here: '/desk/findings' }}
            view={view}
          />
        );
      });
    },
  },
  actions: {
    '/rule': async (visit, form) => {
      const { matter: key, choice: line, next } = form.fields;
      const reason = reasonIn(form.fields);
      async function find() {
        const matter = (await visit.desk.scorer.ask('view', visit.language)).matters.find(
          (one) => one.key === key,
        );
        const choice = matter?.choices.find((one) => one.line === line);
        if (!matter || !choice) throw slip('decided-meanwhile');
        return { matter, choice };
      }
      const { matter, choice } = await find();
      return proposeRulings(visit, form, choice.label, {
        add: [choice.line.replace(/""(?= }$)/, () => JSON.stringify(reason))],
        about: [matter.message, '\n', phrase('reason.given', { reason })],
        to: next ? deskUrl('/finding', { matter: next }) : '/desk/findings',
        check: find,
      });
    },
  },
};
