import { describeChanges, rulesOf, translateReport } from '@manyhands/checker';
import { answersOf } from '@manyhands/course/folder';
import { isKit, scopeOf } from '@manyhands/package-format';
import { latestReleases } from '../catalogue.ts';
import { contractsOf, hasEngines } from '../contracts.ts';
import type { Release } from '../shelf/release.ts';
import { Asking, type AskingProps } from './asking.tsx';
import { PackageName, packageUrl } from './cards.tsx';
import { Frame, Section } from './frame.tsx';
import type { Visit } from './visit.ts';

const Names = ({ names }: { names: readonly string[] }) => (
  <p class="row">
    {names.map((name) => (
      <code key={name}>{name}</code>
    ))}
  </p>
);

function InForce({ visit }: { visit: Visit }) {
  const { say, number, room } = visit;
  const { kinds, require, ...numbers } = rulesOf(room.contracts().at(-1));
  const answers = answersOf(room.setup()).filter(({ what, package: about }) => what === 'function' && !about);
  const approved = [...new Map(answers.map(({ name, action }) => [name, action]))].flatMap(
    ([name, action]) => (action === 'approve' ? name : []),
  );
  const optional = [...new Set(['add_event', ...approved])].filter((name) => !require.includes(name));
  return (
    <Section title={say('contract.now')}>
      <table>
        <tbody>
          {(['health', 'distance', 'income'] as const).map((name) => (
            <tr key={name}>
              <th scope="row">{say(`contract.${name}`)}</th>
              <td>{number(numbers[name])}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <table class="soldiers">
        <thead>
          <tr>
            {(['soldier', 'cost', 'power', 'speed'] as const).map((name) => (
              <th key={name} scope="col">
                {say(`contract.${name}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {kinds.map(({ id, cost, power, speed }) => (
            <tr key={id}>
              <th scope="row">
                <code>"{id}"</code>
              </th>
              <td>{number(cost)}</td>
              <td>{number(power)}</td>
              <td>{number(speed)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h3>{say('contract.required')}</h3>
      <Names names={['get_status', 'teach', ...require]} />
      {optional.length > 0 && <h3>{say('contract.optional')}</h3>}
      {optional.length > 0 && <Names names={optional} />}
    </Section>
  );
}

/** Says so if a package's level closed before the last change. */
export function OfItsTime({ visit, release }: { visit: Visit; release: Release }) {
  const { room, say } = visit;
  const isEngine = room.background
    .checkOf(release)
    ?.provides.some(({ role }) => role === 'engine' || role === 'bot');
  const next = room.contracts()[contractsOf(room.setup(), release).length];
  const { ok, keeps } = room.background.checkOf(release) ?? {};
  // It has followed a later one all the same.
  if (ok && keeps) return null;
  return isEngine && next && !isKit(release.name) ? (
    <p class="quiet">{say('contract.of-its-time', { time: visit.day(next.since) })}</p>
  ) : null;
}

function Own({ visit, release }: { visit: Visit; release: Release }) {
  const checked = visit.room.background.checkOf(release);
  const problems = checked ? translateReport(checked, visit.language).problems : [];
  const state =
    checked === undefined
      ? 'contract.checking'
      : problems.length > 0
        ? 'contract.to-change'
        : 'contract.kept';
  return (
    <div class="stack">
      <p>
        <a href={packageUrl(release.name)}>
          <PackageName name={release.name} />
        </a>{' '}
        {visit.say(state)}
      </p>
      {problems.length > 0 && (
        <ul>
          {problems.map(({ message }) => (
            <li key={message}>{message}</li>
          ))}
        </ul>
      )}
      <OfItsTime visit={visit} release={release} />
    </div>
  );
}

/** The team's packages that the contract is about. */
export const underContract = ({ room, student }: Visit): Release[] =>
  latestReleases(room).filter(
    (release) =>
      room.teamOf(scopeOf(release.name)) === student?.team &&
      (release.kind === 'game' || release.kind === 'bot') &&
      room.background.checkOf(release) !== null,
  );

function History({ visit }: { visit: Visit }) {
  const contracts = visit.room.contracts();
  return (
    <Section title={visit.say('contract.history')}>
      {contracts.length === 0 && <p class="quiet">{visit.say('contract.unchanged')}</p>}
      {contracts
        .map((contract, at) => (
          <article key={contract} class="news">
            <time class="quiet" dateTime={new Date(contract.since).toISOString()}>
              {visit.moment(contract.since)}
            </time>
            {contract.title && <h3 dir="auto">{contract.title}</h3>}
            <ul>
              {describeChanges(contracts[at - 1], contract, visit.language).map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </article>
        ))
        .reverse()}
    </Section>
  );
}

export function ContractPage({ visit, student, refused }: AskingProps) {
  const { say, course } = visit;
  const own = underContract(visit);
  return (
    <Frame visit={visit} title={say('contract')}>
      <div>
        <h1>{say('contract')}</h1>
        <p class="quiet">{say('contract.about')}</p>
      </div>
      <div class="columns">
        <div class="stack">
          {own.length > 0 && (
            <Section title={say('contract.yours')}>
              {own.map((release) => (
                <Own key={release.name} visit={visit} release={release} />
              ))}
            </Section>
          )}
          {hasEngines(course) && <InForce visit={visit} />}
          {hasEngines(course) && <History visit={visit} />}
          <Section title={say('contract.topics')}>
            <Names names={course.topics} />
          </Section>
        </div>
        <Asking visit={visit} student={student} refused={refused} />
      </div>
    </Frame>
  );
}
