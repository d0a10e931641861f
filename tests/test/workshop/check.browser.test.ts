import { faultsOf } from '@manyhands/testing';
import { describe, expect, it } from 'vitest';
import { solution } from '../../../tools/scaffold/test/solutions/index.ts';
import { pressInCheck } from './tools.ts';
import { openProject, showPanel, templateFiles, useWorkshop } from './workshop.ts';

const TEACHERS = `import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as engine from 'submission';
test('has a motto', () => assert.equal(engine.motto, 'Onward'));`;

const activeLine = (page) => page.locator('.editor-side .cm-activeLine').first().textContent();

describe('the workshop’s Check panel', { timeout: 240_000 }, () => {
  const school = useWorkshop();

  it('shows the next step of a skeleton, and its tests with a link to the line', async () => {
    const page = await school.sitDown('sara');
    await openProject(page, {
      ...(await templateFiles('engine', '@sara/engine')),
      'index.js': solution('engine', 2),
    });
    await showPanel(page, 'Check');
    const panel = page.locator('.panel-check');
    await panel.getByRole('heading', { name: 'You are at step 3 of 7.' }).waitFor();
    expect(await panel.locator('[aria-current=step]').textContent()).toContain('Hit the castle');
    expect(await panel.getByRole('img', { name: 'Passed' }).count()).toBe(2);
    expect(await faultsOf(page)).toEqual([]);

    await pressInCheck(page, 'Run my tests');
    await panel.getByRole('heading', { name: 'Tests that pass: 2 of 7' }).waitFor();
    await panel.getByRole('button', { name: /^test\/engine.test.js, line \d+$/ }).click();
    await expect.poll(() => activeLine(page)).toContain('assert.');
    expect(await faultsOf(page)).toEqual([]);
  });

  it('builds TypeScript, and links to the line of the source', async () => {
    const page = await school.sitDown('omid');
    const files = await templateFiles('game', '@omid/sticks');
    const broken = `interface Unused {\n  never: true;\n}\nthrow new Error('Not yet');\n${files['src/game.ts']}`;
    await openProject(page, { ...files, 'src/game.ts': broken });
    await showPanel(page, 'Check');
    await page.getByRole('button', { name: 'src/game.ts, line 4' }).click();
    await expect.poll(() => activeLine(page)).toContain('Not yet');
  });
});

describe('the Check panel in a class with its own terms', { timeout: 240_000 }, () => {
  const school = useWorkshop({
    'announcements.md': '## 2020-01-01 Stronger castles\n\n```contract\nduel: { health: 25 }\n```\n',
    'checks/game.test.js': TEACHERS,
  });

  it('judges by the announced contract and the teacher’s tests', async () => {
    const page = await school.sitDown('sara');
    await openProject(page, {
      ...(await templateFiles('engine', '@sara/engine')),
      'index.js': solution('engine'),
    });
    await showPanel(page, 'Check');
    const panel = page.locator('.panel-check');
    await panel.getByText('Castles now start with 25 health, not 20.').waitFor();
    await panel.getByRole('heading', { name: 'Your teacher’s tests' }).waitFor();
    expect(await panel.getByRole('img', { name: 'Failed' }).locator('..').textContent()).toBe('✗has a motto');
  });
});
