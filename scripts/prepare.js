// Makes the root a working package when npm installs it from a git URL. In a checkout it does nothing.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { packRelease } from './tarballs.js';
import { build, root, run } from './workspace.js';

const folder = join(root, 'dist');
const isNpmsClone = /[\\/]_cacache[\\/]tmp[\\/]git-clone[^\\/]*[\\/]$/.test(root);
// npm runs this twice, and the build's own install would run it again.
const hasBegun = process.env.MANYHANDS_PREPARING || existsSync(join(folder, 'node_modules'));

if (isNpmsClone && !hasBegun) {
  process.env.MANYHANDS_PREPARING = '1';
  // These describe the outer install, and would send the inner ones to its place.
  for (const name of Object.keys(process.env)) {
    if (/^npm_config_(global|location|(local_)?prefix|force)$/i.test(name)) delete process.env[name];
  }
  build();
  packRelease(folder);
  // The kit's packages are on no registry, so they travel inside, with all that they need.
  run('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund', '--no-package-lock'], folder, [
    'ignore',
    2,
    2,
  ]);
}
