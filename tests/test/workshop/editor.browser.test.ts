import { describeInBrowser, faultsOf } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { appendToFile, readFile, replaceInFile, shownText, writeFile } from './editor.ts';
import { openProject, templateFiles, useWorkshop } from './workshop.ts';

describeInBrowser('the workshop’s editor', () => {
  const school = useWorkshop();

  test('keeps each file’s text and undo history', async () => {
    const page = await school.sitDown('sara');
    await openProject(page, await templateFiles('engine', '@sara/engine'));
    await writeFile(page, 'levels/first.js', 'export const a = {\n  b: 1,\n};\n');
    await replaceInFile(page, 'levels/first.js', 'b: 1', 'c: 2');
    await appendToFile(page, 'README.md', 'Mine.');
    expect(await readFile(page, 'levels/first.js')).toBe('export const a = {\n  c: 2,\n};\n');
    expect(await readFile(page, 'README.md')).toMatch(/\nMine\.$/);
    await page.keyboard.press('Control+z');
    expect(await shownText(page)).not.toContain('Mine.');
    expect(await faultsOf(page)).toEqual([]);
  });
});
