// The check of a duel engine, for files that are in memory. It needs nothing of Node, so a page's worker can run it.
import { checkEngine } from './classic/check.ts';
import { Breach, type Finding } from './finding.ts';
import { BUNDLE, labOf, stepsFor } from './lab.ts';
import { messages } from './messages/index.ts';
import type { Problem } from './report.ts';
import { wordsFor } from './words.ts';

/** `probes/engine.ts`, bundled by the build. */
declare const ENGINE_PROBE: string;

const FOLDER = 'engine/';

export interface EngineSettings {
  /** Called before each call to the engine, for a watchdog. */
  beat?(): void;
  /** Stops at the first problem. It is much quicker, but that problem may only follow from another. */
  readonly isQuick?: boolean;
}

/** `words` has the message in each of the kit's languages. */
export type EngineProblem = Omit<Problem, 'message'> & { readonly words: Record<string, string> };

function withWords(found: Finding): EngineProblem {
  const words = Object.keys(messages).map((language) => [language, wordsFor(language)(found).message]);
  return { ...found, words: Object.fromEntries(words) };
}

/** Gives the problems that `manyhands check` finds in an engine. `files` holds ES modules by path or package name. */
export async function checkEngineFiles(
  files: Readonly<Record<string, string>>,
  entry: string,
  { beat = () => {}, isQuick }: EngineSettings = {},
): Promise<EngineProblem[]> {
  const own = Object.entries(files).map(([name, code]) => [
    /\.(m?js|json)$/.test(name) ? FOLDER + name : name,
    code,
  ]);
  const lab = labOf({
    modules: {
      ...Object.fromEntries(own),
      'probe.js': ENGINE_PROBE,
      [BUNDLE]: `export const entries = { '.': () => import(${JSON.stringify(FOLDER + entry)}) };`,
    },
    placeOf({ trace }) {
      const place = trace.find(({ file }) => file.startsWith(FOLDER));
      return place ? { file: place.file.slice(FOLDER.length), line: place.line } : {};
    },
    beat,
  });

  const found: Finding[] = [];
  const listener = {
    readme: files['README.md'] ?? '',
    problem: (finding: Finding) => void found.push(finding),
    note() {},
    provide() {},
  };
  await checkEngine(listener, {
    lab,
    entry: '.',
    steps: stepsFor(Object.values(files).join('')),
    isQuick,
  }).catch((error) => {
    if (!(error instanceof Breach)) throw error;
    found.push(...error.findings);
  });
  return found.map(withWords);
}
