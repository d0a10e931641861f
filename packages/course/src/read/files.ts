import { isUtf8 } from 'node:buffer';
import { hash as digest } from 'node:crypto';
import { posix } from 'node:path';
import { Refusal } from '../errors.ts';
import {
  type Folder,
  isTarball,
  leavesFolder,
  MAX_SUBMISSION_BYTES,
  MAX_SUBMISSION_FILES,
  openTarball,
  TOO_BIG,
} from './tree.ts';

export interface PackageFile {
  path: string;
  size: number;
  /** Equal for two files that differ in nothing but line endings and a byte-order mark. */
  hash: string;
  /** With LF line endings. Binary files have none. */
  text?: string;
  read(): Buffer;
}

export interface Contents {
  files: PackageFile[];
  /** Links that point outside the folder. */
  refusedLinks: string[];
  /** Tarballs inside it that were refused. */
  refusedTarballs: { path: string; reason: string }[];
}

/** What tools and operating systems leave in a folder. */
export const isLitter = (name: string): boolean =>
  /^(node_modules|\.(git|kit|turbo|vite|cache|yarn|pnpm-store|idea|vscode|DS_Store|_.*)|__MACOSX|Thumbs\.db|desktop\.ini)$/.test(
    name,
  );

const SOURCE = /\.([cm]?[jt]sx?|json|html?|css|svg|md|ya?ml|patch)$/i;

export function describeFile(path: string, read: () => Buffer): PackageFile {
  const bytes = read();
  const utf8 = isUtf8(bytes);
  const isText = SOURCE.test(path) || (utf8 && !bytes.includes(0));
  // Latin-1 keeps every byte of a source file that is not UTF-8, so that its hash stays exact.
  const text = isText
    ? bytes
        .toString(utf8 ? 'utf8' : 'latin1')
        .replace(/^\ufeff/, '')
        .replace(/\r\n?/g, '\n')
    : undefined;
  const hash = digest('sha256', text ?? bytes, 'base64');
  return { path, size: bytes.length, hash, text, read };
}

/** A tarball inside a package is read as a folder of that name. */
export function readContents(root: Folder): Contents {
  const contents: Contents = { files: [], refusedLinks: [], refusedTarballs: [] };
  let bytes = 0;

  function walk(folder: Folder, prefix: string, packed: boolean): void {
    for (const [name, node] of folder.entries()) {
      const path = prefix + name;
      if (isLitter(name)) continue;
      if (node.type === 'folder') {
        walk(node, `${path}/`, packed);
      } else if (node.type === 'link') {
        if (leavesFolder(posix.join(prefix, node.target))) contents.refusedLinks.push(path);
      } else if (isTarball(name) && !packed) {
        try {
          walk(openTarball(node), `${path}/`, true);
        } catch (error) {
          if (!(error instanceof Refusal) || bytes > MAX_SUBMISSION_BYTES) throw error;
          contents.refusedTarballs.push({ path, reason: error.message });
        }
      } else {
        bytes += node.size();
        if (bytes > MAX_SUBMISSION_BYTES || contents.files.length >= MAX_SUBMISSION_FILES)
          throw new Refusal(TOO_BIG);
        contents.files.push(describeFile(path, node.read));
      }
    }
  }
  walk(root, '', false);
  return contents;
}
