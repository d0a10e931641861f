import { readFileSync } from 'node:fs';
import { BUNDLE, type Lab, labOf } from '../lab.ts';
import type { Subject } from '../subject.ts';
import { type Bundle, locate } from './build.ts';

/** A lab for a package that was bundled from its folder. */
export function createLab(
  { beat, contracts }: Subject,
  source: Bundle,
  probe: 'engine' | 'plugins' | 'renderer',
  games = '',
): Lab {
  const probeCode = readFileSync(new URL(`./probes/${probe}.js`, import.meta.url), 'utf8');
  const contract = `const MANYHANDS_CONTRACT = ${JSON.stringify(contracts.at(-1))};`;
  return labOf({
    modules: { 'probe.js': contract + probeCode, [BUNDLE]: source.code, 'games.js': games },
    placeOf: ({ trace }) => locate(source, BUNDLE, trace),
    beat,
  });
}
