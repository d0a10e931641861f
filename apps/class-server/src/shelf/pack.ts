import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { tarOf } from '@manyhands/package-format/tar';
import type { Files } from './tarball.ts';

/** A tarball as npm makes them. The same files give the same bytes, so that sending one twice does no harm. */
export const pack = (files: Files): Promise<Buffer> => promisify(gzip)(tarOf(files));
