export { isBlank, type Look } from './look.ts';
export { lookOf } from './look-of.ts';
export { PictureIndex, type PictureMatch } from './picture-index.ts';
