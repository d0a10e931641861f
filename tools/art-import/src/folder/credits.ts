import type { Attribution } from '@manyhands/core';
import Papa from 'papaparse';
import { refuse } from '../errors.ts';
import { plain } from '../names.ts';
import type { ArtFile } from '../reading.ts';

export interface CreditRow {
  readonly row: number;
  /** The name of an art file. */
  readonly name: string;
  readonly credit: Partial<Attribution>;
}

const HEADINGS = {
  name: /^(file(name)?s?|فایل|קובץ)$/,
  author: /^(authors?|artists?|سازنده|יוצר)$/,
  licence: /^(licen[cs]es?|پروانه|مجوز|רישיון)$/,
  source: /^(sources?|foundat|url|منبع|מקור)$/,
};

function decode({ name: file, bytes }: ArtFile): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse('credits-encoding', { file });
  }
}

/** Reads a table of who made which file. Its headings may have a title above them, and say what its separator is. */
export function readCredits(file: ArtFile): CreditRow[] {
  const text = decode(file).replace(/\r\n?/g, '\n');
  for (const delimiter of [',', ';', '\t', '|', '،']) {
    const rows = Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data;
    const column = (cells: string[], heading: RegExp) =>
      cells.findIndex((cell) => heading.test(plain(cell).replace(/\P{L}/gu, '')));
    const isHeadings = (cells: string[]) =>
      column(cells, HEADINGS.name) >= 0 && column(cells, HEADINGS.author) >= 0;
    const top = rows.findIndex(isHeadings);
    const headings = rows[top];
    if (!headings) continue;
    return rows.flatMap((cells, index) => {
      const cell = (heading: RegExp) =>
        cells[column(headings, heading)]?.replace(/\s+/g, ' ').trim().normalize();
      if (index <= top || isHeadings(cells) || cells.every((text) => !text.trim())) return [];
      const filled = (['author', 'licence', 'source'] as const).filter((key) => cell(HEADINGS[key]));
      const credit = Object.fromEntries(filled.map((key) => [key, cell(HEADINGS[key])]));
      return filled.length ? { row: index + 1, name: cell(HEADINGS.name) ?? '', credit } : [];
    });
  }
  return refuse('credits-header', { file: file.name });
}
