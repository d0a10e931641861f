// TypeScript on the worker's disk. It is a part of its own, since few packages need it.
import { resolve } from 'pathe';
import type TypeScript from 'typescript';
import { entryAt } from '../disk.ts';
import { PROJECT } from '../mirror.ts';
import { mountPart } from '../mount.ts';

const HOME = '/typescript';

/** What `tsc` finds the files of `include` with. TypeScript exports it, and declares no type for it. */
type Compiler = typeof TypeScript & { matchFiles(...given: unknown[]): string[] };

let loaded: Compiler | undefined;

export async function loadTypeScript(): Promise<Compiler> {
  if (loaded) return loaded;
  await mountPart('tools-typescript');
  const code = entryAt(`${HOME}/typescript.js`)?.bytes as Uint8Array<ArrayBuffer>;
  const scope = globalThis as unknown as { importScripts(url: string): void; TYPESCRIPT: Compiler };
  const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  scope.importScripts(url);
  URL.revokeObjectURL(url);
  loaded = scope.TYPESCRIPT;
  return loaded;
}

const at = (path: string) => entryAt(resolve(PROJECT, path));

/** Parsing the language's own types takes longer than all the rest, so a file is parsed again only when it changes. */
const parsed = new Map<string, { bytes: Uint8Array; how: string; file: TypeScript.SourceFile }>();

/** `seen` gets every path that was asked for, with the bytes that it had. */
export function hostOf(ts: Compiler, seen: Map<string, Uint8Array | undefined>) {
  const bytesAt = (path: string) => seen.set(path, at(path)?.bytes).get(path);
  const decode = (bytes?: Uint8Array) => bytes && new TextDecoder().decode(bytes);
  function entriesIn(folder: string) {
    const names = [...(at(folder)?.names ?? [])].sort();
    const isFolder = (name: string) => !!at(`${folder}/${name}`)?.names;
    return { files: names.filter((name) => !isFolder(name)), directories: names.filter(isFolder) };
  }
  const disk = {
    fileExists: (path: string) => !!bytesAt(path),
    readFile: (path: string) => decode(bytesAt(path)),
    getCurrentDirectory: () => PROJECT,
  };

  const forConfig: TypeScript.ParseConfigHost = {
    ...disk,
    useCaseSensitiveFileNames: true,
    readDirectory: (folder, endings, excludes, includes, depth) =>
      ts.matchFiles(
        folder,
        endings,
        excludes,
        includes,
        true,
        PROJECT,
        depth,
        entriesIn,
        (path: string) => path,
      ),
  };
  const forProgram = (options: TypeScript.CompilerOptions): TypeScript.CompilerHost => ({
    ...disk,
    useCaseSensitiveFileNames: () => true,
    getCanonicalFileName: (path) => path,
    getNewLine: () => '\n',
    getDefaultLibFileName: () => `${HOME}/${ts.getDefaultLibFileName(options)}`,
    getDirectories: (folder) => entriesIn(folder).directories,
    writeFile() {},
    jsDocParsingMode: ts.JSDocParsingMode.ParseForTypeErrors,
    getSourceFile(path, settings) {
      const [bytes, how] = [bytesAt(path), JSON.stringify([settings, options])];
      if (!bytes) return undefined;
      const known = parsed.get(path);
      if (known?.bytes === bytes && known.how === how) return known.file;
      const file = ts.createSourceFile(path, decode(bytes) ?? '', settings);
      parsed.set(path, { bytes, how, file });
      return file;
    },
  });
  return { forConfig, forProgram };
}
