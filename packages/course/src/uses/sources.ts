import type { Notes } from '../model.ts';
import type { PackageFile } from '../read/files.ts';
import { MEGABYTE } from '../read/tree.ts';
import type { Upload } from '../read/uploads.ts';
import { type Import, markupImports, scriptImports } from './imports.ts';
import { type Role, rolesOf, targetsOf } from './roles.ts';
import { isPage, isScript, lineFinder, tokenize } from './tokens.ts';

/** A file, and what reading it showed. */
export interface Source extends PackageFile {
  role: Role;
  imports: Import[];
  /** Whether another file of the package imports it. */
  imported: boolean;
  errorLine?: number;
}

const MAX_COMPARED_BYTES = 8 * MEGABYTE;

export function readSource(file: PackageFile, role: Role): Source {
  const source: Source = { ...file, role, imports: [], imported: false };
  const { path, text } = file;
  if (file.size > MAX_COMPARED_BYTES || text === undefined) return source;
  if (isPage(path) || /\.s?css$/i.test(path)) source.imports = markupImports(text);
  if ((isScript(path) || isPage(path)) && !/\.d\.[cm]?ts$/.test(path)) {
    const script = tokenize(path, text);
    source.imports.push(...scriptImports(script));
    if (script.errorAt !== undefined) source.errorLine = lineFinder(text)(script.errorAt);
  }
  return source;
}

export function readSources({ files, manifest }: Upload, notes?: Notes): Source[] {
  const roles = rolesOf(files, manifest.name.slice(1).replace('/', '-'));
  const sources = files.map((file) => readSource(file, roles.get(file.path) ?? 'source'));
  const byPath = new Map(sources.map((source) => [source.path, source]));

  // Whatever the source imports is source too, whatever its folder is called. A page may load its own build.
  const live = new Set(sources.filter(({ role }) => role === 'source'));
  for (const { path, imports } of live) {
    for (const { specifier } of imports) {
      if (!isPage(path) && !specifier.startsWith('.')) continue;
      const target = targetsOf(path, specifier)
        .map((candidate) => byPath.get(candidate))
        .find(Boolean);
      if (!target || (isPage(path) && target.role === 'built')) continue;
      target.imported ||= !isPage(path);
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
