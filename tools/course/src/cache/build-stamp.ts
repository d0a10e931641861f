import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { load } from '../load.ts';

let stamp: string | undefined;

/** Stands for the code that scores: this package's build, the libraries that it is installed with, and Node. */
export function buildStamp(): string {
  if (stamp) return stamp;
  const build = join(dirname(load.resolve('#decoder')), '..', '..');
  const manifest = join(build, '..', 'package.json');
  const own = readdirSync(build, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.js'),
  );
  const libraries = Object.keys(JSON.parse(readFileSync(manifest, 'utf8')).dependencies).flatMap((name) => {
    const folder = load.resolve
      .paths(name)
      ?.map((modules) => join(modules, name))
      .find(existsSync);
    // In a checkout, the kit's own packages change without a new version.
    const files = name.startsWith('@manyhands/') ? ['package.json', 'dist/index.js'] : ['package.json'];
    return folder ? files.map((file) => join(folder, file)).filter(existsSync) : [];
  });
  const sum = createHash('sha256').update(JSON.stringify([process.versions, process.platform, process.arch]));
  for (const file of [...own.sort().map((path) => join(build, path)), ...libraries])
    sum.update(readFileSync(file));
  stamp = sum.digest('base64');
  return stamp;
}
