import { scopeOf } from '@manyhands/package-format';

const PLUGIN = /\b(transform|onLoad|load|renderChunk|generateBundle)\b["']?\s*[(:]/;
const REPLACES = /\.(replace(All)?|split)\s*\(/;
/** The string or the pattern that a call looks for. */
const SOUGHT = /\.(?:replace(?:All)?|split)\s*\(\s*(?:(["'`])(.{3,200}?)\1|\/(.{3,200}?)\/\w*)\s*,/g;
const KEYWORDS = /\b(import|export|default|from|function|const|let|var|return|console|log|meta|url)\b|\W/g;
/** A place among the installed packages, with no package's name spelt out in it. */
const ANY_INSTALLED = /node_modules\/?(@[\w.-]*\/?)?["'`$*?]|\b(meta|require)\.resolve\s*\(\s*[^\s"']/;
const EDITS_IN_PLACE = /\b(sed|perl)\b.*\s(-\w*i|--in-place)/;
const MANY_INSTALLED = /node_modules\/\S*[*?$]|\b(find|grep)\b.*node_modules\/?(@[\w.-]+\/?)?(\s|$)/;

const withoutComments = (code: string) => code.replace(/(?<!\S)\/\/.*|(?<!\S)\/\*[\s\S]*?\*\//g, '');

/** A dependency, whose code is read only if it has to be. */
export interface Target {
  key: string;
  code(): string[];
}

const namesScope = (text: string, { key }: Target) =>
  text
    .toLowerCase()
    .split(/[^\w-]+/)
    .includes(scopeOf(key) || key);

/** Whether some code replaces text that a dependency has, and that not every script has. */
function seeksIn(code: string, target: Target): boolean {
  const sought = [...code.matchAll(SOUGHT)]
    .map(({ 2: text, 3: pattern = '' }) => text ?? pattern.replace(/\\(?=\W)/g, ''))
    .filter((text) => text.replace(KEYWORDS, '').length >= 3 && /[\d=<>]/.test(text));
  return sought.length > 0 && target.code().some((theirs) => sought.some((text) => theirs.includes(text)));
}

/**
 * Whether a script or a bundler's plugin may rewrite a dependency that it never names in full. `written` are the
 * expressions that give the files which it writes.
 */
export function mayRewrite(script: string, written: string[], target: Target): boolean {
  const code = withoutComments(script);
  if (written.some((place) => ANY_INSTALLED.test(place))) return true;
  if (!REPLACES.test(code)) return false;
  if (PLUGIN.test(code)) return namesScope(code, target) || seeksIn(code, target);
  return written.length > 0 && seeksIn(code, target);
}

/** The same for commands that edit whatever a wildcard or a search finds. */
export function mayRewriteInShell(script: string, target: Target): boolean {
  return script.split('\n').some((line) => {
    if (!EDITS_IN_PLACE.test(line) || !MANY_INSTALLED.test(line)) return false;
    const [, start = ''] = /node_modules\/([\w@./-]*)/.exec(line) ?? [];
    return `${target.key}/`.startsWith(start);
  });
}
