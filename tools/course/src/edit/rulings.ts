import { isDeepStrictEqual } from 'node:util';
import { InputError } from '@manyhands/languages';
import { isNode, isSeq, type YAMLSeq } from 'yaml';
import { parseSettings } from '../read/settings.ts';
import { tidy } from '../read/typed.ts';
import { changedMeanwhile, type Edit, openText } from './edits.ts';
import { phrase } from './phrase.ts';
import { copyAliases, parse, written } from './yaml.ts';

/** An entry of rulings.yaml, as it is typed there. */
export interface WrittenRuling {
  line: number;
  text: string;
  /** The comment beside it. */
  note?: string;
}

const openRulings = (folder: string) => openText(folder, 'rulings.yaml', 'rulings.yml');

/** A line for rulings.yaml. Every value is quoted, so nothing that was typed can add a key or a line. */
export function rulingLine(fields: Record<string, string | undefined>, note?: string): string {
  const pairs = Object.entries(fields).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}: ${JSON.stringify(tidy(value))}`,
  );
  return `- { ${pairs.join(', ')} }${note ? ` # ${tidy(note)}` : ''}`;
}

function entriesOf(text: string) {
  const document = parse(text);
  const { contents } = document;
  const lineAt = (offset: number) => text.slice(0, offset).split('\n').length;
  const nodes = (isSeq(contents) ? contents.items : [contents]).filter(isNode);
  return nodes.flatMap((node) => {
    const [start = 0, end = 0] = node.range ?? [];
    const source = text.slice(start, end).trimEnd();
    const value: unknown = node.toJS(document);
    if (!value) return [];
    const lines = { line: lineAt(start), last: lineAt(start + source.length) };
    return { ...lines, text: source, note: node.comment?.trim(), value };
  });
}

/** Nothing if the text is not sound YAML. */
function valuesIn(text: string): unknown[] | undefined {
  try {
    return parse(text).errors.length > 0 ? undefined : entriesOf(text).map(({ value }) => value);
  } catch {
    // An alias has lost the ruling that it borrowed from.
    return undefined;
  }
}

export const writtenRulings = (folder: string): WrittenRuling[] =>
  entriesOf(openRulings(folder).text).map(({ line, text, note }) => ({ line, text, note }));

/** A list in brackets, or a lone ruling, is written anew with each ruling on lines of its own. */
function asPlainList(text: string): string {
  const document = parse(text);
  copyAliases(document);
  const { contents } = document;
  const list = (isSeq(contents) ? contents : document.createNode([])) as YAMLSeq;
  if (!isSeq(contents) && isNode(contents) && contents.toJSON()) list.items = [contents];
  list.flow = false;
  document.contents = list;
  return written(document, text).replace(/^\[\]/m, '');
}

/** Adds lines, and undoes the rulings that have these texts. What is undone stays in the file, as a comment. */
export function planRulings(
  folder: string,
  { add = [], undo = [] }: { add?: string[]; undo?: string[] },
): Edit[] {
  const file = openRulings(folder);
  parseSettings(file.text, file.path);
  const entries = entriesOf(file.text);
  const undone = new Set<number>();
  for (const text of undo) {
    const found = entries.findLastIndex((entry, index) => entry.text === text && !undone.has(index));
    if (found < 0) throw changedMeanwhile(file.path);
    undone.add(found);
  }
  const kept = entries.filter((_, index) => !undone.has(index)).map(({ value }) => value);
  const added = entriesOf(add.join('\n')).map(({ value }) => value);
  if (added.some((value) => kept.some((other) => isDeepStrictEqual(other, value))))
    throw new InputError(phrase('ruled-already'));

  for (const text of [file.text, asPlainList(file.text)]) {
    const gone = entriesOf(text).filter((_, index) => undone.has(index));
    const lines = (text.trim() ? text.trimEnd().split('\n') : []).map((line, index) => {
      const entry = gone.find(({ line: first, last }) => first <= index + 1 && index + 1 <= last);
      return entry ? `# ${entry.line === index + 1 ? 'Undone: ' : ''}${line}` : line;
    });
    const after = `${[...lines, ...add].join('\n')}\n`;
    if (isDeepStrictEqual(valuesIn(after), [...kept, ...added])) return file.edit(after);
  }
  throw new InputError(phrase('by-hand', { file: file.path }));
}
