import { Refusal } from '../errors.ts';

/** These are devices on Windows, with any ending. */
const DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³]|conin\$|conout\$) *(\.|$)/i;

/** Why some classmate's computer cannot make a file or a folder of this name. */
function faultOf(name: string): string | undefined {
  const [sign] = /[<>:"|?*\\]/.exec(name) ?? [];
  if (sign) return `Windows does not allow ${sign} in a name`;
  if (/[. ]$/.test(name)) return 'Windows does not allow a dot or a space at the end of a name';
  if (DEVICE.test(name)) return `Windows keeps the name "${name.split('.')[0]}" for itself`;
  return Buffer.byteLength(name) > 255 ? 'its name is too long' : undefined;
}

/** A package is installed on every classmate's computer, in a folder that has its name. */
export function refuseUnportable(name: string, paths: Iterable<string>): void {
  const refuse = (message: string) => new Refusal('bad-package', message);
  const fault = faultOf(name.split('/')[1] ?? '');
  if (fault) throw refuse(`Classmates could not install ${name}: ${fault}. Change "name" in package.json.`);
  const seen = new Set<string>();
  for (const path of paths) {
    const why = path.split('/').map(faultOf).find(Boolean);
    if (why) throw refuse(`Classmates could not install "${path}": ${why}. Rename it, and publish again.`);
    const folded = path.normalize('NFC').toLowerCase();
    if (seen.has(folded))
      throw refuse(
        `The package has "${path}" twice, in spellings that macOS takes for one. Remove one of them.`,
      );
    seen.add(folded);
  }
}
