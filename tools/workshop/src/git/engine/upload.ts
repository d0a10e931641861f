import { includes, newMemory } from '@manyhands/git-workbench/engine';
import { InputError, type Phrase } from '@manyhands/languages';
import { PROJECT_LIMITS } from '@manyhands/project-store/format';
import type { Student } from '../../classroom.ts';
import { bytesOf, type Files, isGits, textOf } from '../../files.ts';
import { authorOf } from '../author.ts';
import { configOf, linkOf } from '../shared.ts';
import { phrase } from '../words.ts';
import { checkOut } from './checkout.ts';
import { type Listing, listChosen, MEGABYTE } from './unpack.ts';

export interface Upload {
  files: Files;
  /** Why the history is not among the files, if there was one. */
  whyNoHistory?: Phrase;
}

const MOST = {
  megabytes: PROJECT_LIMITS.bytes / MEGABYTE,
  files: PROJECT_LIMITS.files,
  oneFile: PROJECT_LIMITS.fileBytes / MEGABYTE,
};

const CLUTTER = /(^|\/)(node_modules|__MACOSX|\.\.|\.DS_Store|Thumbs\.db|desktop\.ini|\._[^/]*)(\/|$)/;
const ANY_GIT = /(^|\/)\.git(\/|$)/i;
/** All that is kept of a `.git`. Hooks, the config and the rest stay behind. */
const HISTORY =
  /^\.git\/(HEAD|(MERGE|REVERT)_HEAD|MERGE_MSG|shallow|packed-refs|refs\/(heads|tags|remotes\/origin)\/.+(?<!\.lock)|objects\/([\da-f]{2}\/[\da-f]+|pack\/[\w-]+\.(pack|idx)))$/;

/** The folder of the outermost package.json, with its slash. */
function rootOf(paths: string[]): string {
  const roots = paths.flatMap((path) => /^(.*\/|)package\.json$/.exec(path)?.[1] ?? []);
  const depth = (root: string) => root.split('/').length;
  const [root, second] = roots.sort((a, b) => depth(a) - depth(b));
  if (root === undefined) throw new InputError(phrase('no-package'));
  if (second !== undefined && depth(second) === depth(root))
    throw new InputError(phrase('two-packages', { first: root, second }));
  return root;
}

/** Git on Windows gives files CRLF and commits them with LF. Left so, every line would count as changed. */
function withEndingsOf(committed: Uint8Array | undefined, bytes: Uint8Array): Uint8Array {
  const isCrlf = (all: Uint8Array) => (byte: number, at: number) => byte === 13 && all[at + 1] === 10;
  if (bytes.includes(0) || !bytes.some(isCrlf(bytes)) || committed?.some(isCrlf(committed))) return bytes;
  const isEnding = isCrlf(bytes);
  return bytes.filter((byte, at) => !isEnding(byte, at));
}

async function withHistory(own: Files, history: Files, link: string | undefined, student: Student) {
  const files = new Map([...own, ...history, ['.git/config', configOf(link)]]);
  // Unless it was shared here, its `origin` is some other site's.
  if (!link) for (const path of history.keys()) if (path.startsWith('.git/refs/remotes/')) files.delete(path);
  const packed = textOf(files.get('.git/packed-refs'));
  const others = link ? / refs\/(?!heads|tags|remotes\/origin\/)/ : / refs\/(?!heads|tags)/;
  if (packed)
    files.set(
      '.git/packed-refs',
      bytesOf(packed.replace(/^.*\r?\n/gm, (line) => (others.test(line) ? '' : line))),
    );

  const { repository, changes } = await checkOut(files, authorOf(student), newMemory());
  const { head, branch, tips, objects } = repository;
  if (!head && !tips.size) return own;
  for (const tip of tips.values()) await tip.load();
  // Commits on no branch would be lost at the first switch.
  if (head && !branch && ![...tips.values()].some((tip) => includes(tip, head))) {
    const name = `uploaded-${head.id.slice(0, 7)}`;
    await repository.setTip(name, head);
    await repository.setHead(name);
  }
  await objects.pack(300);
  for (const [path, bytes] of await changes()) bytes ? files.set(path, bytes) : files.delete(path);
  for (const [path, bytes] of own) {
    const content = head?.files.get(path);
    const isText = content !== undefined || !textOf(bytes).includes('\ufffd');
    if (isText)
      files.set(
        path,
        withEndingsOf(content === undefined ? undefined : await objects.bytesOf(content), bytes),
      );
  }
  return files;
}

/** Reads a zip, or a folder's files, as a project. */
export async function readUpload(chosen: File[], student: Student): Promise<Upload> {
  const listing: Listing = await listChosen(chosen);
  const all = [...listing.sizes.keys()].filter((path) => !CLUTTER.test(path));
  const root = rootOf(all.filter((path) => !ANY_GIT.test(path)));
  const paths = all.filter((path) => path.startsWith(root)).map((path) => path.slice(root.length));
  const sizeOf = (some: string[]) =>
    some.reduce((sum, path) => sum + (listing.sizes.get(root + path) ?? 0), 0);
  const fits = (some: string[]) =>
    some.every((path) => sizeOf([path]) <= MOST.oneFile * MEGABYTE) &&
    some.length <= MOST.files &&
    sizeOf(some) <= MOST.megabytes * MEGABYTE;
  async function read(some: string[]): Promise<Files> {
    const found = await listing.read(some.map((path) => root + path));
    return new Map([...found].map(([path, bytes]) => [path.slice(root.length), bytes]));
  }

  const [ownPaths, historyPaths] = [
    paths.filter((path) => !ANY_GIT.test(path)),
    paths.filter((path) => HISTORY.test(path)),
  ];
  if (!fits(ownPaths)) throw new InputError(phrase('big-project', MOST));
  const files = await read(ownPaths);
  const without = (whyNoHistory: Phrase) => ({ files, whyNoHistory });
  if (!paths.some(isGits)) {
    const isAround = all.some(
      (path) => ANY_GIT.test(path) && root.startsWith(path.replace(/\.git(\/.*)?$/, '')),
    );
    return isAround ? without(phrase('history-elsewhere')) : { files };
  }
  if (!fits([...ownPaths, ...historyPaths])) return without(phrase('history-big', MOST));
  const config = await read(paths.filter((path) => path === '.git/config' && sizeOf([path]) < MEGABYTE));
  const [, format] =
    /^\s*(?:objectformat|refstorage)\s*=\s*(sha256|reftable)/im.exec(textOf(config.get('.git/config'))) ?? [];
  if (format) return without(phrase('history-format', { format: format.replace('sha256', 'SHA-256') }));
  if (!paths.includes('.git/HEAD')) return without(phrase('history-damaged'));
  try {
    return { files: await withHistory(files, await read(historyPaths), linkOf(config), student) };
  } catch {
    return without(phrase('history-damaged'));
  }
}
