import ts from 'typescript';

/** Put before the worker's script by `build/editor.ts`. */
declare const DECLARATIONS: Record<string, string>;

/** The project's folder is `/`. */
export const texts = new Map<string, string | null>(Object.entries(DECLARATIONS));
const versions = new Map<string, number>();
let folders: Set<string> | undefined;

/** `files` counts every change. `layout` counts those after which an import may lead elsewhere. */
export const changes = { files: 0, layout: 0 };

export const isOwn = (path: string): boolean => !path.startsWith('/node_modules/') && !(path in DECLARATIONS);

export function write(path: string, text: string | null | undefined): void {
  const before = texts.get(path);
  if (before === text) return;
  versions.set(path, ++changes.files);
  if (typeof before !== typeof text || /\/(package|tsconfig[^/]*)\.json$/.test(path)) {
    changes.layout++;
    folders = undefined;
  }
  if (text === undefined) texts.delete(path);
  else texts.set(path, text);
}

/** The files as the page last told them. A question brings its own text, which may be older or newer. */
const told = new Map(texts);
let lent: string | undefined;

export function update(path: string, text: string | null | undefined): void {
  if (text === undefined) told.delete(path);
  else told.set(path, text);
  write(path, text);
}

/** The file has this text until a question is about another. */
export function lend(path: string, text: string): void {
  if (lent && lent !== path) write(lent, told.get(lent));
  lent = path;
  write(path, text);
}

const foldersAbove = (path: string) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));

export const host = {
  useCaseSensitiveFileNames: true,
  readFile: (path: string) => texts.get(path) ?? undefined,
  fileExists: (path: string) => typeof texts.get(path) === 'string',
  directoryExists(path: string) {
    folders ??= new Set([...texts.keys()].flatMap(foldersAbove));
    return folders.has(path.replace(/\/$/, ''));
  },
  getScriptVersion: (path: string) => `${versions.get(path) ?? 0}`,
  getScriptSnapshot(path: string) {
    const text = texts.get(path);
    return typeof text === 'string' ? ts.ScriptSnapshot.fromString(text) : undefined;
  },
};

/** Nothing while it is missing or broken. */
export function jsonAt<Value>(path: string): Partial<Value> {
  try {
    return JSON.parse(texts.get(path) ?? '') ?? {};
  } catch {
    return {};
  }
}
