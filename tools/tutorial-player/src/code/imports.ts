import type { Files } from '../format/model.ts';
import { textsOf, tokensOf } from './tokens.ts';

interface Import {
  file: string;
  line: number;
  /** The module's name, without any folders before it. */
  from: string;
  /** The exports that it asks for. */
  names: string[];
}

const lastPart = (path: string) => path.slice(path.lastIndexOf('/') + 1);

function importsIn(file: string, source: string): Import[] {
  const tokens = tokensOf(source);
  const texts = textsOf(tokens);
  return tokens.flatMap(({ text, line }, at) => {
    if (!text.startsWith("'") || !['from', 'import'].includes(texts[at - 1] ?? '')) return [];
    const start = Math.max(texts.lastIndexOf('import', at), texts.lastIndexOf('export', at));
    const words = texts.slice(start + 1, at - 1);
    const names = words.filter((_, index) => words[index - 1] !== 'as');
    if (words[0] && !['{', '*'].includes(words[0])) names[0] = 'default';
    return { file, line, from: lastPart(text.slice(1, -1)), names };
  });
}

/** The line that asks a module for an export, or that asks for the module itself. The interpreter does not give it. */
export function findImport(files: Files, module: string, name?: string): Import | undefined {
  const all = Object.entries(files)
    .flatMap(([file, source]) => importsIn(file, source))
    .filter(({ names }) => !name || names.includes(name));
  // Of an export that is passed on, the interpreter names the module that passes it on.
  return all.find(({ file }) => name && file === module) ?? all.find(({ from }) => from === lastPart(module));
}
