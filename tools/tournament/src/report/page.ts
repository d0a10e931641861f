import { textDirection } from '@manyhands/core';
import { LANGUAGE_NAMES } from '@manyhands/languages';
import { fortuneOf } from '../standings.ts';
import type { Standing, Tournament } from '../types.ts';
import { STYLE } from './style.ts';
import { COLUMNS, forfeitsOf, wordsFor } from './words.ts';

/** Markup, as opposed to text. */
class Markup {
  constructor(readonly source: string) {}
}

const toSource = (part: unknown): string => {
  if (Array.isArray(part)) return part.map(toSource).join('');
  return part instanceof Markup
    ? part.source
    : `${part}`.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
};
const html = (strings: TemplateStringsArray, ...parts: unknown[]) =>
  new Markup(String.raw({ raw: strings }, ...parts.map(toSource)));

const MARKS = { wins: '✓', draws: '=', losses: '✗', unfinished: '…' };

export function toPage(tournament: Tournament, language: string, linkTo: (game: number) => string): string {
  const { standings, games, leftOut } = tournament;
  const { say, number, title, summary, small } = wordsFor(tournament, language);
  const low = Math.min(...standings.map(({ rating, margin }) => rating - margin));
  const span = Math.max(...standings.map(({ rating, margin }) => rating + margin)) - low || 1;
  const percent = (points: number) => ((points / span) * 100).toFixed(1);

  const row = (standing: Standing, index: number) => html`
    <tr><td>${number(index + 1)}</td><th scope="row"><a href="#bot-${index}"><bdi>${standing.name}</bdi></a></th>
    <td><bdi dir="ltr"><b>${number(standing.rating)}</b> <small>± ${number(standing.margin)}</small></bdi></td>
    <td class="range"><i style="margin-inline-start:${percent(standing.rating - standing.margin - low)}%;width:${percent(2 * standing.margin)}%"></i></td>
    ${COLUMNS.map((column) => html`<td class="${standing[column] ? '' : 'none'}">${number(standing[column])}</td>`)}</tr>`;

  function replays({ name }: Standing, index: number) {
    const byRivals = new Map<string, Markup[]>();
    for (const game of games.filter(({ bots }) => bots.includes(name))) {
      const rivals = game.bots
        .filter((bot) => bot !== name)
        .sort()
        .join(', ');
      const fortune = fortuneOf(game, game.bots.indexOf(name));
      const label = `${say(fortune)} ${number(game.number)}${game.forfeit ? ` (${say(game.forfeit.kind)})` : ''}`;
      const link = html`<a class="${fortune}" href="${linkTo(game.number)}" title="${label}" aria-label="${label}">${MARKS[fortune]}</a>`;
      byRivals.set(rivals, [...(byRivals.get(rivals) ?? []), link]);
    }
    const lines = [...byRivals].map(
      ([rivals, links]) => html`<dt><bdi>${rivals}</bdi></dt><dd>${links}</dd>`,
    );
    return html`<details id="bot-${index}" ${index === 0 ? 'open' : ''}><summary><bdi>${name}</bdi></summary><dl>${lines}</dl></details>`;
  }

  const section = (heading: string, items: Markup[]) =>
    items.length > 0 ? html`<h2>${say(heading)}</h2><ul>${items}</ul>` : '';
  const forfeits = forfeitsOf(tournament).map(
    ({ name, count, kind, reason, number: first }) =>
      html`<li><bdi>${name}</bdi>: <a href="${linkTo(first)}">${say(kind)}</a> (${number(count)})<code dir="ltr">${reason}</code></li>`,
  );
  const languages = Object.entries(LANGUAGE_NAMES).map(
    ([tag, name]) => html`<a href="${tag}.html" lang="${tag}" aria-current="${tag === language}">${name}</a>`,
  );

  return html`<!doctype html>
<html lang="${language}" dir="${textDirection(language)}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<title>${title}</title><style>${new Markup(STYLE)}</style></head>
<body><header><nav>${languages}</nav><h1>${title}</h1><p>${summary}</p></header>
<main><div class="table" tabindex="0" role="region" aria-label="${say('rating')}"><table>
<thead><tr><th>#</th><th class="name">${say('bot')}</th><th>${say('rating')}</th><td class="range"></td>${COLUMNS.map((column) => html`<th>${say(column)}</th>`)}</tr></thead>
<tbody>${standings.map(row)}</tbody></table></div>
${small.map((line) => html`<p>${line}</p>`)}
${section('forfeits', forfeits)}
${section(
  'left-out',
  leftOut.map(({ name, reason }) => html`<li><bdi>${name}</bdi><code dir="ltr">${reason}</code></li>`),
)}
<h2>${say('replays')}</h2>
<p id="offline" hidden>${say('offline')} <code dir="ltr">manyhands tournament FOLDER --serve</code></p>
<p class="key">${Object.entries(MARKS).map(([fortune, mark]) => html`<span><span class="${fortune}">${mark}</span>${say(fortune)}</span>`)}</p>
${standings.map(replays)}</main>
<script>
document.getElementById('offline').hidden = location.protocol !== 'file:';
onhashchange = () => document.getElementById(location.hash.slice(1))?.setAttribute('open', '');
for (const link of document.querySelectorAll('nav a')) link.onclick = () => localStorage.setItem('manyhands:language', link.lang);
</script></body></html>
`.source;
}
