import type { Level } from '@manyhands/course/folder';
import { underContract } from './contract.tsx';
import { Section } from './frame.tsx';
import { News } from './news.tsx';
import type { Visit } from './visit.ts';

const SHOWN_AT_ONCE = 2;

function Window({ visit, level }: { visit: Visit; level: Level }) {
  const { say, now, moment, duration } = visit;
  const { opens, closes } = visit.room.setup().windowOf(level, visit.student?.team);
  const isOpen = opens <= now && now <= closes;
  const state = () => {
    if (now < opens) return say('window.opens', { time: duration(opens - now) });
    if (!isOpen) return say('window.closed');
    return closes < Infinity ? say('window.left', { time: duration(closes - now) }) : say('window.open');
  };
  const details = [
    now < opens && say('window.from', { time: moment(opens) }),
    closes < Infinity && say('window.until', { time: moment(closes, true) }),
    closes !== (level.closes ?? Infinity) && say('window.extended'),
  ];
  return (
    <li class={`kind-${level.kinds[0]}`}>
      <p class="row apart">
        <b>{visit.levelName(level.id)}</b>
        <span class={isOpen ? 'open' : 'quiet'}>{state()}</span>
      </p>
      {isOpen && closes - opens < Infinity && (
        <progress max={closes - opens} value={now - opens} aria-label={visit.levelName(level.id)} />
      )}
      <p class="quiet">{details.filter(Boolean).join(' · ')}</p>
    </li>
  );
}

/** The part of the first page that changes with time. An announcement waits for its date. */
export function Now({ visit }: { visit: Visit }) {
  const { say, course } = visit;
  const timed = course.levels.filter(({ opens, closes }) => (opens ?? closes) !== undefined);
  const all = visit.room.setup().announcements;
  const news = all
    .filter(({ time }) => time <= visit.now)
    .map((item) => <News key={item} visit={visit} item={item} all={all} />);
  const behind = underContract(visit).filter((release) =>
    visit.room.background
      .checkOf(release)
      ?.problems.some(({ code }) => /^(contract-changed|required-function)$/.test(code)),
  );
  return (
    <>
      {behind.length > 0 && (
        <p class="alert whole-row">
          {say('contract.behind', { names: visit.list(behind.map(({ name }) => name)) })}{' '}
          <a href="/gallery/contract">{say('contract.see')}</a>
        </p>
      )}
      {timed.length > 0 && (
        <Section title={say('windows')}>
          <ul class="windows plain">
            {timed.map((level) => (
              <Window key={level.id} visit={visit} level={level} />
            ))}
          </ul>
          <p class="quiet">{say('zone', { zone: course.timeZone })}</p>
        </Section>
      )}
      {news.length > 0 && (
        <Section title={say('announcements')}>
          {news.slice(0, SHOWN_AT_ONCE)}
          {news.length > SHOWN_AT_ONCE && (
            <details>
              <summary>{say('earlier')}</summary>
              <div class="stack">{news.slice(SHOWN_AT_ONCE)}</div>
            </details>
          )}
        </Section>
      )}
    </>
  );
}
