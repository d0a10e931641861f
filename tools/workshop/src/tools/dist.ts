import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { transform } from 'esbuild';
import { filesIn, PROJECT } from './mirror.ts';

/** Builds the `dist` of a package that is written in TypeScript. For any other it does nothing. */
export async function buildDist(_: { forPublishing?: boolean } = {}): Promise<void> {
  for (const path of filesIn(`${PROJECT}/src`).keys()) {
    if (!path.endsWith('.ts')) continue;
    const file = `${PROJECT}/dist/${path.replace(/ts$/, 'js')}`;
    const { code } = await transform(readFileSync(`${PROJECT}/src/${path}`, 'utf8'), { loader: 'ts' });
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, code);
  }
}
