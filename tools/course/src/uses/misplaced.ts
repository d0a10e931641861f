import type { Version } from '../read/versions.ts';
import { codeOf } from './game-fit.ts';
import { scriptImports } from './imports.ts';
import { depthOf } from './inert.ts';
import type { Script } from './names.ts';
import { packageOf } from './paths.ts';
import type { Source } from './sources.ts';
import { findStatements } from './statements.ts';
import { TokenType as T, tokenize } from './tokens.ts';
import { type Member, objectsOf } from './unread-keys.ts';

/** The places of a config that take one kind of part: the key beside each, and a word that any such part has. */
const PLACES = [
  { key: 'art', beside: 'games', kind: 'art', word: /\b(pictures|sounds)\b/ },
  { key: 'renderer', beside: 'games', kind: 'renderer', word: /\bopen\b/ },
  { key: 'bots', beside: 'game', kind: 'bot', word: /\bchoose\b/ },
];
const PLAIN = [T.name, T.string, T.dot, T.comma, T.colon, T.ellipsis, T._default];
const LISTS = [T.bracketL, T.bracketR, T.braceL, T.braceR];
/** A package that imports another may pass on any kind of part. */
const IMPORTS_PACKAGE = /\b(from|import\(|require\()\s*["'][^."']/;

/** Whether a member is a name, or one list of names, so that nothing is made out of them on the way. */
function isPlainList({ tokens }: Script, { from, to }: Member): boolean {
  const all = tokens.slice(from, to);
  return (
    all.every(({ type }) => PLAIN.includes(type) || LISTS.includes(type)) &&
    all.filter((token) => depthOf(token) > 0).length <= 1
  );
}

/** Whether an app only puts a package where its config takes another kind of part, such as an engine among the art. */
export function isMisplaced(key: string, version: Version, sources: Source[]): boolean {
  const isOfKey = ({ specifier }: { specifier: string }) => packageOf(specifier).toLowerCase() === key;
  const [source, ...others] = sources.filter(
    ({ loaded, role, imports }) => loaded && role === 'source' && imports.some(isOfKey),
  );
  if (!source?.text?.includes('presenter') || source.medium !== 'code' || others.length > 0) return false;
  const code = codeOf(version).join('\n');
  if (code === '' || IMPORTS_PACKAGE.test(code)) return false;
  const wrong = PLACES.filter(({ kind, word }) => kind !== version.kind && !word.test(code));

  const tokenized = tokenize(source.path, source.text);
  const script = { ...tokenized, statements: findStatements(tokenized) };
  const idle = new Uint8Array(script.tokens.length);
  for (const members of objectsOf(script)) {
    const keys = members.map((member) => member.key);
    for (const place of wrong.filter(({ beside }) => keys.includes(beside))) {
      const member = members[keys.indexOf(place.key)];
      if (member && isPlainList(script, member)) idle.fill(1, member.from, member.to);
    }
  }
  const found = scriptImports({ ...script, idle }).filter((one) => one.form === 'module' && isOfKey(one));
  return found.length > 0 && found.every(({ reference }) => reference !== 'real');
}
