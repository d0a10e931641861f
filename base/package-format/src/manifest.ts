import { InputError, phrasesOf } from '@manyhands/languages';
import { messages } from './messages/index.ts';

export type Dependencies = Record<string, string>;

/** A package.json, as it should be. Nothing checks the fields, so a stranger's may hold anything. */
export interface Manifest {
  name: string;
  version: string;
  description?: string;
  author?: string | { name?: string };
  license?: string;
  main?: string;
  exports?: unknown;
  files?: string[];
  manyhands?: { kind?: string; topic?: string };
  scripts?: Record<string, string>;
  dependencies?: Dependencies;
  devDependencies?: Dependencies;
  peerDependencies?: Dependencies;
  optionalDependencies?: Dependencies;
  [field: string]: unknown;
}

const say = phrasesOf(messages);

/** Throws an `InputError` that names the file and, where it is known, the line. */
export function parseManifest(content: Uint8Array | string, file = 'package.json'): Manifest {
  // TextDecoder drops the byte-order mark that Notepad adds.
  const text = typeof content === 'string' ? content : new TextDecoder().decode(content);
  if (text.includes('\0')) throw new InputError(say('not UTF-8'), { file });
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    const position = /position (\d+)/.exec(`${cause}`)?.[1];
    const line = position ? text.slice(0, Number(position)).split('\n').length : undefined;
    throw new InputError(say('not JSON'), { file, line, cause });
  }
  if (typeof json !== 'object' || !json || Array.isArray(json))
    throw new InputError(say('not an object'), { file });
  return json as Manifest;
}

/** The names of all the packages that it needs, to run or to be developed. */
export const listedBy = (manifest: { readonly [field: string]: unknown }): string[] =>
  ['dependencies', 'peerDependencies', 'devDependencies'].flatMap((field) =>
    Object.keys(manifest[field] ?? {}),
  );

/** The team that a package belongs to. Empty for a name that has no scope. */
export const scopeOf = (name: string): string => /^@([^/]+)\/[^/]+$/.exec(name)?.[1] ?? '';

export const KIT_SCOPE = 'manyhands';

export const isKit = (name: string): boolean => name.startsWith(`@${KIT_SCOPE}/`);
