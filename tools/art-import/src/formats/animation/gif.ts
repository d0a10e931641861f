import { join, partOf, viewOf } from '../../bytes.ts';
import { textOf } from '../../sniff.ts';
import type { Animation, Patch } from './play.ts';

const [EXTENSION, IMAGE, TRAILER] = [0x21, 0x2c, 0x3b];
const [CONTROL, APPLICATION] = [0xf9, 0xff];
/** The format has no fourth, but old programs wrote it for the third. */
const AFTER = ['keep', 'keep', 'clear', 'restore', 'restore'] as const;

const paletteBytes = (flags: number) => (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);

/** Of a file that was cut short, gives the frames that are whole. With none, it is left to the platform. */
export function splitGif(bytes: Uint8Array): Animation | undefined {
  const view = viewOf(bytes);
  const word = (at: number) => view.getUint16(at, true);
  function afterBlocks(start: number) {
    let at = start;
    while (bytes[at]) at += view.getUint8(at) + 1;
    return at + 1;
  }
  const screen = partOf(bytes, 10, 3 + paletteBytes(view.getUint8(10)));
  const patches: Patch[] = [];
  let once = true;
  // It applies to the next image, whatever other blocks lie between them.
  let control: number | undefined;
  let at = 10 + screen.length;
  while (bytes[at] === EXTENSION || bytes[at] === IMAGE) {
    if (bytes[at] === EXTENSION) {
      if (bytes[at + 1] === CONTROL) control = at;
      const name = bytes[at + 1] === APPLICATION ? textOf(bytes.subarray(at + 3, at + 14)) : '';
      if (name === 'NETSCAPE2.0' || name === 'ANIMEXTS1.0') once = false;
      at = afterBlocks(at + 2);
      continue;
    }
    const end = afterBlocks(at + 11 + paletteBytes(bytes[at + 9] ?? 0));
    if (end > bytes.length) break;
    const image = bytes.subarray(at + 5, end);
    const settings = control === undefined ? [] : [bytes.subarray(control, control + 7), [0]];
    patches.push({
      left: word(at + 1),
      top: word(at + 3),
      width: word(at + 5),
      height: word(at + 7),
      ms: control === undefined ? 0 : word(control + 4) * 10,
      blends: true,
      after: (control && AFTER[(view.getUint8(control + 3) >> 2) & 7]) || 'keep',
      still: () =>
        join(['GIF89a', image.subarray(0, 4), screen, ...settings, [IMAGE, 0, 0, 0, 0], image, [TRAILER]]),
    });
    control = undefined;
    at = end;
  }
  if (patches.length === 0) return undefined;
  // Browsers make room for a first frame that is larger than the file says.
  const { left = 0, top = 0, width = 0, height = 0 } = patches[0] ?? {};
  return { width: Math.max(word(6), left + width), height: Math.max(word(8), top + height), once, patches };
}
