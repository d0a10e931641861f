// Runs the named benchmarks, or all of them. Each file directly in src/ is one, and gets its own process.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { buildSync } from 'esbuild';

const all = readdirSync('src').flatMap((file) => (file.endsWith('.ts') ? file.slice(0, -3) : []));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${all.join(', ')}.`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of asked.length ? asked : all) {
  const outfile = `dist/${name}.js`;
  buildSync({ entryPoints: [`src/${name}.ts`], outfile, bundle: true, packages: 'external', format: 'esm' });
  console.log(`\n${name}`);
  if (spawnSync(process.execPath, [outfile], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
