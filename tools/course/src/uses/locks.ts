import { parse } from 'yaml';
import { entriesOf, fieldOf } from '../lists.ts';

/** What a lockfile says was installed under a dependency's name. */
export interface Locked {
  name?: string;
  version?: string;
}

/** What `manyhands build` put into an app's bundle. */
export const BUILD_RECORD = 'dist/built-from.json';
export const BUNDLE = 'dist/app.js';

/** The parts of pnpm's lockfile that matter here. The rest can be megabytes of slow YAML. */
const pnpmSections = (text: string) =>
  text
    .split(/^(?=\w)/m)
    .filter((section) => /^(overrides|patchedDependencies|importers|(dev)?[dD]ependencies):/.test(section))
    .join('');

/** The files that say how a package's dependencies are installed. Of two that disagree, the later is believed. */
export const PARSERS = new Map<string, (text: string) => unknown>([
  ['package.json', JSON.parse],
  ['pnpm-workspace.yaml', (text) => parse(text, { logLevel: 'error' })],
  ['yarn.lock', (text) => text],
  ['bun.lock', (text) => JSON.parse(text.replace(/,(?=\s*[}\]])/g, ''))],
  ['pnpm-lock.yaml', (text) => parse(pnpmSections(text), { logLevel: 'error' })],
  ['package-lock.json', JSON.parse],
  ['npm-shrinkwrap.json', JSON.parse],
  [BUILD_RECORD, JSON.parse],
]);

const asText = (value: unknown) => (typeof value === 'string' ? value : undefined);

/** From `1.0.0`, `1.0.0(patch_hash=…)` or `@sara/engine@1.0.0`. */
function split(resolved = ''): Locked {
  const [, name, rest = resolved] = /^(@[^@]+)@(.*)/.exec(resolved) ?? [];
  return { name, version: /^\d[\w.+-]*/.exec(rest)?.[0] };
}

function inYarnLock(text: string, key: string, spec: string): Locked {
  const selectors = [`${key}@${spec}`, `${key}@npm:${spec}`];
  const block = text.split(/^(?=\S)/m).find((one) => {
    const heading = one.slice(0, one.indexOf('\n')).replace(/["]|:$/g, '');
    return heading.split(', ').some((selector) => selectors.includes(selector));
  });
  return { version: /^ +version:? "?([^"\n]+)/m.exec(block ?? '')?.[1] };
}

/** `folder` is the package's, from the lockfile's own, which differ in a workspace. */
export function lockedIn(path: string, data: unknown, key: string, spec: string, folder: string): Locked {
  if (typeof data === 'string') return inYarnLock(data, key, spec);
  const packages = fieldOf(data, 'packages');
  if (path === 'pnpm-lock.yaml') {
    const importer = fieldOf(fieldOf(data, 'importers'), folder || '.') ?? data;
    const found = entriesOf(importer).map(([, group]) => fieldOf(group, key));
    return split(found.map((entry) => asText(fieldOf(entry, 'version') ?? entry)).find(Boolean));
  }
  const entry =
    fieldOf(packages, `${folder}/node_modules/${key}`) ??
    fieldOf(packages, `node_modules/${key}`) ??
    fieldOf(packages, key) ??
    fieldOf(fieldOf(data, 'dependencies'), key);
  if (Array.isArray(entry)) return split(asText(entry[0]));
  return { name: asText(fieldOf(entry, 'name')), version: split(asText(fieldOf(entry, 'version'))).version };
}
