export { detailIn, isBlank, type Look } from './look.ts';
export { figuresOf, type LookOf, looker } from './look-of.ts';
export { PictureIndex, type PictureMatch, prepareRows } from './picture-index.ts';
export { keepRows, type Rows } from './prepared.ts';
export { repeatTest } from './repeats.ts';
export { isDetailed } from './verdict.ts';
