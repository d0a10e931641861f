import {
  type Crop,
  type Cut,
  type Draft,
  type Files,
  type Paper,
  piecesOf,
  type Sliders,
  withSources,
} from '@manyhands/art-import';
import type { ArtKinds, ArtPack } from '@manyhands/core';

export type Kind = keyof ArtKinds;

export interface Place {
  readonly kind: Kind;
  readonly slot: string;
}

/** jsfxr's parameters. */
export type Synth = { readonly [name: string]: number };

/** What a piece was made from, so that another tag, cut, crop or slider can be tried. Only `synth` is published. */
export interface Origin {
  /** `kept` is the file's name among the work's `files`. */
  readonly files?: readonly { name: string; kept: string }[];
  readonly tags?: readonly string[];
  readonly tag?: string;
  /** Only a still has one. */
  readonly cut?: Cut;
  /** It is made of numbered pictures. */
  readonly numbered?: boolean;
  readonly crop?: Crop;
  readonly paper?: Paper;
  readonly synth?: Synth;
}

/** A pack as the studio remembers it. A piece with no author of its own is the `artist`'s. */
export interface Work extends Draft {
  readonly format: 1;
  /** Tells it from the artist's other packs. */
  readonly id: string;
  /** The package's name, without its scope. */
  readonly name: string;
  readonly scope: string;
  /** The published version that it last was, such as `@sara/castles 1.2.0`. */
  readonly base?: string;
  /** When another pack was last opened in its place. */
  readonly left?: number;
  readonly artist: string;
  readonly tutorials?: { readonly [name: string]: string };
  readonly origins: { readonly [place: string]: Origin | undefined };
}

export const USUAL_LICENCE = 'CC-BY-4.0';

export const randomId = (): string => String(crypto.getRandomValues(new Uint32Array(2)));

export const newWork = (): Work => ({
  format: 1,
  id: randomId(),
  name: '',
  scope: '',
  artist: '',
  files: {},
  origins: {},
});

export const keyOf = ({ kind, slot }: Place): string => `${kind} ${slot}`;

/** jsfxr has a flag among its parameters. */
const numbersOf = (synth: Synth) =>
  Object.fromEntries(Object.entries(synth).map(([name, value]) => [name, Number(value)]));

/** By slot, the settings of the sounds that were made here. */
export const slidersOf = ({ sounds = {}, origins }: Work): Sliders =>
  Object.fromEntries(
    Object.keys(sounds).flatMap((slot) => {
      const synth = origins[keyOf({ kind: 'sounds', slot })]?.synth;
      return synth ? [[slot, numbersOf(synth)]] : [];
    }),
  );

export const originsFrom = (sliders: Sliders = {}): Work['origins'] =>
  Object.fromEntries(
    Object.entries(sliders).map(([slot, synth]) => [keyOf({ kind: 'sounds', slot }), { synth }]),
  );

export const titleOf = ({ title = {} }: Pick<ArtPack, 'title'>, language: string): string =>
  title[language] ?? title.en ?? Object.values(title)[0] ?? '';

export function withoutUnusedFiles(work: Work): Work {
  const used = new Set(
    Object.values(work.origins).flatMap((origin) => origin?.files?.map(({ kept }) => kept) ?? []),
  );
  withSources(work, (src) => {
    used.add(src);
    return src;
  });
  return {
    ...work,
    files: Object.fromEntries(Object.entries(work.files).filter(([name]) => used.has(name))),
  };
}

/** With no art, the piece is removed. */
export function withPiece(
  work: Work,
  place: Place,
  art?: ArtKinds[Kind],
  origin?: Origin,
  files?: Files,
): Work {
  const pieces: Record<string, unknown> = { ...work[place.kind], [place.slot]: art };
  if (!art) delete pieces[place.slot];
  return withoutUnusedFiles({
    ...work,
    [place.kind]: pieces,
    files: { ...work.files, ...files },
    origins: { ...work.origins, [keyOf(place)]: origin },
  });
}

export function signed(work: Work, artist: string): Draft {
  const { pictures, sounds, effects } = work;
  const copies = structuredClone({ pictures, sounds, effects });
  for (const { art } of piecesOf(copies)) Object.assign(art, { author: art.author.trim() || artist });
  return { ...work, ...copies };
}

const addresses = new Map<string, string>();

/** The work as a pack for this page. Files are named by content, so each needs one address. */
export function livePack(work: Work): ArtPack {
  const art = withSources(work, (src) => {
    const type = src.endsWith('.svg') ? 'image/svg+xml' : '';
    // The ending tells a renderer that it is a bitmap.
    if (!addresses.has(src))
      addresses.set(src, `${URL.createObjectURL(new Blob([work.files[src] as BlobPart], { type }))}#${src}`);
    return addresses.get(src) as string;
  });
  return { format: 1, id: 'studio', ...art };
}
