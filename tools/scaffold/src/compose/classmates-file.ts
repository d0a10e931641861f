// classmates.js, in which an app gets the packages of the teacher's own kinds.
import type { Listing } from './gallery.ts';

export const CLASSMATES = 'classmates.js';

export interface Part extends Pick<Listing, 'name' | 'kind'> {
  by: string;
}

const quote = JSON.stringify;

/** Two teams may name their packages alike, and no name may be a keyword. */
function namesFor(parts: readonly Part[]): string[] {
  const names: string[] = [];
  for (const { name } of parts) {
    const [first = '', ...rest] = name.match(/[a-z\d]+/gi) ?? [];
    const word =
      first.replace(/^(?=\d)/, 'by') + rest.map((one) => one[0]?.toUpperCase() + one.slice(1)).join('');
    let unique = word;
    for (let count = 2; names.includes(unique) || !/[A-Z\d]/.test(unique); count++)
      unique = `${word}${count}`;
    names.push(unique);
  }
  return names;
}

export function writeClassmates(parts: readonly Part[]): string {
  const names = namesFor(parts);
  const lists = [...new Set(parts.map(({ kind }) => kind))].flatMap((kind) => [
    `  ${kind.includes('-') ? quote(kind) : kind}: [`,
    ...parts.flatMap(({ name, by, kind: its }, at) =>
      its === kind ? `    { name: ${quote(name)}, by: ${quote(by)}, exports: ${names[at]} },` : [],
    ),
    '  ],',
  ]);
  return [
    '// "manyhands compose" writes this file, with the packages that you pick.',
    ...parts.flatMap(({ name }, at) => [`import * as ${names[at]} from ${quote(name)};`]),
    ...(parts.length > 0
      ? ['', 'export const classmates = {', ...lists, '};']
      : ['export const classmates = {};']),
    '',
  ].join('\n');
}

/** The packages that the file imports, in its order. */
export const importedIn = (text: string): string[] =>
  [...text.matchAll(/^import \* as \S+ from ['"](@[^'"]+)['"]/gm)].map(([, name]) => name as string);

/** Whether the file holds anything besides what `compose` writes, however it has been formatted since. */
export function isEdited(text: string): boolean {
  const rest = text
    .replace(/^\/\/ "manyhands compose".*/, '')
    .replace(/^import \* as \S+ from ['"]@[^'"]+['"];?/gm, '')
    .replace(/\{\s*name: ['"]@[^'"]+['"],\s*by: (['"])(?:\\.|(?!\1).)*\1,\s*exports: \w+,?\s*\}/g, '')
    .replace(/['"]?[\w-]+['"]?: \[[\s,]*\]/g, '');
  return !/^\s*export const classmates = \{[\s,]*\};?\s*$/.test(rest);
}
