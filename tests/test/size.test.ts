import { gzipSync } from 'node:zlib';
import { repositoryPath } from '@manyhands/testing';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';

test('all of core is under 6 kB, minified and gzipped', () => {
  const entryPoints = [repositoryPath('packages/core/dist/index.js')];
  const { outputFiles } = buildSync({ entryPoints, bundle: true, minify: true, format: 'esm', write: false });
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThan(6000);
});
