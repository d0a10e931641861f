// The battlefield in characters.
import type { Line, Seat, Span } from '@manyhands/core';
import type { DuelView, Soldier } from '../types.ts';
import { conditionOf } from './condition.ts';
import { paintOf, sizeOf } from './slots.ts';
import { type DuelPresenting, nameOf } from './words.ts';

type Cell = Span & { text: string };
type Figure = readonly string[];

// Each faces right. A soldier's last two rows are its legs, one for each step.
const SOLDIERS = {
  small: [' o  ', '(|->', '/ \\ ', ' |\\ '],
  big: [' .-. ▄', '(o_o)█', '/███\\|', ' ███  ', '/   \\ ', ' | |  '],
};
const CASTLE = [
  '    |>     ',
  '    |      ',
  '█▄█▄█▄█▄█▄█',
  '███████████',
  '██ █████ ██',
  '███████████',
  '███████▀▀██',
  '███████  ██',
];
const RUIN = ['█▄         ', '███  ▄    ▄', '████▄██▄ ██'];
const WALLS = { whole: '█', damaged: '▓', hit: '▒' };
const CASTLE_WIDTH = 11;
const MIRRORED = '()<>/\\';

const HEIGHT = CASTLE.length + 3;
const WIDEST = 140;
const STEP_MS = 250;

const mirror = (row: string) =>
  [...row]
    .reverse()
    .map((char) => (MIRRORED.includes(char) ? MIRRORED[MIRRORED.indexOf(char) ^ 1] : char))
    .join('');

const shareOf = ({ rules }: DuelView, { distance }: Soldier) => distance / rules.distance;

function fromTheSide(view: DuelView, columns: number): Line[] {
  const rows = Array.from({ length: HEIGHT }, () => Array<Cell>(columns).fill({ text: ' ' }));

  /** Seat 1 is seat 0 in a mirror, but for its numbers. `front` counts columns from the seat's own side. */
  function stand(figure: Figure, caption: string, front: number, seat: Seat, style: Omit<Span, 'text'>) {
    const width = figure[0]?.length ?? 0;
    const left = seat ? columns - front : front - width;
    const label = caption.padStart((width + caption.length) >> 1);
    for (const [up, text] of [label, ...(seat ? figure.map(mirror) : figure)].reverse().entries()) {
      const row = rows[HEIGHT - 1 - up] ?? [];
      for (const [step, char] of [...text].entries()) {
        if (char !== ' ' && row[left + step])
          row[left + step] = { text: char, colour: paintOf(seat), ...style };
      }
    }
  }

  for (const soldier of view.soldiers) {
    const drawn = SOLDIERS[sizeOf(soldier)];
    const legs = drawn.at(Math.floor((view.time - soldier.trainedAt) / STEP_MS) % 2 ? -1 : -2) ?? '';
    const front = CASTLE_WIDTH + Math.round(shareOf(view, soldier) * (columns - 2 * CASTLE_WIDTH));
    stand([...drawn.slice(0, -2), legs], `${soldier.power}`, front, soldier.from, { bold: true });
  }
  for (const [seat, castle] of view.castles.entries()) {
    const condition = conditionOf(view, castle);
    if (condition === 'ruined') stand(RUIN, '', CASTLE_WIDTH, seat, {});
    else {
      const figure = CASTLE.map((row) => row.replaceAll('█', WALLS[condition]));
      stand(
        figure,
        `♥ ${castle.health}`,
        CASTLE_WIDTH,
        seat,
        condition === 'hit' ? { colour: '#ffffff' } : {},
      );
    }
  }
  return [...rows, [{ text: '▀'.repeat(columns), colour: '#5f8700' }]];
}

/** With more than two castles, each pair has a row. */
function lanes(view: DuelView, presenting: DuelPresenting, columns: number): Line[] {
  const length = Math.max(columns - 36, 10);
  const seats = [...view.castles.keys()];
  const castle = (seat: Seat): Span => ({
    text: view.castles[seat]?.health ? '■■■' : '___',
    colour: paintOf(seat),
  });
  const name = (seat: Seat): Span => ({ text: nameOf(presenting, seat), colour: paintOf(seat) });

  function lane(left: Seat, right: Seat): Line {
    const cells = Array<Cell>(length).fill({ text: '·', dim: true });
    for (const soldier of view.soldiers) {
      const { from, to, power } = soldier;
      if (Math.min(from, to) !== left || Math.max(from, to) !== right) continue;
      const figure = from === left ? `${power}>` : `<${power}`;
      const share = from === left ? shareOf(view, soldier) : 1 - shareOf(view, soldier);
      const marks = [...figure].map((text) => ({ text, colour: paintOf(from), bold: true }));
      cells.splice(Math.round(share * (length - figure.length)), figure.length, ...marks);
    }
    return [castle(left), ...cells, castle(right), ' ', name(left), ' – ', name(right)];
  }
  return seats.flatMap((left) => seats.slice(left + 1).map((right) => lane(left, right)));
}

export function boardLines(view: DuelView, presenting: DuelPresenting): Line[] {
  const columns = Math.min(presenting.display.columns ?? 80, WIDEST);
  return view.castles.length > 2 ? lanes(view, presenting, columns) : fromTheSide(view, columns);
}
