import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import type { Fault } from '@manyhands/sandbox';
import { GameFault } from './fault.ts';

export const GAME_FILE = 'game.js';

/** The kit's own bots run the rules as they think ahead, and have no code of the author's to blame. */
export const THINKING = 'the rules, as a bot thought ahead';

function placeOf({ trace }: Fault, map: string | undefined): string | undefined {
  const sources = map && new TraceMap(map);
  const places = trace.flatMap(({ file, line, column }) => {
    if (!sources || file !== GAME_FILE) return [];
    const place = originalPositionFor(sources, { line, column: Math.max(column - 1, 0) });
    const path = /^\w+:(.*)/.exec(place.source ?? '')?.[1];
    return path ? `${decodeURI(path)}:${place.line}` : [];
  });
  return places.find((one) => !one.startsWith('@manyhands/')) ?? places[0];
}

export function explain(during: string, fault: Fault, isFatal: boolean, map?: string): GameFault {
  const { kind, name, message } = fault;
  const what = `${kind === 'thrown' && name ? `${name}: ` : ''}${message}`.slice(0, 300);
  const place = placeOf(fault, map);
  const words = `In ${during === THINKING ? during : `${during}()`}: ${what}${place ? ` (${place})` : ''}`;
  return new GameFault(words, kind === 'time' || kind === 'memory' ? kind : 'thrown', during, isFatal);
}
