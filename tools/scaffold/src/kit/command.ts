import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Dependencies } from '@manyhands/package-format';
import { readManifest } from '@manyhands/package-format/node';
import { tarOf } from '@manyhands/package-format/tar';
import { asJson } from '../json.ts';
import { dependencyFolder, withNeeds } from './folders.ts';
import { collectOwn, outsideNeeds } from './pack.ts';

/** Not `node_modules` itself: npm would take the libraries that these need for bundled too, and never fetch them. */
const INSIDE = 'lib/node_modules';

/**
 * The `manyhands` command as one tarball for `npm install --global`, made from the copy in `cliFolder`. It holds the kit.
 * It only names the outside libraries, in the versions that this copy has, since some of them differ by system.
 */
export async function packCommand(cliFolder: string): Promise<Buffer> {
  const { name: cli, version, description, license } = readManifest(cliFolder);
  const files = new Map<string, Buffer>();
  const dependencies: Dependencies = {};
  for (const [name, folder] of withNeeds([[cli, cliFolder]])) {
    collectOwn(folder, `${INSIDE}/${name}/`, files);
    for (const library of outsideNeeds(readManifest(folder))) {
      const installed = readManifest(dependencyFolder(library, folder)).version;
      dependencies[library] ??= installed;
      if (dependencies[library] !== installed) throw new Error(`The kit has two versions of ${library}.`);
    }
  }
  const bin = { manyhands: 'manyhands.js' };
  const manifest = { name: 'manyhands', version, description, license, type: 'module', bin, dependencies };
  files.set('package.json', Buffer.from(asJson({ ...manifest, engines: { node: '>=20.19' } })));
  files.set(bin.manyhands, Buffer.from(`#!/usr/bin/env node\nimport './${INSIDE}/${cli}/dist/bin.js';\n`));
  return promisify(gzip)(tarOf(files));
}
