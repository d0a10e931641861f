import { printBytes, printDrawing, printPng, printWords } from '../copies/art-print.ts';
import { printCode } from '../copies/code-print.ts';
import { type Print, printer } from '../copies/print.ts';
import type { Notes } from '../model.ts';
import type { PackageFile } from '../read/files.ts';
import { MEGABYTE } from '../read/tree.ts';
import type { Upload } from '../read/uploads.ts';
import { type Import, markupImports, scriptImports } from './imports.ts';
import { importedFile, type Role, rolesOf } from './roles.ts';
import { isPage, isScript, lineFinder, tokenize } from './tokens.ts';

/** A `page` has no code of its own. An `unread` file is known by its hash alone. */
export type Medium = 'code' | 'art' | 'prose' | 'data' | 'page' | 'unread';

/** A file, and what reading it showed. */
export interface Source extends PackageFile {
  role: Role;
  medium: Medium;
  print: Print;
  imports: Import[];
  /** Whether another file of the package imports it. */
  imported: boolean;
  errorLine?: number;
}

const MAX_COMPARED_BYTES = 8 * MEGABYTE;

const NOTHING = printer.finish();

export function readSource(file: PackageFile, role: Role): Source {
  const { path, text, size } = file;
  const source = (medium: Medium, print: Print, imports: Import[] = [], errorLine?: number): Source => ({
    path,
    size,
    text,
    hash: file.hash,
    read: file.read,
    role,
    medium,
    print,
    imports,
    imported: false,
    errorLine,
  });
  if (size > MAX_COMPARED_BYTES || (role === 'setup' && (!isScript(path) || /\.d\.[cm]?ts$/.test(path))))
    return source('unread', NOTHING);
  if (text === undefined)
    return source('art', (/\.png$/i.test(path) && printPng(file.read())) || printBytes(file.read()));
  if (/\.svg$/i.test(path)) return source('art', printDrawing(text));

  const references = isPage(path) || /\.s?css$/i.test(path) ? markupImports(text) : [];
  // Code under a name like engine.txt is still code.
  const disguised =
    !isPage(path) &&
    !/\.(md|json|s?css|ya?ml)$/i.test(path) &&
    /\b(function|const|let)\b.*[({=]/.test(text.slice(0, 4000));
  if (!isScript(path) && !isPage(path) && !disguised)
    return source(/\.md$/i.test(path) ? 'prose' : 'data', printWords(text), references);

  const script = tokenize(path, text);
  const print = printCode(script);
  const named = isScript(path) || isPage(path);
  const imports = named ? [...references, ...scriptImports(script)] : [];
  const errorLine = named && script.errorAt !== undefined ? lineFinder(text)(script.errorAt) : undefined;
  return isPage(path) && print.length === 0
    ? source('page', printWords(text), imports)
    : source('code', print, imports, errorLine);
}

export function readSources({ files, manifest }: Upload, notes?: Notes): Source[] {
  const roles = rolesOf(files, manifest.name.slice(1).replace('/', '-'));
  const sources = files.map((file) => readSource(file, roles.get(file.path) ?? 'source'));
  const byPath = new Map(sources.map((source) => [source.path, source]));

  // Whatever the source imports is source too, whatever its folder is called. A page may load its own build.
  const live = new Set(sources.filter(({ role }) => role === 'source'));
  for (const { path, imports } of live) {
    const page = isPage(path);
    for (const { specifier } of imports) {
      if (!page && !specifier.startsWith('.')) continue;
      const target = importedFile(path, specifier, byPath);
      if (!target || (page && target.role === 'built')) continue;
      target.imported ||= !page;
      if (target.role !== 'setup' || isScript(target.path)) target.role = 'source';
      live.add(target);
    }
  }

  for (const { path, size, errorLine, role } of sources) {
    const params = { package: manifest.name, path };
    if (size > MAX_COMPARED_BYTES) notes?.warnings.push({ code: 'skipped-file', params });
    if (errorLine && role !== 'setup')
      notes?.warnings.push({ code: 'syntax-error', params: { ...params, line: errorLine } });
  }
  return sources;
}

/** A packed package often holds nothing but its build, which then stands for its source. */
export const isBuildOnly = (sources: Source[]): boolean =>
  !sources.some(({ role, path }) => role === 'source' && isScript(path));
