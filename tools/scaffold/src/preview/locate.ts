import { SourceMap, type SourceMapPayload } from 'node:module';
import { unescape as unescapeUrl } from 'node:querystring';
import { messageOf } from '@manyhands/languages';
import { pointAt } from '../site/bundle.ts';

/** The source maps of the page's script and of its worker's. */
export type SourceMaps = Partial<Record<string, string>>;

const FRAME = /\b(app|worker)\.js:(\d+):(\d+)/g;

/** Puts an error at the innermost place of its stack that is in the package's own files, or else in a classmate's. */
export function locate(message: string, stack: string, maps: SourceMaps): string {
  const read = new Map<string, SourceMap>();
  const places = [...stack.matchAll(FRAME)].slice(0, 20).flatMap(([, script = '', line, column]) => {
    const text = maps[script];
    if (!text) return [];
    const map = read.get(script) ?? new SourceMap(JSON.parse(text) as SourceMapPayload);
    read.set(script, map);
    const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
    // A source map holds addresses, in which brackets, spaces and other alphabets are escaped.
    return 'originalSource' in entry ? [{ ...entry, map, file: unescapeUrl(entry.originalSource) }] : [];
  });
  const place =
    places.find(({ file }) => !/^\.\.|^\(|^[a-z]:|node_modules\//i.test(file)) ??
    places.find(({ file }) =>
      /^node_modules\/(?:.*node_modules\/)?@(?!manyhands)[^/]+\/(?!.*node_modules\/)/.test(file),
    );
  if (!place) return message;
  const { sources, sourcesContent } = place.map.payload;
  const text = sourcesContent[sources.indexOf(place.originalSource)]?.split(/\r?\n/)[place.originalLine];
  return messageOf(pointAt(place.file, place.originalLine + 1, message, text, place.originalColumn));
}
