import { bundle, locate } from './bundle/build.ts';
import { createShelf, openPackage } from './bundle/packages.ts';
import { findEntries } from './bundle/resolve.ts';
import { Breach } from './finding.ts';
import type { CheckSettings, Problem } from './report.ts';
import { wordsFor } from './words.ts';

export type Bundled =
  | {
      readonly ok: true;
      /** One ES module with no imports. `await entries[entry]()`, from its export `entries`, gives the entry's exports. */
      readonly code: string;
      /** The package's own file and line for a sandbox's fault, given the path that `code` had there. */
      locate(
        path: string,
        trace: readonly { file: string; line: number; column: number }[],
      ): Pick<Problem, 'file' | 'line'>;
    }
  | { readonly ok: false; readonly problems: readonly Problem[] };

/** Makes a package ready for a sandbox, by the checker's rules and without running any of it. */
export async function bundlePackage(folder: string, settings: CheckSettings = {}): Promise<Bundled> {
  try {
    const root = openPackage(folder);
    const shelf = createShelf(root, settings.dependencies ?? {});
    const built = await bundle({ root, shelf, entries: findEntries(root) });
    return { ok: true, code: built.code, locate: (path, trace) => locate(built, path, trace) };
  } catch (error) {
    if (!(error instanceof Breach)) throw error;
    return { ok: false, problems: error.findings.map(wordsFor(settings.language ?? 'en')) };
  }
}
