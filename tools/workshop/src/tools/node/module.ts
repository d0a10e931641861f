import { type SourceMapInput, TraceMap, traceSegment } from '@jridgewell/trace-mapping';
import { dirname, join } from 'pathe';

/** Node's own list, which the build puts here. */
declare const NODE_MODULES: string[];

export const isBuiltin = (name: string): boolean => NODE_MODULES.includes(name);

const modulesAbove = (folder: string): string[] => [
  join(folder, 'node_modules'),
  ...(folder === '/' ? [] : modulesAbove(dirname(folder))),
];

/** It can tell where packages are looked for, and load none. */
export const createRequire = (file: string) => ({ resolve: { paths: () => modulesAbove(dirname(file)) } });

export class SourceMap {
  readonly #map: TraceMap;

  constructor(readonly payload: SourceMapInput) {
    this.#map = new TraceMap(payload);
  }

  /** As in Node, a place with no entry of its own has the last one before it, even on an earlier line. */
  findEntry(line: number, column: number) {
    for (let at = line; at >= 0; at--) {
      const segment = traceSegment(this.#map, at, at === line ? column : Infinity);
      if (!segment) continue;
      if (segment.length === 1) break;
      const [, source, originalLine, originalColumn] = segment;
      return { originalSource: this.#map.sources[source], originalLine, originalColumn };
    }
    return {};
  }
}
