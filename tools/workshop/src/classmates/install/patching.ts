import type { Files } from '../../files.ts';
import { openLane } from '../../tools/lane.ts';
import { errorOf } from '../../tools/letters.ts';
import type { applyPatches, makePatch } from '../worker/patches.ts';

/** A package's patches, and why they are not applied, if they are not. */
export interface Edit {
  readonly patches: readonly string[];
  readonly fault?: unknown;
}

export interface Patching {
  /** The installed files that the patches change. */
  readonly files: Files;
  /** By the key of the dependency. */
  readonly edits: ReadonlyMap<string, Edit>;
}

/** A worker of their own, so that no check holds up a key that was pressed. Only a project with a patch starts it. */
const lane = openLane();

const isPatch = (path: string) => path.endsWith('.patch');
const settingsIn = (own: Files) =>
  [...own].filter(([path]) => isPatch(path) || path === 'package.json' || path === 'pnpm-workspace.yaml');

export const areSame = (a: Files, b: Files): boolean =>
  a.size === b.size && [...a].every(([path, bytes]) => b.get(path) === bytes);

export const isSame = (a: Uint8Array, b?: Uint8Array): boolean =>
  a.length === b?.length && a.every((byte, at) => byte === b[at]);

let last: { given: Files; answer: Promise<Patching> } | undefined;

async function apply(given: Files, before?: Promise<Patching>): Promise<Patching> {
  const patched = (await lane.run(given, 'applyPatches', {})) as Awaited<ReturnType<typeof applyPatches>>;
  const known = (await before?.catch(() => undefined))?.files;
  const files = patched
    .flatMap((one) => one.files)
    .map(
      ([path, bytes]) =>
        [path, isSame(bytes, known?.get(path)) ? (known?.get(path) ?? bytes) : bytes] as const,
    );
  const edits = patched.map(
    ({ key, patches, failure }) => [key, { patches, fault: failure && errorOf(failure) }] as const,
  );
  return { files: new Map(files), edits: new Map(edits) };
}

/** `keys` are the project's own dependencies. It never fails: where nothing can be told, each that a patch names has the fault. */
export async function patchingOf(own: Files, installed: Files, keys: readonly string[]): Promise<Patching> {
  const patches = [...own.keys()].filter(isPatch);
  if (patches.length === 0 || installed.size === 0) return { files: new Map(), edits: new Map() };
  const given = new Map([...settingsIn(own), ...installed]);
  if (!last || !areSame(last.given, given)) last = { given, answer: apply(given, last?.answer) };
  return last.answer.catch((fault) => {
    last = undefined;
    const naming = (key: string) =>
      patches.filter((path) => key.split('/').every((part) => path.includes(part)));
    const edits = keys.map((key) => [key, { patches: naming(key), fault }] as const);
    return { files: new Map(), edits: new Map(edits.filter(([, edit]) => edit.patches.length > 0)) };
  });
}

export const patchFor = (own: Files, edited: Files, args: Parameters<typeof makePatch>[0]) =>
  lane.run(new Map([...settingsIn(own), ...edited]), 'makePatch', args) as ReturnType<typeof makePatch>;
