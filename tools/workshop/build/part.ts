import { type BuildOptions, build } from 'esbuild';

/** By name, what makes each file that the page gets with `loadPart`. */
export type Parts = Record<string, () => Promise<string | Uint8Array>>;

/** The TypeScript compiler asks for these only in Node. */
export const NODE_ONLY = ['fs', 'path', 'os', 'crypto', 'inspector', 'perf_hooks', 'source-map-support'];

/** One classic script, which a page or a worker can start from a blob. Its styles come apart. */
export async function bundle(entry: string, options: BuildOptions = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    outfile: 'part.js',
    bundle: true,
    format: 'iife',
    // The last browsers for Windows 7.
    target: ['chrome109', 'firefox115', 'safari16'],
    minify: !process.env.PARTS,
    logLevel: 'warning',
    logOverride: { 'ignored-bare-import': 'silent' },
    ...options,
    write: false,
  });
  const output = (ending: string) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  return { script: output('.js'), style: output('.css') };
}
