import { join } from 'node:path';
import { bundle, locate } from './bundle/build.ts';
import { createShelf, openPackage } from './bundle/packages.ts';
import { findEntries, resolveImport } from './bundle/resolve.ts';
import { Breach } from './finding.ts';
import type { CheckSettings, Problem } from './report.ts';
import { wordsFor } from './words.ts';

export type Bundled =
  | {
      readonly ok: true;
      /** One ES module with no imports. `await entries[entry]()`, from its export `entries`, gives the entry's exports. */
      readonly code: string;
      /** Its source map, as JSON. */
      readonly map: string;
      /** The file that an address made inside the code stands for, such as a picture of an art pack. */
      fileAt(url: string): string | undefined;
      /** The package's own file and line for a sandbox's fault, given the path that `code` had there. */
      locate(
        path: string,
        trace: readonly { file: string; line: number; column: number }[],
      ): Pick<Problem, 'file' | 'line'>;
    }
  | { readonly ok: false; readonly problems: readonly Problem[] };

export interface BundleSettings extends CheckSettings {
  /** What to bundle, as the package's folder would import it, such as `./config.js`. Its exports by default. */
  readonly imports?: readonly string[];
}

/** Makes a package ready for a sandbox, by the checker's rules and without running any of it. */
export async function bundlePackage(folder: string, settings: BundleSettings = {}): Promise<Bundled> {
  try {
    const root = openPackage(folder);
    const shelf = createShelf(root, settings.dependencies ?? {});
    const from = { owner: root, file: join(root.folder, 'package.json') };
    const named = settings.imports?.map((name) => [name, resolveImport(shelf, from, name, false)] as const);
    const built = await bundle({
      root,
      shelf,
      entries: named ? new Map(named) : findEntries(root),
      contract: settings.contracts?.at(-1),
    });
    const { code, map, fileAt } = built;
    return { ok: true, code, map, fileAt, locate: (path, trace) => locate(built, path, trace) };
  } catch (error) {
    if (!(error instanceof Breach)) throw error;
    return { ok: false, problems: error.findings.map(wordsFor(settings.language ?? 'en')) };
  }
}
