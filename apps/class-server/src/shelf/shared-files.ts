// Which of a package's files classmates get. Lockfiles hold a hash of the result, so a change here breaks them.
import { parseManifest } from '@manyhands/package-format';
import type { Files } from './tarball.ts';

/** Histories and their lists of emails, and the usual places for a secret. */
const PRIVATE =
  /(^|\/)(\.(git|hg|svn)(\/|$)|(\.mailmap|\.env(\.[^/]*)?|\.npmrc|\.yarnrc(\.yml)?|\.netrc|\.git-credentials)$)/i;
const PEOPLE = ['author', 'contributors', 'maintainers', 'bugs'];
const EMAIL = /\s*<[^<>]*@[^<>]*>|\s*(?<![^\s(<,;])[^\s(<,;/@]+@[^\s)>,;/@]+/g;

function withoutEmails(value: unknown): unknown {
  if (typeof value === 'string') return value.replace(EMAIL, '');
  if (Array.isArray(value)) return value.map(withoutEmails);
  if (typeof value !== 'object' || !value) return value;
  const kept = Object.entries(value).filter(([key]) => key !== 'email');
  return Object.fromEntries(kept.map(([key, inner]) => [key, withoutEmails(inner)]));
}

const CODE = /\.([cm]?[jt]sx?|css|wasm)$/i;
const ASSET = /\.(png|jpe?g|gif|webp|avif|svg|ico|wav|mp3|m4a|ogg|opus|flac|webm|mp4|woff2?|[ot]tf)$/i;
const TEXT = /\.([cm]?[jt]sx?|css|html?|json|md|svg)$/i;
const EXPECTED =
  /^(package\.json|readme(\.[a-z]{2})?(\.md|\.txt)?|licen[cs]e(\.md|\.txt)?|(dist\/)?index\.html)$/i;
const LESSON = /(^|\/)tutorial\.json$|\/(code|[a-z]{2,3}(-[a-z]{2,4})?)\.md$/i;

const startsPath = (text: string, start: string) => [...'/\'"`('].some((mark) => text.includes(mark + start));

/** `upgrade.json` does not name `grade.json`, and the word in `// TODO` does not name a file `TODO`. */
function mentions(text: string, name: string): boolean {
  const [before, after] = name.includes('.') ? [/[^\w.-]|^$/, /\W|^$/] : [/[/'"`(]/, /['"`)]/];
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1))
    if (before.test(text.charAt(at - 1)) && after.test(text.charAt(at + name.length))) return true;
  return false;
}

/**
 * Of work that the teacher collected and may have written in: its code, what every package has, and what those
 * name. A note, a mark sheet or a scanned page is named by nothing.
 */
function ownFiles(files: Files, isTutorial: boolean): Set<string> {
  const own = new Set<string>();
  const isNamed = (path: string, text: string) => {
    const [name = '', folder] = path.split('/').reverse();
    if (mentions(text, name) || mentions(text, encodeURIComponent(name))) return true;
    // A path that is put together, such as `art/${name}.png`.
    const ending = name.slice(name.lastIndexOf('.'));
    if (![...'}\'"`'].some((mark) => text.includes(mark + ending))) return false;
    if (folder && folder !== 'dist') return startsPath(text, folder);
    return startsPath(text, name.replace(/[\d_-]*\.[^.]*$/, '')) && (ASSET.test(name) || ending === '.json');
  };
  for (const path of files.keys())
    if (CODE.test(path) || EXPECTED.test(path) || (isTutorial && LESSON.test(path))) own.add(path);
  for (const reader of own) {
    const text = TEXT.test(reader) ? (files.get(reader)?.toString() ?? '') : '';
    if (text) for (const path of files.keys()) if (!own.has(path) && isNamed(path, text)) own.add(path);
  }
  return own;
}

/** Gives `files` itself if classmates may have it all. */
export function sharedFiles(files: Files, { isLoose, kind }: { isLoose?: boolean; kind?: string }): Files {
  const own = isLoose ? ownFiles(files, kind === 'tutorial') : files;
  const shared = new Map([...files].filter(([path]) => own.has(path) && !PRIVATE.test(path)));
  const manifest = parseManifest(files.get('package.json') ?? '');
  const before = JSON.stringify(manifest);
  for (const field of PEOPLE) if (field in manifest) manifest[field] = withoutEmails(manifest[field]);
  if (JSON.stringify(manifest) === before) return shared.size === files.size ? files : shared;
  return shared.set('package.json', Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`));
}
