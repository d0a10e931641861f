// Small changes to a script that leave its layout and its comments as they are.
import { importLine } from './imports.ts';
import { bindingsOf, readScript, type Script, type Span } from './script.ts';

export type Splice = Span & { text: string };

export const put = ({ start, end }: Span, text: string): Splice => ({ start, end, text });
export const putAt = (start: number, text: string): Splice => ({ start, end: start, text });

export function spliced({ text, file }: Script, splices: Splice[]): Script {
  const ending = text.includes('\r\n') ? '\r\n' : '\n';
  let changed = text;
  for (const { start, end, text: added } of splices.toSorted((a, b) => a.start - b.start).reverse())
    changed = changed.slice(0, start) + added.replace(/\r?\n/g, ending) + changed.slice(end);
  return readScript(changed, file);
}

/** The spaces before something that begins its line. */
const indentOf = ({ text }: Script, { start }: Span) => /(?:^|\n)([ \t]*)$/.exec(text.slice(0, start))?.[1];

export function remove(script: Script, span: Span): Splice {
  const comma = script.commaAfter(span);
  const { end } = comma ?? span;
  const [rest = '', lineEnd] = /^[ \t]*(\r?\n)?/.exec(script.text.slice(end)) ?? [];
  const indent = indentOf(script, span);
  if (lineEnd && indent !== undefined)
    return { start: span.start - indent.length, end: end + rest.length, text: '' };
  if (comma) return { start: span.start, end: lineEnd ? end : end + rest.length, text: '' };
  const before = /, *$/.exec(script.text.slice(0, span.start))?.[0] ?? '';
  return { start: span.start - before.length, end, text: '' };
}

/** Adds a member to a list or an object, before `next` or else at its end. */
export function insert(script: Script, list: Span, members: Span[], text: string, next?: Span): Splice[] {
  const beside = next ?? members.at(-1);
  if (!beside) return [putAt(list.start + 1, text)];
  const indent = indentOf(script, beside);
  const gap = indent === undefined ? ' ' : `\n${indent}`;
  if (next) return [putAt(next.start, `${text},${gap}`)];
  const comma = script.commaAfter(beside);
  if (!comma) return [putAt(beside.end, `,${gap}${text}`)];
  const note = /^[ \t]*\/\/[^\r\n]*/.exec(script.text.slice(comma.end))?.[0] ?? '';
  return [putAt(comma.end + note.length, `${note ? `\n${indent ?? ''}` : gap}${text},`)];
}

/** Imports what `next` imports and is `wanted`, and takes out the imports that are `unwanted`. */
export function withImports(
  mine: Script,
  next: Script,
  wanted: (name: string) => boolean,
  unwanted: (name: string) => boolean,
): Script {
  const isNew = ({ local }: { local: string }) =>
    wanted(local) && !mine.bindings.some((one) => one.local === local);
  const missing = next.bindings.filter(isNew);
  const lineFor = (all: Script['bindings']) =>
    importLine(
      all[0]?.from ?? '',
      all.map(({ exported, local }) => [exported, local]),
    );
  const splices = mine.imports.flatMap((declaration) => {
    const all = bindingsOf(declaration);
    const kept = all.filter(({ local }) => !unwanted(local));
    if (kept.length === all.length || mine.hasComment(declaration)) return [];
    if (all.some(({ exported }) => exported === '*')) return [];
    return kept.length ? put(declaration, lineFor(kept)) : remove(mine, declaration);
  });
  const lines = [...new Set(missing.map(({ from }) => from))].map(
    (from) => `${lineFor(missing.filter((one) => one.from === from))}\n`,
  );
  const tidied = spliced(mine, splices);
  return spliced(tidied, [putAt(tidied.imports[0]?.start ?? 0, lines.join(''))]);
}
