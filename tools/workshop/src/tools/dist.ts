// What `npm run build` does for a package whose code is published from another folder than it is written in.
import { existsSync, readFileSync } from 'node:fs';
import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { InputError } from '@manyhands/languages';
import { entriesOf, type Manifest, parseManifest, targetOf } from '@manyhands/package-format';
import { dirname, relative, resolve } from 'pathe';
import { put } from './disk.ts';
import { PROJECT } from './mirror.ts';
import { compile, type DistSettings } from './typescript/compile.ts';
import { phrase } from './words.ts';

const TSC = /^(?:npx )?tsc(?: (?:-p|--project) (\S+)| -b| --build)?$/;
/** The templates' own, which write no code of the package. */
const BUILDS_NOTHING = /^(manyhands build|node --check \S+)$/;
const BUILT = /^(\.\/)?(dist|build)\//;
const MAP = /\/\/# sourceMappingURL=data:application\/json;base64,(\S+)\s*$/;

/** Nothing while it is missing or broken, which the tool that comes next tells of. */
export function projectsManifest(): Manifest | undefined {
  try {
    return parseManifest(readFileSync(`${PROJECT}/package.json`));
  } catch {
    return undefined;
  }
}

/**
 * Runs a build script that is `tsc`, and refuses any other that the package's code comes from. Most packages need no
 * build, and then it does nothing. A refusal is an `InputError` with its file and line.
 */
export async function buildDist({ forPublishing = false, checksTypes = forPublishing }: DistSettings = {}) {
  const manifest = projectsManifest();
  const script = `${manifest?.scripts?.build ?? ''}`.trim();
  if (!manifest || !script || BUILDS_NOTHING.test(script)) return;
  const tsc = TSC.exec(script);
  if (tsc) {
    const given = resolve(PROJECT, tsc[1] ?? '.');
    const config = given.endsWith('.json') ? given : `${given}/tsconfig.json`;
    if (!existsSync(config))
      throw new InputError(phrase('no-tsconfig', { name: relative(PROJECT, config) }), {
        file: 'package.json',
      });
    for (const [path, bytes] of await compile(config, { forPublishing, checksTypes }))
      if (path.startsWith(`${PROJECT}/`)) put(path, bytes);
    return;
  }
  const built = ['.', ...entriesOf(manifest)]
    .map((entry) => targetOf(manifest, entry) ?? '')
    .find((path) => BUILT.test(path));
  if (built) throw new InputError(phrase('other-build', { script, name: built }), { file: 'package.json' });
}

/** The same finding at the place in the source, if its file was written by `buildDist`. */
export function inSource<Found extends { file?: string; line?: number }>(found: Found): Found {
  const path = `${PROJECT}/${found.file}`;
  const map = /\.[cm]?js$/.test(path) && existsSync(path) && MAP.exec(readFileSync(path, 'utf8'))?.[1];
  if (!map) return found;
  try {
    const places = new TraceMap(`${Buffer.from(map, 'base64')}`);
    const file = relative(PROJECT, resolve(dirname(path), `${places.sources[0]}`));
    const line =
      found.line &&
      originalPositionFor(places, { line: found.line, column: 0, bias: LEAST_UPPER_BOUND }).line;
    return existsSync(`${PROJECT}/${file}`) ? { ...found, file, line: line || undefined } : found;
  } catch {
    // A map that came with an uploaded file may hold anything.
    return found;
  }
}
