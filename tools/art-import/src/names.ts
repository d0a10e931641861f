import { latinDigits } from '@manyhands/core';

/** A name as it is compared: whatever its case, digits, direction marks and the system that stored it. */
export const plain = (name: string): string =>
  latinDigits(name.normalize('NFKC').replace(/\p{Cf}/gu, '')).toLowerCase();

export const baseName = (path: string): string => path.split(/[\\/]/).at(-1) ?? '';

export const folderOf = (path: string): string => path.slice(0, path.length - baseName(path).length);

/** Without any endings, since `hero.aseprite.json` goes with `hero.png`, and Windows invites `hero.png.png`. */
export const stemOf = (path: string): string =>
  plain(path).replace(
    /(\.(a?png|jpe?g|jfif|webp|svg|gif|avifs?|bmp|ico|jxl|ase(prite)?|piskel|json|wav|mp3|og[ga]|opus|m4a|aac|flac|web[am]|mp4|3gp|mov|heic|psd))+$/,
    '',
  );

const natural = new Intl.Collator('en', { numeric: true });

/** `walk2` comes before `walk10`, and `walk` before both. */
export const inNaturalOrder = (a: { name: string }, b: { name: string }): number => {
  const spaced = (name: string) => stemOf(name).replace(/[^\p{L}\p{N}]*(\d+)[^\p{L}\p{N}]*/gu, ' $1 ');
  return natural.compare(spaced(a.name), spaced(b.name));
};

/** As in `march_strip8.png`. */
export const STRIP = /[\W_]*strip[\W_]*(\d+)$/;
