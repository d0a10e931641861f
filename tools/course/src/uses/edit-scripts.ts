import { posix } from 'node:path';
import { textOf } from '../read/files.ts';
import type { Upload } from '../read/uploads.ts';
import { commandsOf, isToolSettings } from './entries.ts';
import { isScript } from './roles.ts';
import { MAX_COMPARED_BYTES } from './sources.ts';
import { mayRewrite, mayRewriteInShell } from './unnamed-edits.ts';

/** A script that changes a dependency's installed files, or that may. */
export interface ScriptEdit {
  path: string;
  sure: boolean;
}

const IN_PLACE =
  /\b(sed|perl|ruby)\b.*\s(-\w*i|--in-place)|\b(patch|tee|rm|del|ed|truncate|replace[\w-]*|(Set|Add)-Content|Out-File)\s|git apply/i;
const COPIES = /\b(cp|mv|copy|move|xcopy|ln|rsync|install|cpy|ncp|Copy-Item)\s/i;
const READS_ONLY = /^\s*(cd|ls|cat|echo|test|\[|node|npx|vite|esbuild|tsc|serve|mkdir)\b/;
/** The calls that write a file, with the place of the argument that names it. */
const WRITES =
  /\b(?:(?:writeFile|appendFile|outputFile|createWriteStream|write)(?:Sync)?\s*\(|(?:copyFile|cp|copy|rename|symlink)(?:Sync)?\s*\((?:[^,()]|\([^()]*\))*,)((?:[^,()]|\((?:[^()]|\([^()]*\))*\))*)/g;
const MAX_STEPS = 4;
const MAX_SCRIPT = 100_000;

/** Without quotes, joins and backslashes, so that `join('node_modules', '@sara', 'engine')` reads as a path. */
const asPath = (text: string) =>
  text
    .toLowerCase()
    .replace(/["'`]\s*[,+]\s*["'`]|\\+/g, '/')
    .replace(/\/+/g, '/');

/** An expression, and what its variables were set to. */
function expand(expression: string, code: string): string {
  let text = expression;
  const seen = new Set<string>();
  for (let step = 0; step < MAX_STEPS; step++) {
    for (const [name] of text.replace(/(["']).*?\1/g, '').matchAll(/[a-z_]\w*/gi)) {
      if (seen.has(name) || seen.size > 50) continue;
      seen.add(name);
      text += ` ${RegExp(`\\b${name}\\s*(?:=(?![=>])|\\bof\\b)([^;\\n]{0,300})`).exec(code)?.[1] ?? ''}`;
    }
  }
  return text;
}

const targetsIn = (code: string) => [...code.matchAll(WRITES)].map(([, target = '']) => expand(target, code));

/** A package's commands, and the files that they or its tools run. */
function scriptsOf(upload: Upload) {
  const commands = commandsOf(upload.manifest);
  const words = new Set(
    commands.flatMap((command) => command.split(/[\s"'=;&|]+/)).map((word) => word.replace(/^\.[/\\]/, '')),
  );
  const run = upload.files
    .filter(
      ({ path, size }) =>
        size < MAX_COMPARED_BYTES &&
        (words.has(path) ||
          words.has(path.replace(/\.\w+$/, '')) ||
          isToolSettings(path) ||
          path === '.pnpmfile.cjs'),
    )
    .map((file) => ({ path: file.path, text: textOf(file) ?? '' }));
  return { commands, run };
}

const COPIES_OUT = /\b(cp|cpx|cpy|ncp|ln|rsync|\w*copy[\w-]*|cpSync|symlink\w*|publicDir)\b/i;

/** The script that puts a dependency's installed files among the package's own, where a page may load them by any name. */
export function findCopyingScript(upload: Upload, key: string): string | undefined {
  const { commands, run } = scriptsOf(upload);
  const installed = RegExp(`node_modules/${key.replace(/[^\w@/-]/g, '\\$&')}(?![\\w-])`);
  return [...commands.map((text) => ({ path: 'package.json', text })), ...run].find(
    ({ text }) => text.length < MAX_SCRIPT && installed.test(asPath(text)) && COPIES_OUT.test(text),
  )?.path;
}

/** Finds what a package's own scripts do to the files of the dependency that is installed as `key`, and has that `code`. */
export function findScriptEdits(upload: Upload): (key: string, code: () => string[]) => ScriptEdit[] {
  const { commands, run } = scriptsOf(upload);
  // A plugin may have a file of its own.
  const imported = run
    .filter(({ path }) => isToolSettings(path))
    .flatMap(({ text }) => [...text.matchAll(/(?:from|require\()\s*["'](\.\/[^"']+)/g)])
    .map(([, path = '']) => posix.normalize(path).replace(/\.[cm]?[jt]s$/, ''));
  const plugins = upload.files
    .filter(
      ({ path, size }) =>
        size < MAX_SCRIPT && isScript(path) && imported.includes(path.replace(/\.\w+$/, '')),
    )
    .map((file) => ({ path: file.path, text: textOf(file) ?? '' }));

  return (key, code) => {
    const installed = RegExp(
      `(node_modules/|resolve\\(\\s*["'\`])${key.replace(/[^\w@/-]/g, '\\$&')}(?![\\w-])`,
    );
    const names = (text: string) => installed.test(asPath(text));

    function inCode(code: string): boolean | undefined {
      const targets = targetsIn(code);
      if (targets.some(names)) return true;
      const isUnclear =
        targets.some((target) => !/["'`]/.test(target)) ||
        /\b(transform|onLoad|exec\w*|spawn\w*|replace\w*)\s*[(:]/.test(code);
      return isUnclear && names(code) ? false : undefined;
    }

    function inShell(script: string): boolean | undefined {
      let inside = false;
      const verdicts = script.split(/&&|\|\||\n|;(?=(?:[^"']|"[^"]*"|'[^']*')*$)/).map((typed) => {
        const command = typed.replace(
          /\$\{?(\w+)\}?/g,
          (whole, name) => RegExp(`\\b${name}=(\\S+)`).exec(script)?.[1] ?? whole,
        );
        if (/^\s*cd\s/.test(command)) inside = names(command);
        if ((!inside && !names(command)) || /^\s*(#|\w+=\S+\s*$)/.test(command)) return undefined;
        const last = command.trim().split(/\s+/).at(-1) ?? '';
        const redirected = [...command.matchAll(/(?<!=)>\s*(\S+)/g)].some(
          ([, target = '']) => inside || names(target),
        );
        if (IN_PLACE.test(command) || redirected || inCode(command)) return true;
        if (COPIES.test(command)) return names(last) || undefined;
        return READS_ONLY.test(command) || /\bsed\b/.test(command) ? inCode(command) : false;
      });
      return verdicts.includes(true) || verdicts.find((verdict) => verdict === false);
    }

    function byName(path: string, text: string): boolean | undefined {
      if (!asPath(text).includes(key)) return;
      // A bundler's plugin can change a package without naming its folder.
      const isRewritten =
        isToolSettings(path) && /\b(transform|onLoad)\b[\s\S]*\breplace/.test(text) ? false : undefined;
      return isScript(path) ? (inCode(text) ?? isRewritten) : inShell(text);
    }

    const isSuspect = (path: string, text: string) =>
      mayRewrite(text, targetsIn(text), { key, code }) ||
      (!isScript(path) && mayRewriteInShell(text, { key, code }));

    const scripts = [{ path: 'package.json', text: commands.join('\ncd .\n') }, ...run];
    return [...scripts, ...plugins].flatMap((script) => {
      const { path, text } = script;
      if (text.length > MAX_SCRIPT) return [];
      const sure = scripts.includes(script) ? byName(path, text) : undefined;
      return sure !== undefined || isSuspect(path, text) ? [{ path, sure: sure ?? false }] : [];
    });
  };
}
