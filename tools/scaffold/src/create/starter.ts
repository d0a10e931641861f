import { resolve } from 'node:path';
import type { Contract } from '@manyhands/core';
import { InputError } from '@manyhands/languages';
import { isKind, KINDS, type Manifest, parseManifest } from '@manyhands/package-format';
import { phrase } from '../phrase.ts';
import { followContract } from './contract.ts';
import { type Created, type Naming, nameFor, savePackage } from './create.ts';
import { readTemplate, SETTINGS, type Template } from './template.ts';
import type { Files } from './vendor.ts';
import { refuseIfTaken } from './write.ts';

/** The files of a class folder's `starter/KIND`, by path. */
export type Starter = ReadonlyMap<string, Buffer>;

export interface FromStarter extends Naming {
  kind: string;
  /** Without one, a kind of the teacher's starts with an empty module. */
  starter?: Starter;
  /** What lies under a starter that has no package.json. By default, the kit's start for the kind. */
  base?: Template;
  /** A tutorial's. */
  topic?: string;
  /** The class's, for the kit's engine under a starter. */
  contract?: Contract;
}

const SAMPLE_NAME = '@sample/template';
const TEXT = /\.([cm]?[jt]sx?|json|md|txt|html?|css|ya?ml)$/i;
/** A starter comes from a server, which must not write outside the new folder, or set up git or npm there. */
const isSafe = (path: string) =>
  path === '.gitignore' ||
  path.split('/').every((part) => /^[^.\\:][^\\:]*$/.test(part) || part === '.gitignore');

function bareFiles(kind: string, name: string): Files {
  const manifest = {
    name,
    version: '1.0.0',
    license: 'MIT',
    type: 'module',
    manyhands: { kind },
    exports: './index.js',
  };
  return new Map([
    ['package.json', JSON.stringify(manifest)],
    ['index.js', 'export {};\n'],
    ['README.md', `# ${name}\n\n\`\`\`js\nimport * as part from '${name}';\n\`\`\`\n`],
  ]);
}

/** A name with no scope, such as `filter`, is a common word, so it is replaced only where it is imported. */
function renamed(text: string, old: unknown, name: string): string {
  const literal = typeof old === 'string' && old ? old.replace(/[^\w@/-]/g, '\\$&') : SAMPLE_NAME;
  const own = literal.startsWith('@') ? literal : `(?<=(?:from|import)[ (]*['"])${literal}`;
  return text.replace(new RegExp(`(?:${SAMPLE_NAME}|${own})(?![\\w-])`, 'g'), name);
}

/** Where `node --test` looks. */
const TEST_FILE = /(^|\/)(test\/.+|test(-[^/]+)?|[^/]+[._-]test)\.[cm]?[jt]s$/;

/** `npm test` runs the starter's own tests, or else the teacher's checks. What `npm init` writes is no test. */
function testScript(given: string | undefined, files: Files): string {
  if (given && !/^node --test$|no test specified/.test(given)) return given;
  return [...files.keys()].some((path) => TEST_FILE.test(path)) ? 'node --test' : 'manyhands check';
}

/** A starter under the student's name. One with no package.json is laid over the kit's own start. */
export function readStarter(
  kind: string,
  name: string,
  starter: Starter = new Map(),
  base = isKind(kind) ? (KINDS[kind].template as Template) : undefined,
  { contract, isBare }: Pick<FromStarter, 'contract' | 'isBare'> = {},
): { manifest: Manifest; files: Files } {
  const own = starter.get('package.json');
  const usual = () => (base ? readTemplate(base, name, undefined, isBare).files : bareFiles(kind, name));
  const files: Files = new Map([...Object.entries(SETTINGS), ...(own ? [] : usual())]);
  if (contract && !own && base === 'engine') followContract(files, contract);
  const old = own && parseManifest(own).name;
  for (const [path, bytes] of starter) {
    if (!isSafe(path)) continue;
    const isText = TEXT.test(path) && Buffer.from(`${bytes}`).equals(bytes);
    files.set(path, isText ? renamed(`${bytes}`, old, name) : bytes);
  }
  const { private: _, ...manifest } = parseManifest(Buffer.from(files.get('package.json') ?? ''));
  const manyhands = { ...manifest.manyhands, kind };
  const scripts = { ...manifest.scripts, test: testScript(manifest.scripts?.test, files) };
  return { manifest: { ...manifest, name, version: manifest.version ?? '1.0.0', manyhands, scripts }, files };
}

/** Makes a package from the teacher's starter, in a folder that is new or empty. */
export async function createFromStarter(path: string, settings: FromStarter): Promise<Created> {
  const { kind, starter, author } = settings;
  const folder = resolve(path);
  refuseIfTaken(folder);
  if (settings.topic !== undefined && kind !== 'tutorial') throw new InputError(phrase('topic-for-tutorial'));
  const { manifest, files } = readStarter(
    kind,
    nameFor(folder, settings, kind),
    starter,
    settings.base,
    settings,
  );
  const topic = settings.topic?.trim().toLowerCase();
  return savePackage(
    folder,
    { ...manifest, manyhands: { ...manifest.manyhands, ...(topic && { topic }) }, author },
    files,
    settings,
  );
}
