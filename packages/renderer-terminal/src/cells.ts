// Text as the cells of a terminal: measured, wrapped and harmless.
import { type Line, type Span, type Translate, textDirection } from '@manyhands/core';
import stringWidth from 'string-width';

export type Style = Omit<Span, 'text'>;

/** One character as a reader sees it, one or two columns wide. */
export interface Cell {
  readonly char: string;
  readonly width: number;
  readonly style: Style;
  /** Part of a stretch that runs from right to left. */
  readonly rtl?: boolean;
  /** Part of a name within such a stretch, which keeps a direction of its own. */
  readonly quoted?: boolean;
}

export type Cells = readonly Cell[];
export type Typeset = (line: Line, style?: Style) => Cell[];

const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;
const ONE_COLUMN_EACH = /^[ -~\u2500-\u259f]*$/;
const RTL_STRETCH = /[\u0590-\u08ff](?:[^\p{L}\d]*[\u0590-\u08ff])*/gu;
/** Longer than any emoji. A taller pile of accents would spill into other rows. */
const LONGEST_CHARACTER = 16;

const graphemes = new Intl.Segmenter();
const SPACE: Cell = { char: ' ', width: 1, style: {} };

export function toCells(given: string, style: Style = {}): Cell[] {
  const text = given.replace(/[\t\n]/g, ' ').replace(CONTROLS, '');
  if (ONE_COLUMN_EACH.test(text)) return [...text].map((char) => ({ char, width: 1, style }));
  const stretches = [...text.matchAll(RTL_STRETCH)];
  return Array.from(graphemes.segment(text), ({ segment, index }) => ({
    char: [...segment].slice(0, LONGEST_CHARACTER).join(''),
    width: stringWidth(segment),
    style,
    rtl: stretches.some((run) => index >= run.index && index < run.index + run[0].length),
  })).filter(({ width }) => width > 0);
}

/** In a right-to-left language, a sentence is one stretch, in which the translator has marked the names. */
function sentenceCells(text: string, style: Style): Cell[] {
  const parts = text.split(/[\u2068\u2069]/).map((part) => toCells(part, style));
  if (!parts.flat().some(({ rtl }) => rtl)) return parts.flat();
  return parts.flatMap((cells, index) =>
    cells.map((cell) => ({ ...cell, rtl: true, quoted: index % 2 > 0 })),
  );
}

export function typesetter(language: string, translate: Translate): Typeset {
  const cellsOf = textDirection(language) === 'rtl' ? sentenceCells : toCells;
  return (line, base = {}) =>
    line.flatMap((part) => {
      const { text, ...style } = typeof part === 'object' && 'text' in part ? part : { text: part };
      return cellsOf(translate(text), { ...base, ...style });
    });
}

export const widthOf = (cells: Cells): number => cells.reduce((sum, { width }) => sum + width, 0);

export const spaces = (count: number): Cell[] => Array(Math.max(count, 0)).fill(SPACE);

export function clip(cells: Cells, columns: number): Cell[] {
  let used = 0;
  return cells.filter(({ width }) => {
    used += width;
    return used <= columns;
  });
}

export function padded(cells: Cells, columns: number): Cell[] {
  const kept = clip(cells, columns);
  return [...kept, ...spaces(columns - widthOf(kept))];
}

/** Breaks at spaces where it can. Later rows are indented by `hang`. */
export function wrap(cells: Cells, columns: number, hang = 0): Cells[] {
  const rows: Cells[] = [];
  for (let start = 0; start < cells.length || !rows.length; ) {
    // Terminals keep a direction mark with the character before it, so one in the first column is lost.
    const indent = (rows.length && hang) || Number(!!cells[start]?.rtl);
    const fitting = clip(cells.slice(start, start + columns), columns - indent).length;
    let end = start + Math.max(fitting, 1);
    if (end < cells.length) {
      const gap = cells.slice(start, end + 1).findLastIndex(({ char }) => char === ' ');
      if (gap > 0) end = start + gap;
    }
    rows.push([...spaces(indent), ...cells.slice(start, end)]);
    for (start = end; cells[start]?.char === ' '; ) start++;
  }
  return rows;
}

/** Sets blocks of rows next to each other. Each but the last is made as wide as it says. */
export function sideBySide(
  blocks: readonly { rows: readonly Cells[]; width: number }[],
  gap: number,
): Cells[] {
  const height = Math.max(0, ...blocks.map(({ rows }) => rows.length));
  return Array.from({ length: height }, (_, y) =>
    blocks.flatMap(({ rows, width }, index) =>
      index === blocks.length - 1 ? (rows[y] ?? []) : [...padded(rows[y] ?? [], width), ...spaces(gap)],
    ),
  );
}
