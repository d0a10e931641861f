// Writes the API reference, with a page for each entry that a program can import.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { build, root } from './workspace.js';

build();
const { Application, TSConfigReader } = await import('typedoc');

// TypeDoc names a module after its file, so each entry gets a file with the name that it is imported by.
const entries = join(root, 'node_modules/.cache/api');
rmSync(entries, { recursive: true, force: true });
const folders = ['packages', 'base', 'tools', 'apps'].flatMap((parent) =>
  readdirSync(join(root, parent)).map((name) => join(root, parent, name)),
);
const files = folders.flatMap((folder) => {
  if (!existsSync(join(folder, 'package.json'))) return [];
  const { exports = {} } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return Object.entries(exports).flatMap(([entry, { types, default: code }]) => {
    if (!types) return [];
    const file = `${join(entries, basename(folder), entry)}.ts`;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `export * from ${JSON.stringify(join(folder, code))};\n`);
    return file;
  });
});
const tsconfig = join(entries, 'tsconfig.json');
writeFileSync(tsconfig, JSON.stringify({ extends: join(root, 'tsconfig.base.json'), files }));

const typedoc = await Application.bootstrap(
  {
    name: 'Manyhands API',
    entryPoints: files,
    readme: 'none',
    disableSources: true,
    skipErrorChecking: true,
    logLevel: 'Error',
    tsconfig,
  },
  [new TSConfigReader()],
);
const project = await typedoc.convert();
if (project) await typedoc.generateDocs(project, join(root, 'api'));
if (!project || typedoc.logger.hasErrors()) process.exit(1);
console.log(`Wrote api/index.html, for ${project.children?.length} entries.`);
