import { isKit } from '@manyhands/package-format';
import type { Manifest } from '../read/manifest.ts';
import type { Site } from './computed.ts';
import { keepsContract, mayProvide } from './contracts.ts';
import { followLoading } from './loading.ts';
import { exportedFiles } from './passed-on.ts';
import { idleWithout, type Source } from './sources.ts';

/** A file that has a default export, or calls something as it is loaded, does not wait to be called. */
const STARTS_ITSELF = /^(export default\b|(await )?[\w$.]+\()/m;

/** Follows what a package loads, leaving aside the exported functions that none of its files asks for. */
export function followAsked(manifest: Manifest, sources: Source[], buildOnly: boolean): Map<string, Site> {
  const { sites, asked, entries } = followLoading(manifest, sources, buildOnly);
  let isChanged = false;
  for (const source of sources) {
    const names = asked.get(source) ?? new Set();
    if (source.role !== 'source' || !source.loaded || !entries || names.has('*')) continue;
    const isDeadEnd = manifest.kind === 'app' && STARTS_ITSELF.test(source.text ?? '');
    if (entries.includes(source) && !isDeadEnd) continue;
    const read = idleWithout(source, (name) => !names.has(name));
    if (read) Object.assign(source, read);
    isChanged ||= read !== undefined;
  }
  return isChanged ? followLoading(manifest, sources, buildOnly).sites : sites;
}

/**
 * Where starter code or the kit supplies a game, a bot or a renderer, marks the functions that are exported beside it
 * and that it never calls. Gives their names. `own` are the files that are not all starter code.
 */
export function markExtras(manifest: Manifest, all: Source[], own: Source[]): string[] {
  const { kind = '' } = manifest;
  const files = exportedFiles(manifest, all);
  const passesOnKit = files.some(({ imports }) =>
    imports.some(({ forwards, specifier }) => forwards && isKit(specifier)),
  );
  const isSupplied = (source: Source) =>
    (source.fromStarter || !own.includes(source)) && mayProvide(kind, source.text ?? '');
  if (!mayProvide(kind) || !(passesOnKit || files.some(isSupplied))) return [];
  const names: string[] = [];
  for (const source of files) {
    const isExtra = (name: string, code: string) => {
      const isUsedHere = all.some(
        ({ loaded, imports }) => loaded && imports.some(({ taken }) => taken?.includes(name)),
      );
      return !isUsedHere && !keepsContract(kind, name, code) && names.push(name) > 0;
    };
    source.extra = idleWithout(source, isExtra)?.idle;
  }
  return structuredClone(names);
}
