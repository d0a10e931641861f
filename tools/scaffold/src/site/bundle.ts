import { isAbsolute, relative, resolve } from 'node:path';
import type { Contract } from '@manyhands/core';
import { InputError, messageOf, placed, type Wording } from '@manyhands/languages';
import { type BuildFailure, type BuildOptions, build, type Message } from 'esbuild';
import { phrase } from '../phrase.ts';
import { inlineFiles, kitFallback } from './plugins.ts';

export interface Bundling {
  folder: string;
  /** The code of the entry, as if it were a file in the folder. */
  entry: string;
  patched: Map<string, string | Buffer>;
  /** A worker shows nothing, so it gets no pictures, sounds or styles. */
  inWorker?: boolean;
  /** What `builtContract()` gives in the code. */
  contract?: Contract;
  /** Readable, and with a source map. */
  preview?: boolean;
}

export interface Bundle {
  script: string;
  style: string;
  sourceMap?: string;
  /** The files that something was kept of. */
  inputs: string[];
  warnings: string[];
}

const ENTRY = '(the app)';

/** A place in a file and what is wrong there, with the line itself where it is short enough to read. */
export function pointAt(file: string, line: number, message: Wording, text = '', column = 0): Wording {
  const place = placed(message, { file: file.replaceAll('\\', '/').replace(/^.*node_modules\//, ''), line });
  if (!text.trim() || text.length > 200) return place;
  return [place, `\n\n    ${text}\n    ${text.slice(0, column).replace(/[^\t]/g, ' ')}^`];
}

function explain({ text, location }: Message, folder: string): Wording {
  const missing = /^Could not resolve "(.+?)(\?url)?"$/.exec(text)?.[1];
  const advice = missing?.startsWith('.')
    ? phrase('no-file', { file: `${missing}` })
    : phrase('not-installed', { name: `${missing}` });
  const message = missing ? advice : text;
  if (!location || location.file === ENTRY) return message;
  const { file, line, lineText, column } = location;
  // A line that names a file has been rewritten, and is no longer the student's own.
  const shown = lineText.includes('new URL(require(') ? '' : lineText;
  return pointAt(isAbsolute(file) ? relative(folder, file) : file, line, message, shown, column);
}

/** Doubts about the code of others are nothing that the student can fix, but missing art must be told. */
const isOwn = ({ pluginName, location }: Message) =>
  pluginName !== '' || !/^\.\.|^\(|^[a-z]:|node_modules/i.test(location?.file ?? ENTRY);

export async function runBundler(folder: string, options: BuildOptions) {
  try {
    const common = { bundle: true, format: 'esm', logLevel: 'silent', write: false, metafile: true } as const;
    return await build({ absWorkingDir: folder, outfile: 'app.js', ...options, ...common });
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors) throw error;
    const told = errors.slice(0, 5).map((one) => explain(one, folder));
    const distinct = [...new Map(told.map((one) => [messageOf(one), one])).values()];
    throw new InputError(
      distinct.map((one, index) => [index ? '\n\n' : '', one]),
      { cause: error },
    );
  }
}

/**
 * Makes one classic script, since module scripts do not load from file:// or under an opaque origin.
 * What is reached only by `import()` stays unrun until then.
 */
export async function bundle({
  folder,
  entry,
  patched,
  inWorker,
  preview,
  contract,
}: Bundling): Promise<Bundle> {
  const announced = contract ? `globalThis.MANYHANDS_CONTRACT=${JSON.stringify(contract)};` : '';
  const { outputFiles, metafile, warnings } = await runBundler(folder, {
    stdin: { contents: entry, resolveDir: folder, sourcefile: ENTRY },
    // An async function allows `await` at the top of a module, which esbuild's own wrapper does not.
    banner: { js: `(async () => {"use strict";${announced}` },
    footer: { js: '})();' },
    define: { 'import.meta.url': 'location.href', 'import.meta': '{}' },
    // The last browsers for Windows 7.
    target: ['chrome109', 'firefox115', 'safari16'],
    minify: !preview,
    sourcemap: preview ? 'external' : false,
    plugins: [kitFallback, inlineFiles(patched, { media: !inWorker })],
  });
  const output = (ending: string) => outputFiles.find(({ path }) => path.endsWith(ending))?.text;
  return {
    script: output('.js') ?? '',
    style: output('.css') ?? '',
    sourceMap: output('.js.map'),
    inputs: Object.values(metafile.outputs).flatMap(({ inputs }) =>
      Object.keys(inputs).map((path) => resolve(folder, path)),
    ),
    warnings: warnings.filter(isOwn).map((warning) => messageOf(explain(warning, folder))),
  };
}
