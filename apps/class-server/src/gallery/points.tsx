import { scopeOf } from '@manyhands/package-format';
import { catalogue } from '../catalogue.ts';
import { Appealing, type AppealingProps } from '../desk/parts/appealing.tsx';
import type { Standings } from '../jobs/score.ts';
import { Cards } from './cards.tsx';
import { Frame, Section } from './frame.tsx';
import { Pager, pageOf } from './pager.tsx';
import type { Visit } from './visit.ts';

const RANKED_AT_ONCE = 100;

function Ranking({ visit, standings }: { visit: Visit; standings: Standings }) {
  const { say, number } = visit;
  const names = new Map(visit.room.setup().students.map(({ id, name }) => [id, name]));
  const inOrder = standings.students.toSorted((a, b) => a.place - b.place);
  const own = inOrder.findIndex(({ id }) => id === visit.student?.id);
  const page = pageOf(visit.url, inOrder, RANKED_AT_ONCE, own);
  return (
    <Section title={say('ranking')}>
      <table id="ranking">
        <thead>
          <tr>
            <th class="number">{say('place')}</th>
            <th>{say('student')}</th>
            <th class="number">{say('points.column')}</th>
          </tr>
        </thead>
        <tbody>
          {page.items.map(({ id, place, total }) => (
            <tr key={id} aria-current={id === visit.student?.id ? 'true' : undefined}>
              <td>{number(place)}</td>
              <td>
                <bdi>{names.get(id) ?? id}</bdi>
              </td>
              <td class="number">{number(total)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Pager visit={visit} page={page} anchor="#ranking" />
    </Section>
  );
}

/** What each package that is down means for a team. Under the ruling `taken-down`, its own team is told by the finding. */
function Down({ visit, standings, team }: { visit: Visit; standings: Standings; team: string }) {
  const { say, room } = visit;
  const isOwn = (name: string) => room.teamOf(scopeOf(name)) === team;
  const ruled = standings.findings.filter(({ rule }) => rule === 'taken-down').map((one) => one.package);
  return standings.down
    .flatMap((name) => {
      if (isOwn(name)) return ruled.includes(name) ? [] : say('points.down', { name });
      const used = Object.keys(room.shelf.everyVersionOf(name).at(-1)?.needs ?? {}).filter(isOwn);
      if (used.length === 0) return [];
      if (ruled.includes(name)) return say('points.user-kept', { name });
      return say('points.user-down', { name, used: visit.list(used.map((one) => `\u2066${one}\u2069`)) });
    })
    .map((text) => <p key={text}>{text}</p>);
}

export function PointsPage({ visit, student, refused }: AppealingProps) {
  const { say, room, language, number, course } = visit;
  const standings = room.background.standings();
  const own = standings?.students.find(({ id }) => id === student.id);
  const findings =
    standings?.findings.filter((finding) => room.teamOf(scopeOf(finding.package)) === student.team) ?? [];
  const listings = catalogue(room).filter(({ team }) => team === student.team);
  return (
    <Frame visit={visit} title={say('points')}>
      <div class="narrow stack">
        <h1>
          <bdi>{student.name}</bdi>
        </h1>
        <Section title={say('points')}>
          {standings && own ? (
            <>
              <p class="total">{number(own.total)}</p>
              {own.lines.length === 0 ? (
                <p>{say('points.none')}</p>
              ) : (
                <table>
                  <thead>
                    <tr>
                      <th class="number">{say('points.column')}</th>
                      <th>{say('points.why')}</th>
                    </tr>
                  </thead>
                  <tbody>
                    {own.lines.map((line) => (
                      <tr key={line}>
                        <td class="number">{number(line.points)}</td>
                        <td>
                          {line.words[language]}
                          {line.share && <p class="quiet">{line.share[language]}</p>}
                          {line.held && (
                            <p class="quiet bad">{say(line.upheld ? 'points.upheld' : 'points.held')}</p>
                          )}
                        </td>
                      </tr>
                    ))}
                  </tbody>
                </table>
              )}
              <Down visit={visit} standings={standings} team={student.team} />
              <p class="quiet">
                {room.membersOf(student.team).length > 1 &&
                  `${say('points.pair', { factor: course.points.pairFactor })} `}
                {say('points.as-of', { time: visit.moment(standings.time) })}
              </p>
            </>
          ) : (
            <p>{say('points.waiting')}</p>
          )}
        </Section>
        {findings.length > 0 && (
          <Section title={say('findings')}>
            {findings.map((finding) => (
              <p key={finding}>{finding.words[language]}</p>
            ))}
          </Section>
        )}
        <Appealing visit={visit} student={student} refused={refused} />
        {listings.length > 0 && (
          <section class="stack">
            <h2>{say('mine')}</h2>
            <Cards visit={visit} listings={listings} />
          </section>
        )}
        {standings && room.setup().settings.ranking && <Ranking visit={visit} standings={standings} />}
      </div>
    </Frame>
  );
}
