import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { checkPackage } from '@manyhands/checker';
import { repositoryPath } from '@manyhands/testing';
import { afterAll } from 'vitest';

const root = mkdtempSync(join(tmpdir(), 'manyhands-check-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

export const README = '# Sample\n\nA sample.\n\n```js\nimport "@sample/work";\n```\n';

/** Writes a package. A string stands for its index.js, and `null` leaves a file out. */
export function packageOf(kind, given, manifest = {}) {
  const folder = mkdtempSync(join(root, 'package-'));
  const files = {
    'package.json': JSON.stringify({
      name: '@sample/work',
      version: '1.0.0',
      manyhands: { kind },
      ...manifest,
    }),
    'README.md': README,
    ...(typeof given === 'string' ? { 'index.js': given } : given),
  };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    if (content !== null) writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const check = (kind, files, manifest, settings) =>
  checkPackage(packageOf(kind, files, manifest), settings);
export const codes = (list) => list.map(({ code }) => code).sort();

/** Replaces each piece of text by the one after it. */
export function edit(source, ...pieces) {
  let edited = source;
  for (let at = 0; at < pieces.length; at += 2) {
    const next = edited.replaceAll(pieces[at], pieces[at + 1]);
    if (next === edited) throw new Error(`The source has no ${pieces[at]}`);
    edited = next;
  }
  return edited;
}

export const solution = (name) => readFileSync(repositoryPath(`tools/course/test/duels/${name}.js`), 'utf8');
