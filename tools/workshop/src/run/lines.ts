import type { Wording } from '@manyhands/languages';
import type { Place } from '../panel.ts';
import { type Level, MOST_LETTERS } from './protocol.ts';

const MOST_LINES = 200;

/** One line of the console. */
export interface Line {
  key: number;
  level: Level;
  wording: Wording;
  place?: Place;
  /** How many times in a row it was said. */
  count: number;
}

let lastKey = 0;

/** Text from a frame, whatever the frame sent. */
export const plain = (text: unknown, most = MOST_LETTERS): string =>
  typeof text !== 'string' ? '' : text.length > most ? `${text.slice(0, most)}…` : text;

/** When the console is full, errors are the last to go, since the first of them is the cause of the rest. */
export function withLine(lines: readonly Line[], line: Omit<Line, 'key' | 'count'>): readonly Line[] {
  const last = lines.at(-1);
  const isSame =
    last?.wording === line.wording &&
    `${last.place?.file}${last.place?.line}` === `${line.place?.file}${line.place?.line}`;
  if (isSame && last.level === line.level) return [...lines.slice(0, -1), { ...last, count: last.count + 1 }];
  const gone =
    lines.length < MOST_LINES ? undefined : (lines.find(({ level }) => level !== 'error') ?? lines[1]);
  return [...lines.filter((one) => one !== gone), { ...line, key: ++lastKey, count: 1 }];
}
