// Finds code by its shape. It runs inside the sandbox too, so it imports nothing.

/** A string, a pattern's wildcard, a name, a number, an operator, or any other single sign. */
export const TOKEN =
  /'(?:\\.|[^'\\])*'|#?[\p{L}_$][\p{L}\p{M}\p{Nd}_$]*|\p{Nd}+(?:\.\d+)?|\.{3}|\?\.|[=!]==?|=>|&&=?|\|\|=?|\?\?=?|\+\+|--|\*\*|[-+*/%<>]=|\S/gu;

export const BRACKETS = new Map([
  ['(', ')'],
  ['[', ']'],
  ['{', '}'],
]);
const CLOSERS = [...BRACKETS.values()];

export const isWord = (token = ''): boolean => /^#?[\p{L}\p{Nd}_$]/u.test(token);

/**
 * Whether the tokens hold the pattern. In it, `$$` stands for any code whose brackets are paired, `$$$` for code that
 * may also open brackets, and `$name` for one name or number, the same each time.
 */
export function holdsPattern(tokens: readonly string[], pattern: string): boolean {
  const wanted = pattern.match(TOKEN) ?? [];

  function matches(at: number, part: number, names: Record<string, string>): boolean {
    const [want, token = ''] = [wanted[part], tokens[at]];
    if (want === undefined) return true;
    if (want === '$$' || want === '$$$') {
      for (let end = at, depth = 0; depth >= 0 && end <= tokens.length; end++) {
        if ((depth === 0 || want === '$$$') && matches(end, part + 1, names)) return true;
        depth += BRACKETS.has(tokens[end] ?? '') ? 1 : CLOSERS.includes(tokens[end] ?? '') ? -1 : 0;
      }
      return false;
    }
    if (!/^\$\w/.test(want)) return token === want && matches(at + 1, part + 1, names);
    return (
      isWord(token) &&
      (names[want] ?? token) === token &&
      matches(at + 1, part + 1, { ...names, [want]: token })
    );
  }
  return tokens.some((_, at) => matches(at, 0, {}));
}
