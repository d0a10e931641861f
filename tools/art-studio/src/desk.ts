import { piecesOf } from '@manyhands/art-import';
import type { Work } from './work.ts';

/** One artist's packs. */
export interface Desk {
  /** The pack that is open. */
  readonly work: Work;
  /** The last one that was open comes first. */
  readonly others: readonly Work[];
}

export const isEmpty = (work: Work): boolean => piecesOf(work).length === 0;

/** The same text for the same data, whatever the order of its keys. */
export const printOf = (data: unknown): string =>
  JSON.stringify(data, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

/** Opens a pack. The one that was open is kept, unless it is empty or the very same. */
export function withOpen({ work, others }: Desk, opened: Work): Desk {
  const printed = (one: Work) => printOf({ ...one, id: '', left: 0, files: [] });
  const print = printed(opened);
  const isKept = (one: Work) => one.id !== opened.id && !isEmpty(one) && printed(one) !== print;
  return { work: opened, others: [{ ...work, left: Date.now() }, ...others].filter(isKept) };
}
