import { isKit } from '@manyhands/package-format';
import type { Manifest } from '../read/manifest.ts';
import { type Exports, exportedFiles } from './passed-on.ts';
import type { Source } from './sources.ts';

/** A word that any package of a kind has somewhere, however it is written. */
const WORDS = new Map([
  ['game', /\b(get_status|teach|add_event|setup|due|[pP]resenter)\b|(?<![.\w])scene\s*[(:]/],
  ['bot', /\bchoose\b/],
  ['renderer', /\bopen\b/],
]);

/** Whether some code may be a package of that kind. With no code, whether the kind has a contract. */
export const mayProvide = (kind: string, code?: string): boolean =>
  code === undefined ? WORDS.has(kind) : (WORDS.get(kind)?.test(code) ?? false);

/** Whether an exported function may be a part of what its kind must provide. */
export const keepsContract = (kind: string, name: string, code: string): boolean =>
  mayProvide(kind, code) || name.toLowerCase().includes(kind);

const defines = (code: string, ...names: string[]) =>
  names.every((name) =>
    RegExp(
      `(?<![.\\w])${name}\\s*(\\([^()]{0,200}\\)\\s*(:[^{};]{1,80})?\\{|[=:]\\s*(async\\s*)?(function\\b|\\(|\\w+\\s*=>))`,
    ).test(code),
  );

const ENGINE = ['get_status', 'teach'];
const GAME_EXPORTS = ['game', 'description'];

/** Whether some code has the rules of a whole game, and not only a duel engine. */
export const hasRules = (code: string): boolean => defines(code, 'setup', 'actions');

/** What an app has: a config with a game in it, or code that takes hold of a page or a terminal. */
const CONFIG = /\bgames\s*(:\s*(\[\s*)?[^\s[\]]|[,}])/;
const SHOWS = /\b(document\.|addEventListener\(|requestAnimationFrame\(|process\.std|readline\b)/;
const CALLS = /^(await |for |while )?[\w$.]*\(/m;

/** What plainly is a package of a kind. */
const SHAPES: [kind: string, isShown: (code: string) => boolean][] = [
  ['game', (code) => defines(code, ...ENGINE) || hasRules(code)],
  ['bot', (code) => defines(code, 'choose') && /\bactions\b/.test(code)],
  ['renderer', (code) => defines(code, 'open', 'refresh')],
];

/**
 * The kind that a package's code has the shape of, if that is not the kind that it claims. `own` are its files that
 * are neither starter code nor copies, and `uncopied` are those and its starter code.
 */
export function otherKindOf(
  manifest: Manifest,
  all: Source[],
  own: Source[],
  uncopied: Source[],
  exports?: Exports,
): string | undefined {
  const { kind = '' } = manifest;
  if (kind !== 'art' && kind !== 'app' && !mayProvide(kind)) return;
  const isPlayed = ({ loaded, role }: Source) => loaded && role === 'source';
  const codeOf = (sources: Source[]) =>
    sources.flatMap((source) => (isPlayed(source) && source.medium === 'code' ? source.text : [])).join('\n');
  // An app may have any kind of part in it, so it is another kind only if it offers that part or starts nothing.
  if (kind === 'app') {
    const played = codeOf(all).replace(/^\s*(\/\/|\/?\*).*/gm, '');
    if (CONFIG.test(played)) return;
    const entries = exportedFiles(manifest, all.filter(isPlayed));
    const isOffered = (source: Source) =>
      entries.includes(source) && /^export\b/m.test(source.text ?? '') && !SHOWS.test(source.text ?? '');
    const code = codeOf(SHOWS.test(played) || CALLS.test(played) ? own.filter(isOffered) : own);
    return SHAPES.find(([, isShown]) => isShown(code))?.[0];
  }
  const code = codeOf(own);
  const shapes = SHAPES.filter(([other, isShown]) => other !== kind && isShown(code)).map(([other]) => other);
  // A bot may think ahead with an engine of its own, but has no need to export it.
  if (shapes.includes('game') && ENGINE.every((name) => exports?.names.has(name))) return 'game';
  // A whole game has a bot of its own, but a bot has no need to show a game or to export one.
  const whole = codeOf(uncopied);
  const offersGame = GAME_EXPORTS.some((name) => exports?.names.has(name) && !exports.names.get(name));
  if (kind !== 'game' && hasRules(whole) && (offersGame || defines(whole, 'scene'))) return 'game';
  if (mayProvide(kind, codeOf(all))) return;
  const isApp =
    own.some((source) => isPlayed(source) && /\.html?$/i.test(source.path)) || /\bgames\s*:\s*\[/.test(code);
  return shapes[0] ?? (isApp && kind !== 'art' ? 'app' : undefined);
}

/** Whether a duel engine has the kit's own engine play for it. */
export function wrapsKitEngine(kind: string, all: Source[], exports?: Exports): boolean {
  const played = all.filter(({ loaded, role, medium }) => loaded && role === 'source' && medium === 'code');
  const code = played.map(({ text }) => text).join('\n');
  const isEngine = ENGINE.every((name) => exports?.names.has(name)) || defines(code, ...ENGINE);
  const makesOne = ({ imports, text = '' }: Source) =>
    imports.some(({ specifier }) => isKit(specifier)) &&
    /^(?!\s*(\/\/|\/?\*)).*\bcreateClassicEngine\b/m.test(text);
  return kind === 'game' && isEngine && played.some(makesOne);
}
