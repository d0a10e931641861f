import { depthOf, isInert } from './inert.ts';
import { type Script, wordOf } from './names.ts';
import { TokenType as T } from './tokens.ts';

/** The objects that the kit reads: the keys that each is known by, and all the keys that the kit asks it for. */
const CONTRACTS = [
  { signs: ['games', 'renderer'], keys: /^(name|games|renderer|art|messages|links)$/ },
  {
    signs: ['game', 'presenter'],
    keys: /^(game|presenter|loadPresenter|bots|variants|choices|pace|cap|classic|loadDemonstration)$/,
  },
  { signs: ['loadEngine', 'art'], keys: /^(name|loadEngine|art)$/ },
  { signs: ['choose'], keys: /^(game|credit|choose)$/ },
  { signs: ['open', 'credit'], keys: /^(open|credit|artless)$/ },
];

/** A member of an object, from its first token up to the comma or the bracket after it. */
export interface Member {
  key: string;
  from: number;
  to: number;
}

export function objectsOf(script: Script): Member[][] {
  const { tokens } = script;
  const objects: Member[][] = [];
  const open: (Member[] | undefined)[] = [];
  for (const [at, token] of tokens.entries()) {
    const depth = depthOf(token);
    // The parser gives both braces of an object one id, and a block's none.
    if (depth > 0) open.push(token.type === T.braceL && token.contextId !== null ? [] : undefined);
    const members = depth < 0 ? open.pop() : open.at(-1);
    if (!members || (depth === 0 && token.type !== T.comma)) continue;
    const last = members.at(-1);
    if (last) last.to = at;
    if (depth < 0) objects.push(members);
    else members.push({ key: wordOf(script, tokens[at + 1]).replace(/["']/g, ''), from: at + 1, to: at + 1 });
  }
  return objects;
}

/** Whether a member only holds values: it calls nothing but `import`. */
const onlyHolds = ({ tokens }: Script, { from, to }: Member) =>
  tokens
    .slice(from, to)
    .every(
      ({ type }, at) =>
        type !== T.parenL ||
        tokens[from + at - 1]?.type === T._import ||
        tokens[from + at + 2]?.type === T.arrow,
    );

/** Each is searched for in all of the code. */
const MAX_GLOBALS = 50;
const GLOBAL = /^(window|globalThis|self)$/;

/** The plain values that are put on `window`, each under a key such as `window.engines`. The browser reads `on…` itself. */
function globalsOf(script: Script): Member[] {
  const { code, tokens, statements } = script;
  return statements.flatMap((from, index) => {
    if (tokens[from + 3]?.type !== T.eq || !GLOBAL.test(wordOf(script, tokens[from]))) return [];
    const [key, value] = [wordOf(script, tokens[from + 2]), wordOf(script, tokens[from + 4])];
    const to = statements[index + 1] ?? tokens.length;
    if (!/^(?!on|location$)\w+$/.test(key) || !isInert(script, from + 4, to)) return [];
    // A function of one's own may be there for the player to call from the console.
    const isCommand =
      /^\w+$/.test(value) && RegExp(`function ${value}\\b|\\b${value} ?= ?(async|\\()`).test(code);
    return isCommand || tokens[to - 1]?.type === T.arrow ? [] : [{ key: `window.${key}`, from, to }];
  });
}

const readsGlobal = (code: string, name: string) =>
  RegExp(`\\b${name}\\s*[(.[?)]|\\.${name}\\b(?!\\s*=[^=])|["'\`]${name}["'\`]`).test(code);

/** Whether some code may ask an object for a key: after a dot, as a string, or by taking the object apart. */
export const readsKey = (code: string, key: string): boolean =>
  key.startsWith('window.')
    ? readsGlobal(code, key.slice('window.'.length))
    : code.includes(key) &&
      RegExp(`\\.${key}\\b|["'\`]${key}["'\`](?!\\s*:)|[{,]\\s*${key}\\b[^{}()]{0,200}\\}\\s*=`).test(code);

/** Finds what a config, a bot, a renderer or `window` holds under keys that neither the kit nor this script reads. */
export function findUnreadKeys(script: Script): { keys: string[]; marks: Uint8Array } | undefined {
  const { code, tokens } = script;
  const hasContract = CONTRACTS.some(({ signs }) => signs.every((sign) => code.includes(sign)));
  const unread = (hasContract ? objectsOf(script) : []).flatMap((members) => {
    const contract = CONTRACTS.find(({ signs }) =>
      signs.every((sign) => members.some(({ key }) => key === sign)),
    );
    const others = contract ? members.filter(({ key }) => /^\w+$/.test(key) && !contract.keys.test(key)) : [];
    return others.filter((member) => onlyHolds(script, member) && !readsKey(code, member.key));
  });
  unread.push(
    ...globalsOf(script)
      .slice(0, MAX_GLOBALS)
      .filter(({ key }) => !readsKey(code, key)),
  );
  if (unread.length === 0) return;
  const marks = new Uint8Array(tokens.length);
  for (const { from, to } of unread) marks.fill(1, from, to);
  return { keys: unread.map(({ key }) => key), marks };
}
