import { Shell } from '../parts/frame.tsx';
import type { DeskVisit, Section } from '../visit.ts';

const SHOWN = 10;

/** The bots in order: by their wins so far, or by their ratings once the tournament is over. */
export function Board({ visit, most = Infinity }: { visit: DeskVisit; most?: number }) {
  const { say, number, desk } = visit;
  const [running, last] = [desk.tournaments.running(), desk.tournaments.last()];
  const rows = running
    ? [...running.wins].sort((a, b) => b[1] - a[1])
    : (last?.standings ?? []).map(({ name, rating }) => [name, rating] as const);
  const values = rows.map(([, value]) => value);
  const low = running ? 0 : Math.min(...values) - 100;
  return (
    <>
      {running && (
        <p role="status">
          {running.total
            ? say('tournament.progress', { count: running.done, all: running.total })
            : say('tournament.starting')}
        </p>
      )}
      {running && (
        <progress
          max={running.total}
          value={running.total && running.done}
          aria-label={say('place.tournament')}
        />
      )}
      {rows.length > 0 && (
        <table class="board">
          <thead>
            <tr>
              <th scope="col">{say('place')}</th>
              <th scope="col">{say('tournament.bot')}</th>
              <th scope="col">{say(running ? 'tournament.wins' : 'tournament.rating')}</th>
              <td />
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, most).map(([name, value]) => (
              <tr key={name}>
                <td class="number">{number(values.indexOf(value) + 1)}</td>
                <th scope="row">
                  <bdi dir="ltr">{name}</bdi>{' '}
                  <span class="quiet">{name.startsWith('@') && visit.authorsOf(name)}</span>
                </th>
                <td class="number">{value.toLocaleString(visit.language, { useGrouping: false })}</td>
                <td>
                  <progress max={Math.max(...values) - low || 1} value={value - low} aria-hidden="true" />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

/** The whole class may look at this page, so it has nothing else of the desk. */
export const projector: Section = {
  pages: {
    '/projector': (visit) => {
      const { say, desk, language } = visit;
      const [running, last] = [desk.tournaments.running(), desk.tournaments.last()];
      const game = !running && (last?.title?.[language] ?? last?.title?.en ?? last?.game);
      return (
        <Shell visit={visit} title={say('place.tournament')} class="projector">
          <main data-refresh={running ? 1 : 5}>
            <h1>{[say('place.tournament'), game].filter(Boolean).join(': ')}</h1>
            {running || last ? <Board visit={visit} most={SHOWN} /> : <p>{say('tournament.none')}</p>}
          </main>
        </Shell>
      );
    },
  },
};
