import type { Tournament } from '../types.ts';
import { breaksOf, COLUMNS, forfeitsOf, harmless, wordsFor } from './words.ts';

/** The standings, the forfeits and who was left out, as text for a terminal. */
export function formatStandings(
  tournament: Tournament,
  { language = 'en' }: { language?: string } = {},
): string {
  const { say, title, summary, small } = wordsFor(tournament, language);
  const rows = [
    ['', say('bot'), say('rating'), '±', ...COLUMNS.map((column) => say(column))],
    ...tournament.standings.map((standing, index) =>
      [
        index + 1,
        standing.name,
        standing.rating,
        standing.margin,
        ...COLUMNS.map((column) => standing[column]),
      ].map(String),
    ),
  ];
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const table = rows.map((row) =>
    row.map((cell, column) => cell[column === 1 ? 'padEnd' : 'padStart'](widthOf(column))).join('  '),
  );
  const section = (heading: string, lines: string[]) =>
    lines.length > 0 ? ['', say(heading), ...lines.map((line) => `  ${line}`)] : [];
  const lines = [
    title,
    summary,
    '',
    ...table,
    ...section(
      'forfeits',
      forfeitsOf(tournament).map(
        ({ name, count, kind, reason }) => `${name} ×${count}, ${say(kind)}: ${reason}`,
      ),
    ),
    ...section(
      'broken',
      breaksOf(tournament).map(([reason, count]) => `×${count}: ${reason}`),
    ),
    ...section(
      'left-out',
      tournament.leftOut.map(({ name, reason }) => `${name}: ${reason}`),
    ),
    '',
    ...small,
  ];
  return `${lines.map(harmless).join('\n')}\n`;
}
