import { gzipSync } from 'node:zlib';
import { repositoryPath } from '@manyhands/testing';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';

test('what createMatch pulls in is under 3.5 kB, minified and gzipped', () => {
  const stdin = {
    contents: "export { createMatch } from './index.js';",
    resolveDir: repositoryPath('packages/core/dist'),
  };
  const { outputFiles } = buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false });
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThan(3500);
});
