import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { EOL, homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { writeWholeSync } from '@manyhands/files';
import { authoritiesFile, pinnedAt, unpin } from './pin.ts';

/** Marks a setting of the student's own that the class's replaces, until they sign out. */
const SET_ASIDE = '; before manyhands login: ';

/** The user's .npmrc, which npm and pnpm both read. */
function userConfig(): string {
  const [, named] =
    Object.entries(process.env).find(([key, value]) => /^npm_config_userconfig$/i.test(key) && value) ?? [];
  return named ?? join(homedir(), '.npmrc');
}

const readLines = () =>
  existsSync(userConfig()) ? readFileSync(userConfig(), 'utf8').trimEnd().split(/\r?\n/) : [];
const parse = (line: string) => /^\s*([^=]+?)\s*=\s*"?(.*?)"?\s*$/.exec(line)?.slice(1) ?? [];
const tokenKey = (url: string) => `${url.replace(/^\w+:/, '')}:_authToken`;

function writeLines(lines: string[]): void {
  mkdirSync(dirname(userConfig()), { recursive: true });
  writeWholeSync(userConfig(), lines.join(EOL).trim() + EOL, { mode: 0o600 });
}

function without(url: string, lines: string[]): string[] {
  const kept = lines.filter((line) => {
    const [key = '', value] = parse(line);
    if (key === 'cafile') return value !== authoritiesFile();
    return key !== tokenKey(url) && !(/^(@.+:)?registry$/.test(key) && value === url);
  });
  const isFree = (line: string) => !kept.some((other) => parse(other)[0] === parse(line)[0]);
  return kept.map((line) =>
    line.startsWith(SET_ASIDE) && isFree(line.slice(SET_ASIDE.length)) ? line.slice(SET_ASIDE.length) : line,
  );
}

export const savedToken = (url: string): string | undefined =>
  readLines()
    .map(parse)
    .findLast(([key]) => key === tokenKey(url))?.[1];

/** Whether `rememberClass` was given `everything`. */
export const getsEverything = (url: string): boolean =>
  readLines().some((line) => `${parse(line)}` === `registry,${url}`);

/**
 * Points npm at the class for each of its scopes, so that no classmate's name is ever looked up in a public
 * registry. With `everything`, all other packages come through the class server too. Gives the file's path.
 */
export function rememberClass(url: string, token: string, scopes: string[], everything = false): string {
  const settings = new Map([
    [tokenKey(url), token.replace(/[^\w.-]/g, '')],
    ...(pinnedAt(url) ? [['cafile', `"${authoritiesFile()}"`] as const] : []),
    ...(everything ? [['registry', url] as const] : []),
    ...scopes.filter((scope) => /^[\w.-]+$/.test(scope)).map((scope) => [`@${scope}:registry`, url] as const),
  ]);
  const others = without(url, readLines()).map((line) =>
    settings.has(parse(line)[0] ?? '') ? SET_ASIDE + line : line,
  );
  writeLines([...others, ...[...settings].map((setting) => setting.join('='))]);
  return userConfig();
}

export function forgetClass(url: string): void {
  if (existsSync(userConfig())) writeLines(without(url, readLines()));
  unpin(url);
}
