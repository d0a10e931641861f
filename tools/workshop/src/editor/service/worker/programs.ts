// TypeScript files are read as their tsconfig.json says. JavaScript is read apart, and loosely.
import { entriesOf, isKit, type Manifest } from '@manyhands/package-format';
import ts from 'typescript';
import { changes, host, isOwn, jsonAt, lend, texts, write } from './disk.ts';

const LOOSE: ts.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  jsx: ts.JsxEmit.Preserve,
  lib: ['lib.esnext.d.ts', 'lib.dom.d.ts', 'lib.dom.iterable.d.ts'],
  types: [],
  allowJs: true,
  checkJs: true,
  maxNodeModuleJsDepth: 20,
  resolveJsonModule: true,
  allowImportingTsExtensions: true,
  noUncheckedSideEffectImports: true,
  skipLibCheck: true,
  noEmit: true,
};

export const CONFIG = '/tsconfig.json';
/** It imports each package that the project lists, so that their names can be suggested before they are imported. */
const OFFERED = '/lib/offered.d.ts';

export const isTypeScript = (path: string): boolean => /\.[cm]?tsx?$/.test(path);
const ownScripts = () =>
  [...texts.keys()].filter(
    (path) => isOwn(path) && path !== OFFERED && /\.[cm]?[jt]sx?$/.test(path) && host.fileExists(path),
  );

export function listedPackages(): string[] {
  const { dependencies, devDependencies, peerDependencies } = jsonAt<Manifest>('/package.json');
  return Object.keys({ ...dependencies, ...devDependencies, ...peerDependencies });
}

const importsOf = (name: string) =>
  entriesOf(jsonAt(`/node_modules/${name}/package.json`) as Manifest)
    .filter((entry) => !/\.(css|json)$|\*/.test(entry) && !(isKit(name) && entry.endsWith('/worker')))
    .map((entry) => `import ${JSON.stringify(name + entry.slice(1))};`);

/** What an `include` or an `exclude` of tsconfig.json matches. */
function patternOf(glob: string): RegExp {
  const signs: Record<string, string> = { '**/': '(.*/)?', '**': '.*', '*': '[^/]*', '?': '[^/]' };
  const path = glob.replace(/^\.?\/|^\.$|\/$/g, '');
  return new RegExp(
    `^/${path.replace(/\*\*\/?|[^\w/]/g, (sign) => signs[sign] ?? `\\${sign}`)}${path && '(/|$)'}`,
  );
}

function readDirectory(
  _: string,
  endings: readonly string[],
  excluded: readonly string[] = [],
  included: readonly string[] = [],
) {
  const [inside, outside] = [included.map(patternOf), excluded.map(patternOf)];
  return ownScripts().filter(
    (path) =>
      endings.some((ending) => path.endsWith(ending)) &&
      inside.some((one) => one.test(path)) &&
      !outside.some((one) => one.test(path)),
  );
}

function readLayout(visited: string[]) {
  write(OFFERED, listedPackages().flatMap(importsOf).join('\n'));
  const source = host.fileExists(CONFIG) && ts.readJsonConfigFile(CONFIG, host.readFile);
  const config = source
    ? ts.parseJsonSourceFileConfigFileContent(source, { ...host, readDirectory }, '/', {}, CONFIG)
    : undefined;
  const typed = config?.fileNames.filter(isTypeScript) ?? [];
  const common = ['/lib/node.d.ts', OFFERED];
  return {
    at: changes.layout,
    visited,
    config,
    typed: {
      options: { ...config?.options, skipLibCheck: true },
      roots: [...typed, ...common],
    },
    loose: {
      options: LOOSE,
      roots: [...ownScripts().filter((path) => !typed.includes(path)), ...visited, ...common],
    },
  };
}

let known: ReturnType<typeof readLayout> | undefined;

export function layout() {
  if (known?.at !== changes.layout) known = readLayout(known?.visited ?? []);
  return known;
}

const documents = ts.createDocumentRegistry(true, '/');
const services: { typed?: ts.LanguageService; loose?: ts.LanguageService } = {};

function createService(kind: keyof typeof services): ts.LanguageService {
  let resolvedAt = changes.layout;
  // TypeScript asks this of its host, though it does not declare it.
  const resolutions = {
    hasInvalidatedResolutions() {
      return resolvedAt !== changes.layout;
    },
  };
  const service = ts.createLanguageService(
    {
      ...host,
      ...resolutions,
      useCaseSensitiveFileNames: () => true,
      getProjectVersion: () => `${layout().at} ${changes.files}`,
      getCompilationSettings: () => layout()[kind].options,
      getScriptFileNames: () => layout()[kind].roots,
      getCurrentDirectory: () => '/',
      getNewLine: () => '\n',
      getDefaultLibFileName: (options) => `/lib/${ts.getDefaultLibFileName(options)}`,
    },
    documents,
  );
  const { getProgram } = service;
  service.getProgram = () => {
    const program = getProgram();
    resolvedAt = changes.layout;
    return program;
  };
  return service;
}

/** What reads a file, whose text is now `text`. */
export function readerOf(path: string, text: string) {
  lend(path, text);
  const kind = layout().typed.roots.includes(path) ? 'typed' : 'loose';
  if (!layout()[kind].roots.includes(path)) {
    changes.layout++;
    known = readLayout([path]);
  }
  services[kind] ??= createService(kind);
  const service = services[kind];
  const program = service.getProgram() as ts.Program;
  return { service, program, file: program.getSourceFile(path) as ts.SourceFile };
}

export type Reader = ReturnType<typeof readerOf>;
