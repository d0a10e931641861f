// The editor knows only "\n". These keep a file's own line endings and byte-order mark.
import { diffLines } from 'diff';
import { bytesOf } from '../../files.ts';

const BOM = '\ufeff';
const rawOf = (bytes: Uint8Array) => new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);

/** Nothing for what is not UTF-8 text, since saving that as text would damage it. */
export function editableText(bytes: Uint8Array): string | undefined {
  try {
    const raw = rawOf(bytes);
    return raw.includes('\0') ? undefined : raw.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  } catch {
    return undefined;
  }
}

/** The file `before` with a new text. Lines around the change keep their endings, and new ones get the usual one. */
export function withText(before: Uint8Array, text: string): Uint8Array {
  const raw = rawOf(before);
  const mark = raw.startsWith(BOM) ? BOM : '';
  if (!raw.includes('\r')) return bytesOf(mark + text);
  const endings = raw.match(/\r\n?|\n/g) ?? [];
  const usual = endings.filter((one) => one === '\r\n').length * 2 >= endings.length ? '\r\n' : '\n';
  const [old, lines] = [raw.slice(mark.length).split(/\r\n?|\n/), text.split('\n')];
  const added = lines.length - old.length;
  const first = lines.findIndex((line, at) => line !== old[at]);
  const endingAt = (at: number) => (at < first || first < 0 ? at : at - added >= first ? at - added : -1);
  const ended = lines.map((line, at) =>
    at < lines.length - 1 ? line + (endings[endingAt(at)] ?? usual) : line,
  );
  return bytesOf(mark + ended.join(''));
}

export interface Splice {
  from: number;
  to: number;
  insert: string;
}

function narrowed(before: string, { from, to, insert }: Splice): Splice {
  let [start, end] = [0, 0];
  const most = Math.min(to - from, insert.length);
  while (start < most && before[from + start] === insert[start]) start++;
  while (start + end < most && before[to - end - 1] === insert.at(-end - 1)) end++;
  return { from: from + start, to: to - end, insert: insert.slice(start, insert.length - end) };
}

const MOST_CHANGED_LINES = 400;

/** Small changes that turn one text into another, so that a caret between them stays where it is. */
export function splicesBetween(before: string, after: string): Splice[] {
  const parts = diffLines(before, after, { maxEditLength: MOST_CHANGED_LINES });
  if (!parts) return [narrowed(before, { from: 0, to: before.length, insert: after })];
  const splices: Splice[] = [];
  let at = 0;
  for (const { added, removed, value } of parts) {
    const [from, to] = [at, added ? at : at + value.length];
    at = to;
    if (!added && !removed) continue;
    const [last, insert] = [splices.at(-1), added ? value : ''];
    if (last?.to === from) Object.assign(last, { to, insert: last.insert + insert });
    else splices.push({ from, to, insert });
  }
  return splices.map((splice) => narrowed(before, splice));
}

export const isSame = (a: Uint8Array, b: Uint8Array): boolean =>
  a === b || (a.length === b.length && a.every((byte, at) => byte === b[at]));
