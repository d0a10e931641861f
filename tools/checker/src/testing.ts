// The thread that runs a package's own tests.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { serveWatched } from '@manyhands/sandbox/node';
import { createShelf, openPackage } from './bundle/packages.ts';
import { Breach, finding } from './finding.ts';
import { runFile } from './own-tests/run.ts';
import type { TestNews } from './own-tests/tests.ts';

/** Where `node --test` looks. */
const TEST_FILE = /(^|\/)(test\/.+|test(-[^/]+)?|[^/]+[._-]test)\.[cm]?[jt]s$/;

function* pathsIn(folder: string, start = ''): Generator<string> {
  for (const entry of readdirSync(join(folder, start), { withFileTypes: true })) {
    if (entry.name === 'node_modules' || entry.name.startsWith('.')) continue;
    if (entry.isDirectory()) yield* pathsIn(folder, `${start}${entry.name}/`);
    else if (entry.isFile()) yield start + entry.name;
  }
}

await serveWatched<string, void, TestNews>(async (folder, { beat, tell }) => {
  try {
    const root = openPackage(folder);
    const shelf = createShelf(root, {});
    for (const path of [...pathsIn(root.folder)].filter((one) => TEST_FILE.test(one)).sort()) {
      tell({ path });
      if (/\.m?js$/.test(path)) tell(await runFile(root, shelf, join(root.folder, path), beat));
      else if (!path.endsWith('.d.ts')) {
        const problem = finding(
          'own-test-lacks',
          { name: path.endsWith('ts') ? 'TypeScript' : 'require' },
          { file: path },
        );
        tell({ results: [{ name: path, outcome: 'unrun', problem }], printed: [] });
      }
    }
  } catch (error) {
    if (!(error instanceof Breach)) throw error;
    tell({
      results: error.findings.map((problem) => ({ name: 'package.json', outcome: 'failed', problem })),
      printed: [],
    });
  }
});
