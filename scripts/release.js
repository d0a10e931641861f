// npm run release: turns the changesets into one version for the whole kit, and one section of CHANGELOG.md.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { root } from './workspace.js';

/** @param {string} path */
const read = (path) => readFileSync(join(root, path), 'utf8');

const notes = readdirSync(join(root, '.changeset'))
  .filter((name) => name.endsWith('.md'))
  .map((name) =>
    read(`.changeset/${name}`)
      .replace(/^---.*?^---$/ms, '')
      .trim(),
  )
  .filter(Boolean);
if (notes.length === 0) {
  console.error('There is nothing to release. Describe a change with: npm run changeset');
  process.exit(1);
}

const changesets = createRequire(import.meta.url).resolve('@changesets/cli/bin.js');
execFileSync(process.execPath, [changesets, 'version'], { cwd: root, stdio: 'inherit' });
const { version } = JSON.parse(read('apps/cli/package.json'));
writeFileSync(join(root, 'package.json'), read('package.json').replace(/(?<="version": ")[^"]+/, version));

// The changesets' links start from their own folder.
const section = `## ${version}\n\n${notes.join('\n\n').replaceAll('](../', '](')}\n\n`;
writeFileSync(
  join(root, 'CHANGELOG.md'),
  read('CHANGELOG.md').replace(/^(?=## )/m, () => section),
);
console.log(`The kit is now ${version}. Read its section of CHANGELOG.md, and put the upgrade steps first.`);
