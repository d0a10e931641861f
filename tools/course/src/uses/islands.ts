import { addTo } from '../lists.ts';
import { depthOf } from './inert.ts';
import { isDeclared, isRead, type Script, wordOf } from './names.ts';
import { IdentifierRole as Role, TokenType as T, type Token } from './tokens.ts';

/** What a module may use without anyone noticing. */
const UNSEEN =
  /^(Array|Boolean|Date|\w*Error|Infinity|JSON|Map|Math|NaN|Number|Object|Promise|RegExp|Set|String|Symbol|arguments|isNaN|parse(Int|Float)|(set|clear)(Interval|Timeout)|structuredClone|undefined)$/;
const GOES_ON = [T.parenR, T._else, T._do];
const AT_TOP = [Role.TopLevelDeclaration, Role.ObjectShorthandTopLevelDeclaration, Role.ImportDeclaration];

interface Part {
  from: number;
  to: number;
}

/**
 * Marks the islands of a module: its `units` that share no name, even through others, with an import, a wanted export
 * or the world outside. Whatever they do, it stays among them.
 */
export function markIslands(
  script: Script,
  units: Part[],
  isWanted: (unit: Part) => boolean,
  mayPrint: boolean,
  marks: Uint8Array,
): void {
  const { tokens } = script;
  const parts: (Part & { reads: Set<string>; declares: Set<string>; isOpen: boolean })[] = [];
  const atTop = new Set<string>();
  const isUnseen = (name: string, at: number) =>
    UNSEEN.test(name) ||
    (name === 'console' && !mayPrint) ||
    (name === 'globalThis' &&
      tokens[at + 3]?.type === T.eq &&
      !wordOf(script, tokens[at + 2]).startsWith('on'));
  for (const unit of units) {
    // The body of an `if` with no braces is a unit too.
    if (parts.length === 0 || !GOES_ON.includes(tokens[unit.from - 1]?.type as number))
      parts.push({ ...unit, reads: new Set(), declares: new Set(), isOpen: false });
    const part = parts.at(-1) as (typeof parts)[number];
    part.to = unit.to;
    part.isOpen ||= isWanted(unit);
    for (let at = unit.from, depth = 0; at < unit.to; at++) {
      const token = tokens[at] as Token;
      depth += depthOf(token);
      if (token.type === T._import || token.type === T.jsxTagStart) part.isOpen = true;
      if (token.identifierRole === null) continue;
      const name = wordOf(script, token);
      if (isRead(token) && !part.reads.has(name) && !isUnseen(name, at)) part.reads.add(name);
      if (!isDeclared(token)) continue;
      part.declares.add(name);
      if (depth === 0 || AT_TOP.includes(token.identifierRole)) atTop.add(name);
    }
  }

  const sharing = new Map<string, typeof parts>();
  const namesOf = ({ reads, declares }: (typeof parts)[number]) =>
    [...reads, ...declares].filter((name) => atTop.has(name));
  for (const part of parts) {
    for (const name of namesOf(part)) addTo(sharing, name, part);
    part.isOpen ||= [...part.reads].some((name) => !atTop.has(name) && !part.declares.has(name));
  }
  const reached = new Set(parts.filter(({ isOpen }) => isOpen));
  for (const part of reached)
    for (const name of namesOf(part)) {
      for (const other of sharing.get(name) ?? []) reached.add(other);
      sharing.delete(name);
    }
  for (const part of parts) if (!reached.has(part)) marks.fill(1, part.from, part.to);
}
