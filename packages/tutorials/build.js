// Wraps the lessons in modules, one for each track, so that a bundler can carry them into a page.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const read = (path) => readFileSync(path, 'utf8');
const textsOf = (paths) => JSON.stringify(Object.fromEntries(paths.map((path) => [path, read(path)])));
const { tracks } = JSON.parse(read('package.json')).manyhands;

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist/tracks', { recursive: true });

for (const track of tracks) {
  const paths = readdirSync(track, { recursive: true })
    .map((path) => `${track}/${path.replaceAll('\\', '/')}`)
    .filter((path) => /\.(md|json)$/.test(path));
  writeFileSync(`dist/${track}.js`, `export default ${textsOf(paths.sort())};\n`);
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
