import type { Plugin } from 'esbuild';
import { type Kit, PARTS_MODULE, RUN } from '../protocol.ts';

/** Stands a few lines in for each module that the frame has already. A wrong name in an import is still a fault. */
export const kitInFrame = (exported: Kit['exported']): Plugin => ({
  name: 'kit in the frame',
  setup(build) {
    build.onResolve({ filter: /^@manyhands\/|\/dist\/page\/parts\.js$/ }, ({ path }) => {
      const name = path.startsWith('/') ? PARTS_MODULE : path;
      return Object.hasOwn(exported, name) ? { path: name, namespace: 'kit' } : undefined;
    });
    build.onLoad({ filter: /./, namespace: 'kit' }, ({ path }) => {
      const names = exported[path] ?? [];
      const taken = names.map((name, at) => `const v${at} = /* @__PURE__ */ take(${JSON.stringify(name)});`);
      return {
        contents: `const all = ${RUN}.kit[${JSON.stringify(path)}](), take = Reflect.get.bind(null, all);
          ${taken.join('')} export { ${names.map((name, at) => `v${at} as ${name}`)} };`,
      };
    });
  },
});
