export const isScript = (path: string): boolean => /\.([cm]?[jt]s|[jt]sx)$/i.test(path);

/** `setup` is what every project has, written by tools or from a recipe; `built` is made from the rest. */
export type Role = 'source' | 'test' | 'built' | 'setup';

export const TOOLS =
  'vite|vitest|tsup|rollup|webpack|esbuild|eslint|jest|babel|postcss|tailwind|prettier|playwright';
const SETUP = new RegExp(
  `(^|/)(${[
    String.raw`package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|yarn\.lock|bun\.lockb?`,
    String.raw`([jt]sconfig[^/]*|biome|turbo|deno)\.jsonc?|(${TOOLS})\.config\.\w+`,
    String.raw`(licen[cs]e|copying|notice|changelog)(\.md|\.txt)?|\.[^/.][^/]*(?<!\.[jt]s)|\.\w+rc\.\w+|\.(github|changeset|yarn)/.*|built-from\.json`,
    String.raw`(vite|javascript|typescript|react|preact|vue)\.svg|favicon\.ico`,
    String.raw`[^/]*\.(d\.[cm]?ts|map|patch|tsbuildinfo|log|woff2?|ttf|otf)`,
  ].join('|')})$`,
  'i',
);
const TEST = /(^|\/)(tests?|__tests__|__mocks__|specs?|e2e)(\/|\.\w+$)|[._-](test|spec)\.\w+$/i;
const BUILT =
  /^(dist|build|out|coverage|\.next|\.output)\/|(^|[/.-])(bundle|min)\.\w+$|(^|\/)assets\/index-[\w-]{8}\.\w+$/i;

const withoutExtension = (path: string) => path.replace(/\.\w+$/, '');

/** Sorts a package's files by their paths alone. `ownTarball` starts the name that "npm pack" gives it. */
export function rolesOf(files: { path: string }[], ownTarball: string): Map<string, Role> {
  const scripts = files.map(({ path }) => path).filter(isScript);
  const typed = new Set(scripts.filter((path) => /ts$|x$/.test(path)).map(withoutExtension));
  const stems = new Set(scripts.map(withoutExtension));
  const isCompiled = (path: string) =>
    /\.[cm]?js$/.test(path) &&
    (typed.has(withoutExtension(path)) ||
      (path.startsWith('lib/') && stems.has(withoutExtension(`src${path.slice(3)}`))));

  const roleOf = (path: string): Role => {
    if (SETUP.test(path)) return 'setup';
    if (BUILT.test(path) || isCompiled(path) || (path.startsWith(ownTarball) && path.includes('.tgz/')))
      return 'built';
    return TEST.test(path) ? 'test' : 'source';
  };
  return new Map(files.map(({ path }) => [path, roleOf(path)]));
}
