import { execFileSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { root } from './workspace.js';

export const cli = join(root, 'apps/cli/dist/bin.js');

/** The sample's own students have each used up their level of coding. A visitor enters as the first of these. */
const NEWCOMERS = `newt,Newt (sample),newt@example.org,
robin,Robin (sample),robin@example.org,birds
wren,Wren (sample),wren@example.org,birds
`;

/** The sample's apps are built with Vite, whose workers cannot start in the gallery's sandbox. */
const FOR_VITE = ['index.html', 'main.js', 'worker.js', 'vite.config.js'];

/** @param {string} file @param {(text: string) => string} change */
const rewrite = (file, change) => writeFileSync(file, change(readFileSync(file, 'utf8')));

/**
 * Makes a copy of the sample class in which a visitor can take part: no level closes, and its apps play in the gallery.
 * @param {string} folder
 */
export function makeSampleClass(folder) {
  mkdirSync(dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  const filter = (/** @type {string} */ path) => !/^(node_modules|dist|\.turbo)$/.test(basename(path));
  cpSync(join(root, 'examples/class'), draft, { recursive: true, filter });
  rewrite(join(draft, 'course.yaml'), (text) => text.replace(/, opens: .*(?= })/g, ''));
  rewrite(join(draft, 'roster.csv'), (text) => text.replace('\n', `\n${NEWCOMERS}`));

  const packages = readdirSync(join(draft, 'submissions')).map((name) => {
    const place = join(draft, 'submissions', name);
    const file = join(place, 'package.json');
    rewrite(file, (text) => text.replaceAll('workspace:*', '*'));
    return { place, manifest: JSON.parse(readFileSync(file, 'utf8')) };
  });
  for (const app of packages.filter(({ manifest }) => manifest.manyhands.kind === 'app')) {
    const installed = join(app.place, 'node_modules');
    for (const { place, manifest } of packages.filter(
      ({ manifest }) => manifest.name in app.manifest.dependencies,
    ))
      cpSync(place, join(installed, manifest.name), { recursive: true });
    if (readdirSync(app.place).includes('config.js')) {
      for (const name of FOR_VITE) rmSync(join(app.place, name));
      rewrite(join(app.place, 'package.json'), (text) =>
        text.replace('"scripts"', '"exports": "./config.js",\n  $&'),
      );
    }
    execFileSync(process.execPath, [cli, 'build', app.place], { stdio: 'pipe' });
    rmSync(installed, { recursive: true });
  }
  renameSync(draft, folder);
}
