import type { Excerpt } from '../model.ts';
import { type PackageFile, textOf } from '../read/files.ts';
import type { Version } from '../read/versions.ts';

/** Stretches of a file, as starts and ends in turn. It keeps no text, so it may outlive the reading of its version. */
export const excerptOf = ({ name, number }: Version, file: PackageFile, spans: number[]): Excerpt => ({
  package: name,
  version: number,
  path: file.path,
  shared: Int32Array.from(spans),
  text: () => textOf(file),
  picture: () => undefined,
});
