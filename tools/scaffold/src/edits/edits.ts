import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { writeWhole } from '@manyhands/files';
import { isKit } from '@manyhands/package-format';
import { applyPatch, formatPatch, structuredPatch } from 'diff';
import { comparable, filesIn, type Installed, installedIn, textAt } from './installed.ts';
import { type Download, findOriginal, hasIntegrity, integrityOf, type Original } from './originals.ts';
import { patchFileFor } from './patch-files.ts';
import { MADE_HERE, type Patches, readPatches, wholeFileLine } from './patches.ts';

/** A classmate's package that is used with a change. */
export interface Edit {
  name: string;
  /** Its folder in node_modules, which an alias makes different from `name`. */
  key: string;
  /** From the student's folder. */
  patches: string[];
  /** For an edit in node_modules that no patch has yet: the files, and the patch that declares it. */
  fresh?: { files: string[]; path: string; text: string };
}

export interface Edits {
  edits: Edit[];
  /** The classmates' packages whose original is not on this computer, and could not be downloaded. */
  uncompared: string[];
}

/** Notes and settings are not played, and installers rename some of them. */
const UNPLAYED = /(^|\/)(\.[^/]*|Thumbs\.db|desktop\.ini|[^/]*\.(md|orig|rej|bak)|[^/]*~)$/i;
/** Beyond this, a difference takes long to find and is no use to read. */
const MAX_CHANGED_LINES = 5000;

/** Of package.json only what is loaded matters, and old installers rewrite the rest. */
function entriesIn(text: string): string {
  const { exports, imports, main, module, browser } = JSON.parse(text);
  return JSON.stringify([exports, imports, main, module, browser]);
}

function isSame(path: string, was: Buffer | string | undefined, now: Buffer | string): boolean {
  if (typeof was !== 'string' || typeof now !== 'string')
    return was !== undefined && Buffer.from(was).equals(Buffer.from(now));
  return path === 'package.json' ? entriesIn(was) === entriesIn(now) : was === now;
}

function sectionFor(
  path: string,
  was: Buffer | string | undefined,
  now: Buffer | string,
  integrity?: string,
): string {
  const [from, to] = [was === undefined ? '/dev/null' : `a/${path}`, `b/${path}`];
  const heading = `diff --git a/${path} ${to}\n${was === undefined ? 'new file mode 100644\n' : ''}`;
  const limit = { context: 3, maxEditLength: MAX_CHANGED_LINES };
  const patch =
    typeof now === 'string' &&
    !Buffer.isBuffer(was) &&
    structuredPatch(from, to, was ?? '', now, undefined, undefined, limit);
  return (
    heading +
    (patch
      ? formatPatch(patch).replace(/^=+\n/, '')
      : `Binary files ${from} and ${to} differ\n${wholeFileLine(path, integrity ?? integrityOf(was ?? ''), now)}`)
  );
}

/** The patch of everything that would be played and that neither the author nor another patch wrote. */
function freshEdit(
  folder: string,
  installed: Installed,
  original: Original,
  { packages, pending }: Patches,
): Edit['fresh'] {
  const target = patchFileFor(installed.key, installed.version);
  const patches = packages.get(installed.folder) ?? [];
  const added = [...pending.keys()].filter((full) => full.startsWith(installed.folder + sep));
  const paths = new Set([
    ...filesIn(installed.folder),
    ...added.map((full) => relative(installed.folder, full).replaceAll(sep, '/')),
  ]);
  const changed = [...paths].sort().flatMap((path) => {
    const [full, known] = [join(installed.folder, path), original.get(path)];
    if (UNPLAYED.test(path)) return [];
    const now = pending.get(full) ?? comparable(path, readFileSync(full));
    if (typeof known === 'string' && hasIntegrity(known, now)) return [];
    const after = (applied: typeof patches) =>
      applied
        .flatMap(({ changes }) => changes.filter(([file]) => file === full))
        .reduce<Buffer | string | undefined>(
          (text, [, change]) => (Buffer.isBuffer(text) ? text : applyPatch(text ?? '', change) || text),
          typeof known === 'string' ? Buffer.alloc(0) : known && comparable(path, known),
        );
    const was = after(patches.filter(({ file }) => file !== target));
    if (typeof known !== 'string' && isSame(path, was, now)) return [];
    // A patch with real lines is not given up for one that could only name the file.
    const isDeclared =
      typeof known === 'string'
        ? patches.some(({ changes }) => changes.some(([file]) => file === full))
        : isSame(path, after(patches), now);
    return {
      path,
      isDeclared,
      isAdded: !known,
      isLost: typeof known === 'string',
      section: sectionFor(
        `node_modules/${installed.key}/${path}`,
        was,
        now,
        typeof known === 'string' ? known : undefined,
      ),
    };
  });
  // A file that was only added, such as a log, changes nothing until another file loads it.
  if (
    changed.every(({ isAdded }) => isAdded) ||
    changed.some(({ isLost, isDeclared }) => isLost && isDeclared)
  )
    return undefined;
  const files = changed.filter(({ isDeclared }) => !isDeclared).map(({ path }) => path);
  const text = `${MADE_HERE}\n${changed.map(({ section }) => section).join('')}`;
  return files.length > 0 && text !== textAt(join(folder, target))
    ? { files, path: target, text }
    : undefined;
}

/** Compares the classmates' packages in node_modules with what their authors published. It writes no patch. */
export async function findEdits(folder: string, download?: Download): Promise<Edits> {
  const patches = readPatches(folder);
  const result: Edits = { edits: [], uncompared: [] };
  const classwork = installedIn(folder).filter(
    ({ name, kind }) => name.startsWith('@') && !isKit(name) && kind !== 'tutorial',
  );
  const originals = await Promise.all(
    classwork.map((one) => (one.isLinked ? undefined : findOriginal(folder, one, download))),
  );
  for (const [at, installed] of classwork.entries()) {
    const [{ name, key }, original] = [installed, originals[at]];
    // Libraries are not scored. The original tells which this is, whatever was edited since.
    if (!installed.kind && !/"manyhands"\s*:/.test(`${original?.get('package.json')}`)) continue;
    const fresh = original && freshEdit(folder, installed, original, patches);
    const files = new Set([
      ...(patches.packages.get(installed.folder) ?? []).map(({ file }) => file),
      ...(fresh ? [fresh.path] : []),
    ]);
    if (files.size > 0) result.edits.push({ name, key, patches: [...files], fresh });
    else if (!original && !installed.isLinked) result.uncompared.push(name);
  }
  return result;
}

/** The same, and makes each edit a file in `patches`, which scoring sees and a new install does not lose. */
export async function declareEdits(folder: string, download?: Download): Promise<Edits> {
  const found = await findEdits(folder, download);
  for (const { fresh } of found.edits) {
    if (!fresh) continue;
    mkdirSync(dirname(join(folder, fresh.path)), { recursive: true });
    await writeWhole(join(folder, fresh.path), fresh.text);
  }
  return found;
}
