// A student's own game or bot, from a package's folder or one file.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '@manyhands/languages';

type Exports = string | { [condition: string]: Exports | undefined } | undefined;

function mainOf(exports: Exports): string | undefined {
  if (!exports || typeof exports === 'string') return exports;
  return mainOf(exports['.'] ?? exports.import ?? exports.default);
}

function entryOf(path: string): string {
  if (!statSync(path).isDirectory()) return path;
  const manifest = join(path, 'package.json');
  const text = existsSync(manifest) ? new TextDecoder().decode(readFileSync(manifest)) : '{}';
  const { exports, main = 'index.js' } = JSON.parse(text);
  const entry = join(path, mainOf(exports) ?? main);
  if (!existsSync(entry)) throw new InputError(`${entry} is missing. Run "npm run build" in ${path} first.`);
  return entry;
}

/** The exports that have a function of this name, by their own names. */
export async function exportsWith<Value>(method: string, path: string): Promise<Record<string, Value>> {
  try {
    const module: Record<string, Record<string, unknown>> = await import(
      pathToFileURL(resolve(entryOf(path))).href
    );
    const found = Object.entries(module).filter(([, value]) => typeof value?.[method] === 'function');
    return Object.fromEntries(found) as Record<string, Value>;
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`${path} cannot be loaded: ${error}`);
  }
}

/** The default export, or else the only one. */
export function theOne<Value>(found: Record<string, Value>, path: string, what: string): Value {
  const [first, second] = new Set(Object.values(found));
  if (!first) throw new InputError(`${path} exports no ${what}.`);
  if (found.default || !second) return found.default ?? first;
  throw new InputError(
    `${path} exports ${Object.keys(found).join(' and ')}. Make one of them the default export.`,
  );
}
