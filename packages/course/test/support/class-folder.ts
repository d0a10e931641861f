import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export type Files = Record<string, string | Uint8Array>;

export function writeFiles(folder: string, files: Files): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const within = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));

/** A package's files. Unless it is given an index.js, it gets a short one that imports its dependencies. */
export function packageFiles(
  name: string,
  kind: string,
  files: Files = {},
  manifest: Record<string, unknown> = {},
): Files {
  const imports = Object.keys(manifest.dependencies ?? {}).map((key) => `import '${key}';\n`);
  return {
    'package.json': JSON.stringify({ name, version: '1.0.0', manyhands: { kind }, ...manifest }),
    'index.js': `${imports.join('')}export const name = '${name}';\n`,
    ...files,
  };
}

/** The same, in its own folder under submissions/. */
export const submission: typeof packageFiles = (name, ...rest) =>
  within(`submissions/${name.slice(1).replace('/', '-')}`, packageFiles(name, ...rest));

/** `members` are ids, with `/team` after those who are in a pair. */
export const roster = (members: string[]): string =>
  `id,name,email,team\n${members.map((member) => member.replace(/^([^/]+)\/?/, '$1,$1,$1@example.org,')).join('\n')}\n`;

/** Writes a sample class into a new temporary folder. */
export function writeClass(members: string[], ...parts: Files[]): string {
  const folder = mkdtempSync(join(tmpdir(), 'manyhands-class-'));
  mkdirSync(join(folder, 'submissions'));
  return writeFiles(
    folder,
    Object.assign({ 'course.yaml': 'title: Sample', 'roster.csv': roster(members) }, ...parts),
  );
}
