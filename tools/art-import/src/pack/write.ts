import type { ArtPack } from '@manyhands/core';
import { ArtError, refuse } from '../errors.ts';
import { limits, MEGABYTE } from '../limits.ts';
import type { ArtFile } from '../reading.ts';
import { type Draft, piecesOf, withSources } from './draft.ts';
import { toReadme } from './readme.ts';

/** By slot, the numbers that a sound was made from. */
export type Sliders = { readonly [slot: string]: { readonly [name: string]: number } };

export interface PackageSettings {
  /** Such as `@sara/sandcastles`. The scope says whose it is. */
  readonly name: string;
  /** `1.0.0` by default. */
  readonly version?: string;
  /** The tutorials that the artist followed, as versions by package name. */
  readonly tutorials?: { readonly [name: string]: string };
  /** They let the studio go on with a sound that it made. No game reads them. */
  readonly sliders?: Sliders;
}

const PACKAGE_NAME = /^(@[a-z\d][a-z\d._-]*\/)?[a-z\d][a-z\d._-]*$/;
const VERSION = /^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(-[\da-z.-]+)?$/i;

const GENERATED = '// Written by the Manyhands art tools. The studio can open this pack again.';

/**
 * The settings are one JSON text. As code they would have the same shape in every artist's pack,
 * and scoring would take that for copying.
 */
function toModule(pack: ArtPack, names: string[]): string {
  const json = JSON.stringify(pack, null, 2)
    .replace(/\[\n[^[\]{}]*\]/g, (list) => list.replace(/,\n */g, ', ').replace(/\n */g, ''))
    .replace(/\{\n *"src"[^{}]*\}/g, (frame) => frame.replace(/\n */g, ' '))
    .replace(/[\\`$]/g, '\\$&');
  return [
    GENERATED,
    'const files = {',
    ...names.map((name) => `  '${name}': new URL('./${name}', import.meta.url).href,`),
    '};',
    '',
    `const pack = \`${json}\`;`,
    '',
    "export default JSON.parse(pack, (key, value) => (key === 'src' ? files[value] : value));",
    '',
  ].join('\n');
}

const TYPES = "declare const pack: import('@manyhands/core').ArtPack;\nexport default pack;\n";

/** The files of an npm package that exports the draft as an `ArtPack`. Each art file is named after its slot. */
export function writePackage(
  draft: Draft,
  { name, version = '1.0.0', tutorials = {}, sliders = {} }: PackageSettings,
): ArtFile[] {
  if (!PACKAGE_NAME.test(name) || name.length > 214) refuse('bad-name', { name });
  if (!VERSION.test(version)) refuse('bad-version', { version });
  const pieces = piecesOf(draft);
  if (pieces.length === 0) refuse('empty-pack');
  const uncredited = pieces.filter(({ art }) => !art.author.trim() || !art.licence.trim());
  if (uncredited.length)
    throw new ArtError(...uncredited.map(({ slot }) => ({ key: 'no-credit' as const, params: { slot } })));

  const written = new Map<string, ArtFile>();
  const taken = new Set<string>();
  const art = withSources(draft, (src, slot) => {
    const known = written.get(src);
    if (known) return known.name;
    const bytes = draft.files[src] ?? refuse('lost-file', { file: name, name: src });
    const stem = slot
      .toLowerCase()
      .replace(/[^a-z\d]+/g, '-')
      .slice(0, 70);
    const ending = /\.[a-z\d]{1,5}$/.exec(src)?.[0] ?? '';
    let file = stem + ending;
    for (let count = 2; taken.has(file); count++) file = `${stem}-${count}${ending}`;
    taken.add(file);
    written.set(src, { name: file, bytes });
    return file;
  });
  const files = [...written.values()];
  if (files.reduce((sum, { bytes }) => sum + bytes.length, 0) > limits.packBytes)
    refuse('big-pack', { most: limits.packBytes / MEGABYTE });

  // With its scope, the id differs from a classmate's pack of the same name.
  const id = name.replace('@', '').replace('/', '-');
  const pack: ArtPack = { format: 1, id, title: draft.title, credit: { package: name }, ...art };
  const title = draft.title?.en ?? Object.values(draft.title ?? {})[0] ?? name;
  const licences = [...new Set(pieces.map(({ art }) => art.licence))];
  const areSpdx = licences.every((licence) => /^(MIT|Unlicense|[A-Za-z\d-]+-\d\.\d)$/.test(licence));
  const manifest = {
    name,
    version,
    description: `${title}: an art pack for Manyhands`,
    license: areSpdx ? licences.join(' AND ') : 'SEE LICENSE IN README.md',
    type: 'module',
    sideEffects: false,
    manyhands: { kind: 'art' },
    exports: './index.js',
    ...(Object.keys(tutorials).length > 0 && { devDependencies: tutorials }),
    // As one text, since they would take a line each.
    ...(Object.keys(sliders).length > 0 && { sliders: JSON.stringify(sliders) }),
  };
  const texts = {
    'package.json': `${JSON.stringify(manifest, null, 2)}\n`,
    'index.js': toModule(pack, [...taken]),
    'index.d.ts': TYPES,
    'README.md': toReadme(pack, name, title),
  };
  return [
    ...Object.entries(texts).map(([name, text]) => ({ name, bytes: new TextEncoder().encode(text) })),
    ...files,
  ];
}
