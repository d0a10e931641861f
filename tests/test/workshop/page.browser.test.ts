import { describeInBrowser, faultsOf } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { openProject, showPanel, templateFiles, useWorkshop } from './workshop.ts';

describeInBrowser('the workshop’s page', () => {
  const school = useWorkshop();

  test('opens a project', async () => {
    const page = await school.sitDown('sara');
    await openProject(page, await templateFiles('engine', '@sara/engine'));
    await showPanel(page, 'Git');
    expect(await faultsOf(page)).toEqual([]);
  });
});
