// An app's own index.html, and the files that it needs.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { InputError, messageOf, type Wording } from '@manyhands/languages';
import { appFiles } from '@manyhands/package-format';
import { Parser } from 'htmlparser2';
import { BUILT_FROM } from '../edits/built-from.ts';
import { phrase } from '../phrase.ts';
import { pointAt } from './bundle.ts';

export const PAGE = 'index.html';

export interface OwnPage {
  /** Without its module scripts, which go into the bundle. */
  html: string;
  /** Those, in order, as the app's folder would import them. */
  modules: string[];
  /** The code of the ones that were written in the page, by a path that is not on the disk. */
  inline: Map<string, string>;
  /** The styles, pictures, plain scripts and other pages that it names, by their paths in `dist`. */
  files: Map<string, string | Buffer>;
  /** Where those came from. */
  inputs: string[];
  warnings: string[];
}

type Change = [start: number, end: number, text: string];

/** What the build writes itself. */
const BUILT = ['app.js', 'app.css', 'credits.html', 'credits.js', BUILT_FROM];
const STARTS = [...appFiles('config'), ...appFiles('main')];
const ADDRESS = /^(src|href|xlink:href|poster|data|background)$/;
const IN_STYLES =
  /\/\*.*?\*\/|(?<=\burl\(\s*(["']?))[^"'()\s][^"'()]*?(?=\1\s*\))|(?<=(?:\burl\(|@import)\s*(["']))[^\n]+?(?=\2)/gis;
const MOST_MEGABYTES = 50;

const changed = (text: string, changes: Change[]) =>
  changes
    .toSorted(([a], [b]) => b - a)
    .reduce((whole, [start, end, added]) => whole.slice(0, start) + added + whole.slice(end), text);

/** A package is published without node_modules, at any depth. */
const placeOf = (path: string) =>
  BUILT.includes(path.toLowerCase()) ? `own-${path}` : path.replace(/(?<=^|\/)node_modules\//g, 'packages/');

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** Gives nothing for an app that has no page of its own. `patched` holds the files that a patch changes. */
export function readOwnPage(folder: string, patched: Map<string, string | Buffer>): OwnPage | undefined {
  if (!existsSync(join(folder, PAGE))) return undefined;
  const page: OwnPage = {
    html: '',
    modules: [],
    inline: new Map(),
    files: new Map(),
    inputs: [],
    warnings: [],
  };
  const isFile = (path: string) =>
    patched.has(join(folder, path)) || statSync(join(folder, path), { throwIfNoEntry: false })?.isFile();
  let bytes = 0;

  function textOf(path: string, contents: string | Buffer): string {
    try {
      return typeof contents === 'string'
        ? contents
        : new TextDecoder('utf-8', { fatal: true }).decode(contents);
    } catch {
      throw new InputError(phrase('page.not-utf8'), { file: path });
    }
  }

  function keep(path: string) {
    const [place, full] = [placeOf(path), join(folder, path)];
    if (path === PAGE || page.files.has(place)) return;
    bytes += patched.get(full)?.length ?? statSync(full).size;
    if (bytes > MOST_MEGABYTES * 1e6)
      throw new InputError(phrase('page.too-large', { most: MOST_MEGABYTES }), { file: path });
    const contents = patched.get(full) ?? readFileSync(full);
    page.files.set(place, contents);
    page.inputs.push(full);
    if (/\.(css|html?)$/i.test(path)) page.files.set(place, rewrite(path, textOf(path, contents)));
  }

  function rewrite(file: string, text: string): string {
    const lineAt = (at: number) => text.slice(0, at).split('\n').length;
    const warn = (at: number, what: Wording) =>
      void page.warnings.push(messageOf(pointAt(file, lineAt(at), what)));

    /** The app's file that an address names. */
    function pathOf(address: string, at: number, isLink = false): string | undefined {
      const name = decoded(address.trim().replace(/[?#].*/s, '')).replaceAll('\\', '/');
      if (/^(https?:)?\/\//i.test(name))
        return isLink ? undefined : warn(at, phrase('page.elsewhere', { name }));
      if (/^(file:|[a-z]:\/)/i.test(name)) return warn(at, phrase('page.outside', { name }));
      if (!name || /^[a-z][\w+.-]*:/i.test(name)) return undefined;
      const path = posix.join(
        name.startsWith('/') ? '.' : posix.dirname(file),
        name,
        /\/$/.test(name) ? PAGE : '',
      );
      // A hidden file may hold a password, and `dist` is for everyone.
      if (/(^|\/)\./.test(path)) return warn(at, phrase('page.outside', { name }));
      if (isFile(path)) return path;
      return BUILT.includes(path) ? undefined : warn(at, phrase('no-file', { file: name }));
    }

    function moved(address: string, at: number, isLink?: boolean): string {
      const path = pathOf(address, at, isLink);
      if (!path) return address;
      keep(path);
      const place = posix.relative(posix.dirname(placeOf(file)), placeOf(path));
      const escaped = encodeURI(place).replace(/[#?'()]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
      return escaped + (/[?#].*/s.exec(address)?.[0] ?? '');
    }

    const inStyles = (styles: string, start: number) =>
      styles.replace(IN_STYLES, (found, _quote, _other, at) =>
        found.startsWith('/*') ? found : moved(found, start + at),
      );
    if (/\.css$/i.test(file)) return inStyles(text, 0);

    function inAttribute(tag: string, name: string, value: string, at: number): string {
      if (name === 'style') return inStyles(value, at);
      if (name === 'srcset' && !value.includes('data:'))
        return value.replace(/(?<=^\s*|,\s*)[^\s,]+/g, (address) => moved(address, at));
      return ADDRESS.test(name) && tag !== 'base' ? moved(value, at, /^(a|area)$/.test(tag)) : value;
    }

    /** Takes a script into the bundle, since a browser loads no module from a double-clicked page. */
    function isBundled({ type, src }: Record<string, string>, start: number, code: string, codeAt: number) {
      const name = posix.join('.', decoded(src ?? '').replace(/[?#].*/, ''));
      if (name === 'app.js' && !isFile(name)) return file === PAGE;
      if (type?.toLowerCase() !== 'module' && !STARTS.includes(name)) return false;
      if (file !== PAGE) return warn(start, phrase('page.second-module'));
      if (src === undefined) {
        const path = `${PAGE} script ${page.inline.size + 1}.js`;
        page.inline.set(join(folder, path), '\n'.repeat(lineAt(codeAt) - 1) + code);
        return page.modules.push(`./${path}`);
      }
      if (/^(https?:)?\/\//i.test(src)) return false;
      if (!isFile(name))
        throw new InputError(phrase('no-file', { file: src }), { file, line: lineAt(start) });
      return page.modules.push(`./${name}`);
    }

    const changes: Change[] = [];
    let open = { start: 0, end: 0, attributes: {} as Record<string, string> };
    function inTag(tag: string) {
      const { start, end, attributes } = open;
      const all = Object.entries(attributes).map(
        ([name, was]) => [name, inAttribute(tag, name, was, start)] as const,
      );
      if (all.every(([name, value]) => value === attributes[name])) return;
      const written = all.map(
        ([name, value]) => ` ${name}="${value.replace(/[&"]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`,
      );
      changes.push([start, end, `<${tag}${written.join('')}${text[end - 2] === '/' ? ' /' : ''}>`]);
    }
    const parser: Parser = new Parser({
      onopentag(tag, attributes) {
        open = { start: parser.startIndex, end: parser.endIndex + 1, attributes };
        if (tag !== 'script') inTag(tag);
      },
      onclosetag(tag) {
        const inner = text.slice(open.end, parser.startIndex);
        if (tag === 'style') changes.push([open.end, open.end + inner.length, inStyles(inner, open.end)]);
        if (tag !== 'script') return;
        if (isBundled(open.attributes, open.start, inner, open.end))
          changes.push([open.start, parser.endIndex + 1, '']);
        else inTag(tag);
      },
    });
    parser.end(text);
    return changed(text, changes);
  }

  page.html = rewrite(PAGE, textOf(PAGE, readFileSync(join(folder, PAGE))));
  return page;
}
