import { posix } from 'node:path';
import { scopeOf } from '@manyhands/package-format';
import { Refusal } from '../errors.ts';
import type { Notes } from '../model.ts';
import { phrase, type Reason } from '../phrase.ts';
import { isArchive, openArchive } from './archive.ts';
import { type Contents, createFileReader, describeFile, isLitter, type PackageFile } from './files.ts';
import { factsOfManifest, type Manifest } from './manifest.ts';
import { type Folder, leavesFolder } from './tree.ts';

/** One version of a package, as found in the class folder. */
export interface Upload extends Contents {
  place: string;
  manifest: Manifest;
  /** The nearest folder inside `submissions/` that holds a `.git`. */
  repository?: { place: string; root: Folder };
  /** The student's workspace around it, whose patches and overrides apply to it. */
  workspace?: { place: string; files: PackageFile[] };
}

type Surroundings = Pick<Upload, 'repository' | 'workspace'>;

const WORKSPACE_FILE = /(package(-lock)?\.json|pnpm-(workspace|lock)\.yaml|(yarn|bun)\.lock|\.patch)$/;
const NO_MANIFEST = phrase('manifest.missing');
const OTHER_ARCHIVE = /\.(rar|7z|tar|gz)$/i;
const MAX_DEPTH = 64;
/** A course site's download is a zip of zips, and one of those may hold a tarball. */
const MAX_ARCHIVES_DEEP = 3;

function workspaceFiles(folder: Folder, prefix = ''): PackageFile[] {
  return [...folder.entries()].flatMap(([name, node]) => {
    if (node.type === 'folder')
      return /^patches\/(@[^/]+\/)?$/.test(`${prefix}${name}/`)
        ? workspaceFiles(node, `${prefix}${name}/`)
        : [];
    return node.type === 'file' && WORKSPACE_FILE.test(name) ? [describeFile(prefix + name, node.read)] : [];
  });
}

/** Finds the packages at any depth. A package inside another is part of it, unless that one is a workspace. */
export function findUploads(
  root: Folder,
  top: string,
  notes: Notes,
  onFound?: (count: number) => void,
): Upload[] {
  const uploads: Upload[] = [];
  const readContents = createFileReader();
  const broken = (place: string, reason: Reason | string) =>
    notes.findings.push({
      rule: 'broken-submission',
      package: place,
      text: { key: 'broken-submission', params: { place, reason } },
    });

  /** Says whether anything was found, if only a broken submission. */
  function attempt(place: string, read: () => boolean): boolean {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Refusal || (error instanceof Error && 'code' in error))) throw error;
      broken(place, error instanceof Refusal ? error.wording : error.message);
      return true;
    }
  }

  function visitChildren(folder: Folder, place: string, around: Surroundings, packed: number): boolean {
    const found = [...folder.entries()].map(([name, node]) => {
      const child = `${place}/${name}`;
      if (isLitter(name)) return false;
      if (node.type === 'link') {
        if (!leavesFolder(posix.join(child.split('/').slice(1, -1).join('/'), node.target))) return false;
        notes.findings.push({
          rule: 'refused-link',
          package: child,
          text: { key: 'refused-link', params: { path: child } },
        });
        return true;
      }
      return attempt(child, () => {
        if (node.type === 'folder') return visit(node, child, around, packed);
        if (isArchive(name) && packed < MAX_ARCHIVES_DEEP) {
          if (visit(openArchive(name, node), child, { repository: around.repository }, packed + 1))
            return true;
          throw new Refusal(NO_MANIFEST);
        }
        if (place === top && /\.[cm]?[jt]s$/.test(name)) throw new Refusal(NO_MANIFEST);
        if (!OTHER_ARCHIVE.test(name) || around.workspace) return false;
        throw new Refusal(phrase('upload.other-archive'));
      });
    });
    // Beside real submissions, a folder of files with no manifest is somebody's work too.
    if (
      !around.workspace &&
      around.repository?.place !== place &&
      (found.includes(true) || !place.includes('/'))
    ) {
      [...folder.entries()].forEach(([name, node], index) => {
        if (node.type === 'folder' && !found[index] && !isLitter(name) && !name.startsWith('.')) {
          broken(`${place}/${name}`, NO_MANIFEST);
        }
      });
    }
    return found.includes(true);
  }

  function visit(folder: Folder, place: string, outer: Surroundings, packed: number): boolean {
    if (place.split('/').length > MAX_DEPTH)
      throw new Refusal(phrase('upload.too-deep', { most: MAX_DEPTH }));
    const around = folder.entries().has('.git') ? { ...outer, repository: { place, root: folder } } : outer;
    const file = folder.entries().get('package.json');
    const manifest = file?.type === 'file' ? factsOfManifest(file.read()) : undefined;
    const isWorkspace = folder.entries().has('pnpm-workspace.yaml') || manifest?.json.workspaces;
    if (isWorkspace && manifest?.kind === undefined) {
      const workspace = { place, files: workspaceFiles(folder) };
      if (visitChildren(folder, place, { ...around, workspace }, packed)) return true;
    } else if (
      !manifest ||
      (!manifest.kind && (!manifest.name || manifest.json.private === true) && !scopeOf(manifest.name))
    ) {
      if (visitChildren(folder, place, around, packed)) return true;
    }
    // A workspace may hold helper packages, which nobody hands in.
    if (!manifest || (outer.workspace && !manifest.kind && !scopeOf(manifest.name))) return false;
    uploads.push({ place, manifest, ...around, ...readContents(folder) });
    onFound?.(uploads.length);
    return true;
  }

  visitChildren(root, top, {}, 0);
  return uploads;
}
