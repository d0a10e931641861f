import { existsSync, readdirSync, readFileSync } from 'node:fs';

/** A student's package says which layer it is in. */
function submissions(isWanted) {
  const root = new URL('examples/class/submissions/', import.meta.url);
  return readdirSync(root)
    .filter((name) => existsSync(new URL(`${name}/package.json`, root)))
    .filter((name) =>
      isWanted(JSON.parse(readFileSync(new URL(`${name}/package.json`, root))).manyhands?.kind),
    )
    .map((name) => `examples/class/submissions/${name}`);
}

// The layers, lowest first, as patterns of folders. A package may import only from lower layers,
// except that from the base upward it may also use its own layer.
const contract = ['packages/core'];
const plugins = ['packages/(?!core/)[^/]+', 'examples/tic-tac-toe', ...submissions((kind) => kind !== 'app')];
const base = ['base/[^/]+'];
const tools = ['tools/[^/]+'];
const products = ['apps/[^/]+', ...submissions((kind) => kind === 'app')];

const within = (...layers) => `^(${layers.flat().join('|')})/`;
const everything = within(contract, plugins, base, tools, products);
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('core-imports-nothing', { path: '^packages/core/src/' }, { pathNot: '^packages/core/src/' }),
    forbid(
      'plugins-use-core-alone',
      { path: within(plugins) },
      { path: everything, pathNot: [within(contract), '^$1/'] },
    ),
    forbid('base-uses-no-higher-layer', { path: within(base) }, { path: within(tools, products) }),
    forbid('tools-use-no-higher-layer', { path: within(tools) }, { path: within(products) }),
    forbid(
      'public-exports-only',
      { path: everything },
      { path: everything, pathNot: '^$1/', dependencyTypes: ['local'] },
    ),
    forbid('every-package-has-a-layer', { pathNot: everything }, {}),
    // The sandbox provides its own module, which is no file.
    forbid('no-unresolved-imports', {}, { couldNotResolve: true, pathNot: '^sandbox:tools$' }),
    forbid('no-cycles', {}, { circular: true }),
  ],
  options: {
    doNotFollow: { path: '(^|/)(node_modules|dist)/' },
    // Tests may put plugins together, as an app does. Earlier starters are only compared, and never run.
    exclude: {
      path: '^(packages|base|tools|apps|examples|examples/class/submissions)/[^/]+/(test|earlier-starters|courses|templates/[^/]+/test)/',
    },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
