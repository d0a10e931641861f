import type { Wording } from '@manyhands/languages';
import { Refusal } from '../errors.ts';
import { phrase } from '../phrase.ts';

/** These are devices on Windows, with any ending. */
const DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³]|conin\$|conout\$) *(\.|$)/i;

/** Why some classmate's computer cannot make a file or a folder of this name. */
function faultOf(name: string): Wording | undefined {
  const [sign] = /[<>:"|?*\\]/.exec(name) ?? [];
  if (sign) return phrase('publish.name-sign', { sign });
  if (/[. ]$/.test(name)) return phrase('publish.name-end');
  if (DEVICE.test(name)) return phrase('publish.name-reserved', { name: `${name.split('.')[0]}` });
  return Buffer.byteLength(name) > 255 ? phrase('publish.name-long') : undefined;
}

/** A package is installed on every classmate's computer, in a folder that has its name. */
export function refuseUnportable(name: string, paths: Iterable<string>): void {
  const refuse = (message: Wording) => new Refusal('bad-package', message);
  const fault = faultOf(name.split('/')[1] ?? '');
  if (fault) throw refuse(phrase('publish.unportable-name', { name, fault }));
  const seen = new Set<string>();
  for (const path of paths) {
    const why = path.split('/').map(faultOf).find(Boolean);
    if (why) throw refuse(phrase('publish.unportable-path', { path, why }));
    const folded = path.normalize('NFC').toLowerCase();
    if (seen.has(folded)) throw refuse(phrase('publish.two-spellings', { path }));
    seen.add(folded);
  }
}
