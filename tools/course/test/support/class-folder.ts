import { createHash } from 'node:crypto';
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

/** Bytes that only this name gives. */
const noiseOf = (name: string, outputLength: number) =>
  createHash('shake256', { outputLength }).update(name).digest();

/** Made-up words that only this name gives. */
export const ownWords = (name: string, count: number): string[] =>
  [...noiseOf(name, count * 6)]
    .map((byte) => String.fromCharCode(97 + (byte % 26)))
    .join('')
    .match(/.{6}/g) ?? [];

/** Statements that are enough not to be thin work, and too plain to be like anyone else's. */
export const ownCode = (name: string, count = 8): string =>
  ownWords(name, count)
    .map((word) => `${word}();\n`)
    .join('');

/** Loads some modules, and refers to what they export. */
export const using = (...specifiers: string[]): string =>
  specifiers
    .map((specifier, at) => `import * as part${at} from '${specifier}';\nexport { part${at} };\n`)
    .join('');

/**
 * A package's files. Unless it is given an index.js, it is honest work: its index.js uses its dependencies and loads
 * its other scripts, and it has enough of its own for its kind.
 */
export function packageFiles(
  name: string,
  kind: string,
  files: Files = {},
  manifest: Record<string, unknown> = {},
): Files {
  const scripts = Object.keys(files).filter((path) => /^(?!dist\/|\.).*(?<!\.config)\.[jt]s$/.test(path));
  const loads = using(...Object.keys(manifest.dependencies ?? {}), ...scripts.map((path) => `./${path}`));
  const about = (manifest.manyhands as { topic?: string } | undefined)?.topic ?? 'git';
  const own: Record<string, Files> = {
    art: { 'index.js': loads, 'own.wav': Buffer.concat([Buffer.alloc(1), noiseOf(name, 200)]) },
    tutorial: { 'index.js': `${loads}// ${about}\n`, 'own.md': `${ownWords(name, 150).join(' ')}.\n` },
  };
  const topic = kind === 'tutorial' ? 'git' : undefined;
  return {
    'package.json': JSON.stringify({ name, version: '1.0.0', manyhands: { kind, topic }, ...manifest }),
    ...('index.js' in files ? {} : (own[kind] ?? { 'index.js': loads + ownCode(name) })),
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
