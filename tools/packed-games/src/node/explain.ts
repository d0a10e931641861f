import { SourceMap, type SourceMapping } from 'node:module';
import { GAME_FILE } from '../enclosure.ts';
import type { GameFault } from '../fault.ts';
import type { PackedGame } from '../types.ts';

/** A fault's message, with the file and line in the package where that is known. */
export function explainFault(
  { map }: Pick<PackedGame, 'map'>,
  { message, fault }: Pick<GameFault, 'message' | 'fault'>,
): string {
  const sources = map && new SourceMap(JSON.parse(map));
  const places = fault.trace.flatMap(({ file, line, column }) => {
    if (!sources || file !== GAME_FILE) return [];
    const { originalSource = '', originalLine = 0 }: Partial<SourceMapping> = sources.findEntry(
      line - 1,
      column - 1,
    );
    const path = /^\w+:(.*)/.exec(originalSource)?.[1];
    return path ? `${decodeURI(path)}:${originalLine + 1}` : [];
  });
  const place = places.find((one) => !one.startsWith('@manyhands/')) ?? places[0];
  return place ? `${message} (${place})` : message;
}
