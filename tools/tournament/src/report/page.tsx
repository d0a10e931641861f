import { LANGUAGE_KEY, LanguageLinks, PAGE_STYLE } from '@manyhands/page-kit';
import { Document, Inline, toMarkup } from '@manyhands/page-kit/document';
import type { VNode } from 'preact';
import { fortuneOf } from '../standings.ts';
import type { Standing, Tournament } from '../types.ts';
import { STYLE } from './style.ts';
import { breaksOf, COLUMNS, forfeitsOf, wordsFor } from './words.ts';

const MARKS = { wins: '✓', draws: '=', losses: '✗', unfinished: '…' };

const SCRIPT = `
document.getElementById('offline').hidden = location.protocol !== 'file:';
onhashchange = () => document.getElementById(location.hash.slice(1))?.setAttribute('open', '');
for (const link of document.querySelectorAll('nav a')) link.onclick = () => localStorage.setItem('${LANGUAGE_KEY}', link.lang);
`;

export function toPage(tournament: Tournament, language: string, linkTo: (game: number) => string): string {
  const { standings, games, leftOut } = tournament;
  const { say, number, title, summary, small } = wordsFor(tournament, language);
  const low = Math.min(...standings.map(({ rating, margin }) => rating - margin));
  const span = Math.max(...standings.map(({ rating, margin }) => rating + margin)) - low || 1;
  const percent = (points: number) => `${((points / span) * 100).toFixed(1)}%`;

  function row(standing: Standing, index: number) {
    const { name, rating, margin } = standing;
    return (
      <tr>
        <td>{number(index + 1)}</td>
        <th scope="row">
          <a href={`#bot-${index}`}>
            <bdi>{name}</bdi>
          </a>
        </th>
        <td>
          <bdi dir="ltr">
            <b>{number(rating)}</b> <small>± {number(margin)}</small>
          </bdi>
        </td>
        <td class="range">
          <i style={{ marginInlineStart: percent(rating - margin - low), width: percent(2 * margin) }} />
        </td>
        {COLUMNS.map((column) => (
          <td class={standing[column] ? undefined : 'none'}>{number(standing[column])}</td>
        ))}
      </tr>
    );
  }

  function replays({ name }: Standing, index: number) {
    const byRivals = new Map<string, VNode[]>();
    for (const game of games.filter(({ bots }) => bots.includes(name))) {
      const rivals = game.bots
        .filter((bot) => bot !== name)
        .sort()
        .join(', ');
      const fortune = fortuneOf(game, game.bots.indexOf(name));
      const label = `${say(fortune)} ${number(game.number)}${game.forfeit ? ` (${say(game.forfeit.kind)})` : ''}`;
      const link = (
        <a class={fortune} href={linkTo(game.number)} title={label} aria-label={label}>
          {MARKS[fortune]}
        </a>
      );
      byRivals.set(rivals, [...(byRivals.get(rivals) ?? []), link]);
    }
    return (
      <details id={`bot-${index}`} open={index === 0}>
        <summary>
          <bdi>{name}</bdi>
        </summary>
        <dl>
          {[...byRivals].map(([rivals, links]) => [
            <dt>
              <bdi>{rivals}</bdi>
            </dt>,
            <dd>{links}</dd>,
          ])}
        </dl>
      </details>
    );
  }

  const section = (heading: string, items: VNode[]) =>
    items.length > 0 && [<h2>{say(heading)}</h2>, <ul>{items}</ul>];
  const forfeits = forfeitsOf(tournament).map(({ name, count, kind, reason, number: first }) => (
    <li>
      <bdi>{name}</bdi>: <a href={linkTo(first)}>{say(kind)}</a> ({number(count)})
      <code dir="ltr">{reason}</code>
    </li>
  ));
  const breaks = breaksOf(tournament).map(([reason, count]) => (
    <li>
      ({number(count)})<code dir="ltr">{reason}</code>
    </li>
  ));
  const absent = leftOut.map(({ name, reason }) => (
    <li>
      <bdi>{name}</bdi>
      <code dir="ltr">{reason}</code>
    </li>
  ));

  return toMarkup(
    <Document
      language={language}
      title={title}
      class="manyhands-page"
      head={<Inline as="style">{PAGE_STYLE + STYLE}</Inline>}
    >
      <header>
        <LanguageLinks language={language} hrefOf={(tag) => `${tag}.html`} />
        <h1>{title}</h1>
        <p>{summary}</p>
      </header>
      <main>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <section class="table" tabIndex={0} aria-label={say('rating')}>
          <table>
            <thead>
              <tr>
                <th>#</th>
                <th class="name">{say('bot')}</th>
                <th>{say('rating')}</th>
                <td class="range" />
                {COLUMNS.map((column) => (
                  <th>{say(column)}</th>
                ))}
              </tr>
            </thead>
            <tbody>{standings.map(row)}</tbody>
          </table>
        </section>
        {small.map((line) => (
          <p>{line}</p>
        ))}
        {section('forfeits', forfeits)}
        {section('broken', breaks)}
        {section('left-out', absent)}
        <h2>{say('replays')}</h2>
        <p id="offline" hidden>
          {say('offline')} <code dir="ltr">manyhands tournament FOLDER --serve</code>
        </p>
        <p class="key">
          {Object.entries(MARKS).map(([fortune, mark]) => (
            <span>
              <span class={fortune}>{mark}</span>
              {say(fortune)}
            </span>
          ))}
        </p>
        {standings.map(replays)}
      </main>
      <Inline as="script">{SCRIPT}</Inline>
    </Document>,
  );
}
