import type { Line } from '@manyhands/core';
import type { Style } from './paint.ts';

export interface Spot {
  readonly column: number;
  readonly row: number;
}

export interface Grid {
  write(at: Spot, text: string, style?: Style): void;
  /** Writes a label in the free space nearest to a spot, if it fits. Each form is its rows, and earlier forms are better. */
  writeNear(at: Spot, forms: readonly (readonly string[])[], style: Style): boolean;
  lines(): Line[];
}

const SEARCH = { columns: 13, rows: 1 };

const around = (middle: number, reach: number) =>
  Array.from({ length: 2 * reach + 1 }, (_, step) => middle - reach + step);

/** A sheet of one-column characters. */
export function createGrid(columns: number, rows: number): Grid {
  const cells = Array.from({ length: rows }, () => Array<[string, Style] | null>(columns).fill(null));

  function write({ column, row }: Spot, text: string, style: Style = {}) {
    cells[row]?.splice(column, text.length, ...[...text].map((char): [string, Style] => [char, style]));
  }

  /** Each way to put rows of text in the free space round a spot. Distance costs. */
  function placings(at: Spot, texts: readonly string[], flushRight: boolean) {
    const width = Math.max(...texts.map((text) => text.length));
    return around(at.row, SEARCH.rows).flatMap((top) =>
      around(at.column, SEARCH.columns).flatMap((left) => {
        // A row away looks much further than a column away.
        let cost = Math.hypot(left + width / 2 - at.column, 3 * (top + (texts.length - 1) / 2 - at.row));
        const parts = texts.map((text, down) => {
          const row = cells[top + down] ?? [];
          const leftmost = left + (flushRight ? width - text.length : 0);
          const touches = (column: number) => (row[column] ? Number(row[column][0] !== ' ') : 0);
          // Only the rate is worth moving, where it would run into a place's number.
          const column = leftmost - (/\d$/.test(text) ? touches(leftmost + text.length) : 0);
          const crowding = touches(column - 1) + touches(column + text.length);
          const isFree = [...text].every((_, step) => row[column + step] === null);
          if (crowding || !isFree) cost = Infinity;
          return { text, column, row: top + down };
        });
        return cost < Infinity ? { parts, cost } : [];
      }),
    );
  }

  return {
    write,

    writeNear(at, forms, style) {
      const [best] = forms
        .flatMap((texts, rank) =>
          [false, true]
            .flatMap((flushRight) => (flushRight && texts.length < 2 ? [] : placings(at, texts, flushRight)))
            .map((placing) => ({ ...placing, rank })),
        )
        .sort((a, b) => a.cost + a.rank / 4 - (b.cost + b.rank / 4));
      for (const { text, ...spot } of best?.parts ?? []) write(spot, text, style);
      return !!best;
    },

    lines: () =>
      cells.map((row) => {
        const spans: { text: string; style: Style | undefined }[] = [];
        for (const cell of row) {
          const last = spans.at(-1);
          if (last && last.style === cell?.[1]) last.text += cell?.[0] ?? ' ';
          else spans.push({ text: cell?.[0] ?? ' ', style: cell?.[1] });
        }
        return spans.map(({ text, style }) => ({ text, ...style }));
      }),
  };
}
