// Wraps the lessons in modules, one for each track, so that a bundler can carry them into a page.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const LEARNERS_CODE = /^## (?:File|Read-only|Solution).*\s+```js.*\n([\s\S]*?)^```/gm;

const read = (path) => readFileSync(path, 'utf8');
const textsOf = (paths) => JSON.stringify(Object.fromEntries(paths.map((path) => [path, read(path)])));
const { tracks } = JSON.parse(read('package.json')).manyhands;

rmSync('dist', { recursive: true, force: true });
for (const folder of ['dist/tracks', 'dist/code']) mkdirSync(folder, { recursive: true });

for (const track of tracks) {
  const paths = readdirSync(track, { recursive: true })
    .map((path) => `${track}/${path.replaceAll('\\', '/')}`)
    .filter((path) => /\.(md|json|yaml)$/.test(path));
  writeFileSync(`dist/${track}.js`, `export default ${textsOf(paths.sort())};\n`);

  // Learners hand in what they wrote here. As files of the kit, that code is nobody's when a class is scored.
  for (const path of paths.filter((each) => each.endsWith('/code.md'))) {
    for (const [index, [, code]] of [...read(path).matchAll(LEARNERS_CODE)].entries()) {
      writeFileSync(`dist/code/${path.split('/').slice(1, 3).join('-')}-${index}.js`, code);
    }
  }
}

writeFileSync(
  'dist/index.js',
  `const lists = ${textsOf(['package.json', ...tracks.map((track) => `${track}/tutorial.json`)])};
const tracks = [${tracks.map((track) => `['${track}/', () => import('./${track}.js')]`)}];

export async function readKitTutorial(path) {
  if (Object.hasOwn(lists, path)) return lists[path];
  const [, load] = tracks.find(([folder]) => path.startsWith(folder)) ?? [];
  return (await load?.())?.default[path];
}
`,
);
