import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkEngineFiles } from '@manyhands/checker/engine';
import { mutantsOf } from './mutants.ts';

const ENGINES = {
  fox: 'examples/class/submissions/fox-engine/index.js',
  heron: 'examples/class/submissions/heron-engine/index.js',
  template: 'apps/cli/earlier-starters/engine-index-0fced3a.js',
  classes: 'tools/course/test/duels/classes.js',
  ticks: 'tools/course/test/duels/ticks.js',
};

export interface EngineMutant {
  readonly name: string;
  readonly source: string;
  readonly original: string;
}

/** `root` is the repository's folder. */
export const engineMutants = (root: string): EngineMutant[] =>
  Object.entries(ENGINES).flatMap(([engine, path]) => {
    const original = readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n');
    return mutantsOf(original).map(({ name, source }) => ({ name: `${engine} ${name}`, source, original }));
  });

export const passesChecker = async ({ source }: EngineMutant): Promise<boolean> =>
  (await checkEngineFiles({ 'index.js': source }, 'index.js', { isQuick: true })).length === 0;
