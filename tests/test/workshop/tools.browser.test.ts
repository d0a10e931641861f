import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { checkPackage } from '@manyhands/checker';
import { buildApp, createPackage } from '@manyhands/scaffold';
import { afterAll, describe, expect, it } from 'vitest';
import { unpack } from '../../../apps/class-server/src/shelf/tarball.ts';
import { scratch } from '../../../apps/class-server/test/support/class.ts';
import { toolsIn } from './tools.ts';
import { filesIn, templateFiles, useWorkshop } from './workshop.ts';

const textsOf = (files) =>
  Object.entries(files)
    .map(([path, bytes]) => `${path}\n${bytes}`)
    .sort();

describe('the tools in the workshop’s worker', () => {
  const school = useWorkshop();
  const root = scratch();
  afterAll(() => rmSync(root, { recursive: true }));

  it('make, build and check an app as they do in Node', async () => {
    const run = await toolsIn(await school.sitDown('sara'));
    const settings = { template: 'app', name: '@sara/app' };
    const made = await run({}, 'start', { ...settings, kind: 'app' });
    expect(textsOf(made)).toEqual(textsOf(await templateFiles('app', '@sara/app')));
    const folder = join(root, 'app');
    await createPackage(folder, settings);
    expect(await run(made, 'check', {})).toMatchObject(await checkPackage(folder));
    await buildApp(folder);
    const built = await unpack((await run(made, 'pack', {})).tarball);
    const byCommand = filesIn(folder);
    expect([...built.keys()].filter((path) => path.startsWith('dist/'))).toEqual(
      Object.keys(byCommand)
        .filter((path) => path.startsWith('dist/'))
        .sort(),
    );
    for (const path of ['dist/app.css', 'dist/credits.html'])
      expect(`${built.get(path)}`).toBe(`${byCommand[path]}`);
  });

  it('keep the words of a refusal', async () => {
    const run = await toolsIn(await school.sitDown('sara'));
    const files = { ...(await templateFiles('app', '@sara/app')), 'config.js': 'export default {;' };
    await expect(run(files, 'pack', {})).rejects.toThrow(/InputError: config.js, line 1: Expected/);
  });
});
