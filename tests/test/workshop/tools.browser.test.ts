import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { checkPackage } from '@manyhands/checker';
import { buildApp, createPackage } from '@manyhands/scaffold';
import { afterAll, describe, expect, it } from 'vitest';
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
    const made = await run({}, 'create', settings);
    expect(textsOf(made)).toEqual(textsOf(await templateFiles('app', '@sara/app')));
    const folder = join(root, 'app');
    await createPackage(folder, settings);
    expect(await run(made, 'check', {})).toMatchObject(await checkPackage(folder));
    const { credits } = await buildApp(folder);
    const built = await run(made, 'buildSite', {});
    expect(built.credits).toEqual(credits);
    expect(Object.keys(built.files).sort()).toEqual(Object.keys(filesIn(join(folder, 'dist'))).sort());
    expect(`${built.files['app.css']}`).toBe(readFileSync(join(folder, 'dist/app.css'), 'utf8'));
  });

  it('keep the words of a refusal', async () => {
    const run = await toolsIn(await school.sitDown('sara'));
    const files = { ...(await templateFiles('app', '@sara/app')), 'config.js': 'export default {;' };
    await expect(run(files, 'buildSite', {})).rejects.toThrow(/InputError: config.js, line 1: Expected/);
  });
});
