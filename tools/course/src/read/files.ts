import { posix } from 'node:path';
import { keyOf } from '../cache/memo.ts';
import { Refusal } from '../errors.ts';
import type { Reason } from '../phrase.ts';
import { isArchive, openArchive } from './archive.ts';
import { asText, factsOfFile } from './file-facts.ts';
import {
  type Folder,
  leavesFolder,
  MAX_SUBMISSION_BYTES,
  MAX_SUBMISSION_FILES,
  MEGABYTE,
  TOO_BIG,
} from './tree.ts';

/** A file of a package. Its contents are read when they are wanted, since a class's do not fit in memory. */
export interface PackageFile {
  path: string;
  size: number;
  /** Equal for two files that differ in nothing but line endings and a byte-order mark. */
  hash: string;
  isText: boolean;
  /** Its text, if it was small enough to keep. */
  kept?: string;
  read(): Buffer;
}

export interface Contents {
  files: PackageFile[];
  /** Links that point outside the folder. */
  refusedLinks: string[];
  /** Archives inside it that were refused. */
  refusedArchives: { path: string; reason: Reason }[];
}

/** What tools and operating systems leave in a folder. */
export const isLitter = (name: string): boolean =>
  /^(node_modules|\.(git|kit|turbo|vite|cache|yarn|pnpm-store|idea|vscode|DS_Store|_.*)|__MACOSX|Thumbs\.db|desktop\.ini)$/.test(
    name,
  );

/** With LF line endings. A binary file has none. */
export const textOf = (file: PackageFile): string | undefined =>
  file.kept ?? (file.isText ? asText(file.read()) : undefined);

export function describeFile(
  path: string,
  read: () => Buffer,
  keep?: (hash: string, bytes: Buffer) => string | undefined,
): PackageFile {
  const bytes = read();
  const { hash, isText } = factsOfFile(path, bytes);
  return { path, size: bytes.length, hash, isText, kept: isText ? keep?.(hash, bytes) : undefined, read };
}

const contentKeys = new WeakMap<PackageFile[], string>();

/** Stands for all that some files hold, and for their paths. */
export function keyOfFiles(files: PackageFile[]): string {
  const key = contentKeys.get(files) ?? keyOf(files.map(({ path, size, hash }) => [path, size, hash]));
  contentKeys.set(files, key);
  return key;
}

/** As `manyhands new` writes them. */
const PART_OF_KIT = /^\.kit\/\.[a-z-]+(-\d+\.\d+\.\d+)?-[\da-f]{8}\.tgz$/;

/** The text of a small class is kept, which saves reading it twice. */
const KEPT_IN_ALL = 16 * MEGABYTE;
const KEPT_OF_A_FILE = 100_000;

/** Gives a function that lists a package's files. An archive inside a package is read as a folder of that name. */
export function createFileReader(): (root: Folder) => Contents {
  const kept = new Map<string, string>();
  let keptBytes = 0;
  function keep(hash: string, bytes: Buffer): string | undefined {
    if (!kept.has(hash) && bytes.length <= KEPT_OF_A_FILE && keptBytes < KEPT_IN_ALL) {
      kept.set(hash, asText(bytes));
      keptBytes += bytes.length;
    }
    return kept.get(hash);
  }

  return (root) => {
    const contents: Contents = { files: [], refusedLinks: [], refusedArchives: [] };
    let bytes = 0;

    function walk(folder: Folder, prefix: string, packed: boolean): void {
      for (const [name, node] of folder.entries()) {
        const path = prefix + name;
        const patches = name === '.yarn' && node.type === 'folder' && node.entries().get('patches');
        if (patches && patches.type === 'folder') walk(patches, `${path}/patches/`, packed);
        if (isLitter(name)) continue;
        if (node.type === 'folder') {
          walk(node, `${path}/`, packed);
        } else if (node.type === 'link') {
          if (leavesFolder(posix.join(prefix, node.target))) contents.refusedLinks.push(path);
        } else if (isArchive(name) && !packed && !PART_OF_KIT.test(path)) {
          try {
            walk(openArchive(name, node), `${path}/`, true);
          } catch (error) {
            if (!(error instanceof Refusal) || bytes > MAX_SUBMISSION_BYTES) throw error;
            contents.refusedArchives.push({ path, reason: error.wording });
          }
        } else {
          bytes += node.size();
          if (bytes > MAX_SUBMISSION_BYTES || contents.files.length >= MAX_SUBMISSION_FILES)
            throw new Refusal(TOO_BIG);
          const { facts, read } = node;
          contents.files.push(
            facts
              ? { path, size: node.size(), ...facts, kept: undefined, read }
              : describeFile(path, read, keep),
          );
        }
      }
    }
    walk(root, '', false);
    return contents;
  };
}
