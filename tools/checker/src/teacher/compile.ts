import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { type BuildFailure, build, type Loader, type Message, type Plugin } from 'esbuild';
import { findingOf, type Place, placesIn } from '../bundle/build.ts';
import { SCRIPT } from '../bundle/resolve.ts';
import { Breach, type Finding, finding } from '../finding.ts';
import { MODULES, SCOPE } from '../probes/teacher/news.ts';
import { isPrivatePath, type TeachersCheck } from './types.ts';

export const RUNNER = 'runner.js';

export interface Compiled {
  /** A module that hands the check to the runner. */
  readonly code: string;
  /** The files that it is made of. */
  readonly files: Record<string, string>;
  /** The names that it imports from the package, by entry (`.` or `./more`). */
  readonly imports: ReadonlyMap<string, string[]>;
  placeOf(line: number, column: number): Place | undefined;
}

const SPACE = 'plugin';
const SUBMISSION = /^submission(\/.+)?$/;
const ENDINGS = ['', '.js', '.mjs', '.ts', '.json', '/index.js'];
const NO_EXPORT = /^No matching export in "submission:(.*)" for import "(.*)"/;
const quote = JSON.stringify;

function nodeModule(name: keyof typeof MODULES): string {
  return `const all = __kit.modules[${quote(name)}];
    export default all;
    ${MODULES[name]
      .split(/\s+/)
      .map((member, index) => `const member${index} = all.${member}; export { member${index} as ${member} };`)
      .join('')}`;
}

/** The exports are known only once the package has run, so they come through a CommonJS module. */
const submissionModule = (entry: string) => `
  import ${quote(`import:${entry}`)};
  export * from ${quote(`exports:${entry}`)};
  export default __kit.loaded[${quote(entry)}].default;`;

function faultOf(error: Message): Finding {
  const found = findingOf(error);
  return found.code === 'no-export' ? { ...found, code: 'check-no-export' } : found;
}

/** Bundles a check without running it. Throws a `Breach` that names the file and the line. */
export async function compile({ path: main, files, isPrivate }: TeachersCheck): Promise<Compiled> {
  const used: Record<string, string> = {};
  const imports = new Map<string, string[]>();
  const refuse = (code: Finding['code'], params: Finding['params']) => ({
    errors: [{ text: code, detail: new Breach(finding(code, params)) }],
  });

  function resolve(name: string, importer: string) {
    const entry = SUBMISSION.test(name) && `.${name.slice('submission'.length)}`;
    if (entry) {
      imports.set(entry, imports.get(entry) ?? []);
      return { path: entry, namespace: 'submission' };
    }
    const own = name.replace(/^node:/, '');
    if (isBuiltin(name) && Object.hasOwn(MODULES, own)) return { path: own, namespace: 'node' };
    const wanted = posix.join(posix.dirname(importer), name);
    if (!/^\.\.?\//.test(name) || !wanted.startsWith('checks/')) {
      const modules = Object.keys(MODULES).map((one) => `node:${one}`);
      return refuse('check-import', { name, modules: modules.join(', ') });
    }
    if (isPrivatePath(wanted) && !isPrivate) return refuse('check-tells-secret', { name });
    const path = ENDINGS.map((ending) => wanted + ending).find((one) => Object.hasOwn(files, one));
    return path ? { path, namespace: SPACE } : refuse('no-file', { name });
  }

  const plugin = (isSurvey: boolean): Plugin => ({
    name: 'check',
    setup(builder) {
      builder.onResolve({ filter: /.*/ }, ({ path, importer, namespace }) => {
        if (namespace === SPACE) return resolve(path, importer);
        const [, space = SPACE, rest = path] = /^(import|exports):(.*)$/.exec(path) ?? [];
        return { path: rest, namespace: space };
      });
      const serve = (namespace: string, text: (path: string) => string) =>
        builder.onLoad({ filter: /.*/, namespace }, ({ path }) => ({ contents: text(path) }));
      serve('node', (name) => nodeModule(name as keyof typeof MODULES));
      serve('submission', (entry) => (isSurvey ? 'export {};' : submissionModule(entry)));
      serve('import', (entry) => `await __kit.importEntry(${quote(entry)}); export {};`);
      serve('exports', (entry) => `module.exports = __kit.loaded[${quote(entry)}];`);
      builder.onLoad({ filter: /.*/, namespace: SPACE }, ({ path }) => {
        used[path] = files[path] as string;
        const ending = posix.extname(path).replace(/^\.[cm]?(?=[jt]s)|^\./, '');
        const loader = (SCRIPT.test(path) || ending === 'json' ? ending : 'text') as Loader;
        return { contents: used[path].replaceAll('sourceMappingURL=', 'sourceMappingURL '), loader };
      });
    },
  });
  const bundle = (isSurvey: boolean) =>
    build({
      stdin: { contents: `import ${quote(main)};` },
      plugins: [plugin(isSurvey)],
      banner: { js: `import { give } from ${quote(RUNNER)}; give(async (__kit) => {` },
      footer: { js: '});' },
      define: {
        ...Object.fromEntries(SCOPE.map((name) => [name, `__kit.scope.${name}`])),
        'import.meta': '{}',
      },
      bundle: true,
      write: false,
      format: 'esm',
      target: 'es2022',
      supported: { 'import-attributes': true },
      outfile: 'check.js',
      sourcemap: 'external',
      sourcesContent: false,
      tsconfigRaw: {},
      logLevel: 'silent',
      logLimit: 0,
    });
  const errorsOf = (error: BuildFailure) => {
    if (!error.errors) throw error;
    return error.errors;
  };

  // Against a package that exports nothing, the bundler lists every name that the check imports.
  const faults = (await bundle(true).then(() => [], errorsOf)).filter(({ text }) => {
    const [, entry = '', name] = NO_EXPORT.exec(text) ?? [];
    if (name) imports.set(entry, [...new Set([...(imports.get(entry) ?? []), name])]);
    return !name;
  });
  if (faults.length > 0) throw new Breach(...faults.map(faultOf));
  const { outputFiles } = await bundle(false).catch((error) => {
    const isRequired = ({ text }: Message) => text.startsWith('This require call is not allowed');
    const found = errorsOf(error).map((one) => ({
      ...faultOf(one),
      ...(isRequired(one) && { code: 'check-require' as const }),
    }));
    throw new Breach(...found);
  });

  const [map = '', code = ''] = ['.map', '.js'].map(
    (end) => outputFiles.find(({ path }) => path.endsWith(end))?.text,
  );
  return { code, files: used, imports, placeOf: placesIn(map) };
}
