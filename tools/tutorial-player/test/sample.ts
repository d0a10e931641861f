import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { repositoryPath } from '@manyhands/testing';
import { onTestFinished } from 'vitest';

const guide = readFileSync(repositoryPath('docs/tutorials.md'), 'utf8');

/** The sample tutorial of the authors' guide, so that the guide is tested too. */
export const sample = {
  'package.json': JSON.stringify({
    name: '@sample/prices',
    version: '1.2.0',
    manyhands: { kind: 'tutorial', topic: 'prices' },
  }),
  'tutorial.json': /^```json\n(.*?)^```/ms.exec(guide)[1],
  'afford/code.md': /^ {2}````md\n(.*?)^ {2}````/ms.exec(guide)[1].replace(/^ {2}/gm, ''),
  'afford/en.md': /^```md\n(.*?)^```/ms.exec(guide)[1],
};

export const edited = (file, from, to) => {
  if (!sample[file].includes(from)) throw new Error(`The sample has no ${from}`);
  return { ...sample, [file]: sample[file].replace(from, () => to) };
};

export const fenced = (heading, code, info = 'js') => `## ${heading}\n\`\`\`${info}\n${code}\n\`\`\`\n`;

export const checksOf = (code) =>
  fenced(
    'Checks',
    `import { advance, check, errorOf, expect, load, mistake, output, read } from 'manyhands:checks';\n${code}`,
  );

export function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'manyhands-tutorial-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    if (text === undefined) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}
