// A package is installed on every classmate's computer, so its names must suit Windows and macOS too.
import { InputError, type Wording } from '@manyhands/languages';
import { phrase } from '../words.ts';

const DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³]|conin\$|conout\$) *(\.|$)/i;
const KEPT = /^(\.git|git~1|\.kit|node_modules)$/i;
const MOST_LETTERS = 120;

function faultOf(name: string): Wording | undefined {
  if (['', '.', '..'].includes(name)) return phrase('name.outside', { dots: '..' });
  // Persian is spelt with the zero-width non-joiner. macOS ignores it, so it could hide a kept name.
  if (KEPT.test(name.replaceAll('\u200c', ''))) return phrase('name.kept', { name });
  const [sign] = /[<>:"|?*\\]/.exec(name) ?? [];
  if (sign) return phrase('name.sign', { sign });
  if (/(?!\u200c)[\p{Cc}\p{Cf}\p{Cs}]/u.test(name)) return phrase('name.hidden');
  if (/^\s|[.\s]$/.test(name)) return phrase('name.end');
  if (DEVICE.test(name)) return phrase('name.device', { name });
  return new TextEncoder().encode(name).length > 255
    ? phrase('name.long', { most: MOST_LETTERS })
    : undefined;
}

const folded = (name: string) => name.normalize('NFC').toLowerCase();

function clashOf(path: string, other: string): Wording | undefined {
  const [mine, theirs] = [path.split('/'), other.split('/')];
  for (const [at, part] of theirs.entries()) {
    if (folded(part) !== folded(mine[at] ?? '')) return undefined;
    const name = theirs.slice(0, at + 1).join('/');
    if (part !== mine[at]) return phrase('name.case', { name });
    if (at === mine.length - 1 || at === theirs.length - 1) return phrase('name.taken', { name });
  }
}

/** Why a file cannot have this path beside the `others`, if it cannot. */
export function faultOfPath(path: string, others: readonly string[]): Wording | undefined {
  if (!path || path.endsWith('/')) return phrase('name.empty', { example: `${path}helpers.js` });
  if (path.length > MOST_LETTERS) return phrase('name.long', { most: MOST_LETTERS });
  return [...path.split('/').map(faultOf), ...others.map((other) => clashOf(path, other))].find(Boolean);
}

/** A new file with no ending is code, unless it is named like LICENSE. */
export const withEnding = (path: string): string =>
  /(^|\/)([^/]*\.[^/]*|[A-Z]{4,}|)$/.test(path) ? path : `${path}.js`;

export function refuseBadPath(path: string, others: readonly string[]): void {
  const fault = faultOfPath(path, others);
  if (fault) throw new InputError(fault);
}
