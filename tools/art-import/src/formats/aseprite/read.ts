import { type Bitmap, blank } from '../../bitmap.ts';
import { checkAnimation, checkSize, refuse } from '../../errors.ts';
import { limits } from '../../limits.ts';
import { type ArtFile, type Found, tagOf, USUAL_MS } from '../../reading.ts';
import { blendOver, times } from './blend.ts';
import { celReader } from './cels.ts';
import { type Cel, type Layer, parseFrames, parseHeader } from './parse.ts';

/** Layers may overlap this many times the pixels that an animation may have. */
const MOST_OVERLAP = 4;
const MOST_DEPTH = 100;
const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;

export function readAseprite({ name: file, bytes }: ArtFile): Found {
  const { count, width, height } = parseHeader(bytes);
  checkSize(file, width, height);
  checkAnimation(file, count, count * width * height);
  const sprite = parseFrames(bytes);
  const { sizeOf, draw } = celReader(file, sprite);

  // By depth: the layer or group that was last seen there.
  const path: Layer[] = [];
  const layers = sprite.layers.map((layer) => {
    if (layer.level > MOST_DEPTH) refuse('damaged', { file });
    path.splice(layer.level, Infinity, layer);
    const shows = path.every((step) => step.shows);
    // Other groups only keep the list of layers tidy.
    const groups = sprite.groupsBlend
      ? path.slice(0, -1).filter((one) => one.blend || one.opacity < 255)
      : [];
    return { ...layer, shows, groups, opacity: sprite.layersFade ? layer.opacity : 255 };
  });
  const layerOf = (cel: Cel) => layers[cel.layer] as (typeof layers)[0];

  const stacks = sprite.frames.map((frame) => ({
    ...frame,
    cels: frame.cels
      .filter((cel) => layers[cel.layer]?.shows)
      .sort((a, b) => a.layer + a.z - (b.layer + b.z) || a.z - b.z)
      .map((cel) =>
        cel.link === undefined
          ? cel
          : (sprite.frames[cel.link]?.cels.find(({ layer }) => layer === cel.layer) ??
            refuse('damaged', { file })),
      ),
  }));
  let pixels = 0;
  for (const cel of stacks.flatMap(({ cels }) => cels))
    pixels += sizeOf(cel).width * sizeOf(cel).height + layerOf(cel).groups.length * width * height;
  if (pixels > limits.animationPixels * MOST_OVERLAP) checkAnimation(file, Infinity, pixels);

  /** A group with a blend mode or an opacity is drawn by itself, and then laid down as one layer. */
  function flatten(cels: Cel[], palette: ArrayLike<number>[], depth = 0): Bitmap {
    const flat = blank(width, height);
    const groupOf = (cel: Cel) => layerOf(cel).groups[depth];
    const drawn = new Set<Layer>();
    for (const cel of cels) {
      const group = groupOf(cel);
      const { opacity, blend } = layerOf(cel);
      if (!group)
        blendOver(flat, draw(cel, palette), { ...cel, blend, opacity: times(cel.opacity, opacity) });
      else if (!drawn.has(group)) {
        drawn.add(group);
        const members = cels.filter((other) => groupOf(other) === group);
        blendOver(flat, flatten(members, palette, depth + 1), { ...group, left: 0, top: 0 });
      }
    }
    return flat;
  }

  return {
    frames: stacks.map(({ cels, palette, ms }) => ({ ...flatten(cels, palette), ms: ms || USUAL_MS })),
    layers: layers.map(({ name }) => name),
    tags: sprite.tags
      .filter(({ from, to }) => from <= to && from < count)
      .map(({ name, from, to, direction, repeat }) =>
        tagOf(name, from, Math.min(to, count - 1), DIRECTIONS[direction] ?? 'forward', repeat),
      ),
  };
}
