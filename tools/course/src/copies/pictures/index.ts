export { isBlank, type Look } from './look.ts';
export { lookOf } from './look-of.ts';
export { PictureIndex, type PictureMatch, prepareRows } from './picture-index.ts';
export { keepRows, type Rows } from './prepared.ts';
