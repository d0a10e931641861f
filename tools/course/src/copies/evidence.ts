import type { Evidence, Excerpt } from '../model.ts';
import { textOf } from '../read/files.ts';
import type { Sighting } from './sightings.ts';

/** One of two files that are alike, with the stretches of its text that they share. */
export type Side = Sighting['copy'] & { shared: Int32Array };

const PICTURE = /\.(png|gif|jpe?g|webp|avif|svg)$/i;
const MAX_PICTURE_BYTES = 300_000;

function excerpt({ version: { name, number }, file, path, shared }: Side): Excerpt {
  const type =
    file.size <= MAX_PICTURE_BYTES && PICTURE.exec(file.path)?.[1]?.toLowerCase().replace('svg', 'svg+xml');
  return {
    package: name,
    version: number,
    path,
    shared,
    text: () => textOf(file),
    picture: () => (type ? `data:image/${type};base64,${file.read().toString('base64')}` : undefined),
  };
}

export const evidenceFor = (copy: Side, original: Side, percent: number, isSame: boolean): Evidence => ({
  kind: isSame ? 'identical' : 'similar',
  package: copy.version.name,
  version: copy.version.number,
  path: copy.path,
  sides: { copy: excerpt(copy), original: excerpt(original), percent },
});
