// A picture that was pixelated, or filled with one colour, has lost the edges by which others are compared.
import { product } from './altered.ts';
import { factsOf, type Look, onGround, planesOf } from './look.ts';
import { cutOut, overlay } from './overlay.ts';
import { correlation, highest, lowest, type Plane, resample } from './plane.ts';

const WHOLE = { left: 0, top: 0, width: 1, height: 1 };
const MAX_STRETCH = 1.25;
const [ROUGH_SIDE, ROUGHLY_ALIKE, MAX_CLOSE] = [8, 0.8, 3];
/** How many blocks a pixelated picture has along a side, and how much of its change lies on their borders. */
const [FEWEST_BLOCKS, MOST_BLOCKS, ON_GRID] = [8, 21, 0.8];
const SPREAD = 4.5;
/** A drawing of a few straight lines lies on some grid by chance, so it must be more like its original. */
const FEW_LINES = 18;
const [BLOCKS_ALIKE, LINES_ALIKE, SHAPES_ALIKE] = [0.93, 0.98, 0.997];
/** Anyone may draw a shape that is as like a disc or a box as this. */
const PLAIN_SHAPE = 0.9;
const WHITE = 255;

function channelsOf(look: Look): Plane[] {
  const { light, blue, red, clear } = planesOf(look);
  return [onGround(light, clear, WHITE), blue, red, ...(clear ? [clear] : [])];
}

/** The side of a picture's blocks, in cells, if it is made of blocks. */
function blocksOf(channels: Plane[]): { side: number; hasFewLines: boolean } | undefined {
  const { width, height } = channels[0] as Plane;
  const [across, down] = [new Float32Array(width - 1), new Float32Array(height - 1)];
  for (const { values } of channels.filter((plane) => plane.width === width)) {
    for (let y = 0; y < height - 1; y++) {
      for (let x = 0, at = y * width; x < width - 1; x++, at++) {
        const value = values[at] as number;
        across[x] = (across[x] as number) + ((values[at + 1] as number) - value) ** 2;
        down[y] = (down[y] as number) + ((values[at + width] as number) - value) ** 2;
      }
    }
  }
  const beatOf = (changes: Float32Array, period: number) => {
    let [real, imaginary, sum] = [0, 0, 1];
    for (let at = 0; at < changes.length; at++) {
      const [change, angle] = [changes[at] as number, (2 * Math.PI * at) / period];
      real += change * Math.cos(angle);
      imaginary += change * Math.sin(angle);
      sum += change;
    }
    // A look's blur spreads some of each border's change into the blocks.
    return Math.hypot(real, imaginary) / sum / Math.exp(-SPREAD / period ** 2);
  };
  let [best, strongest]: [number | undefined, number] = [undefined, ON_GRID];
  for (let blocks = FEWEST_BLOCKS; blocks <= MOST_BLOCKS; blocks += 0.25) {
    const period = Math.sqrt(width * height) / blocks;
    const beat =
      beatOf(across, period) > strongest ? Math.min(beatOf(across, period), beatOf(down, period)) : 0;
    if (beat > strongest) [best, strongest] = [period, beat];
  }
  const linesIn = (changes: Float32Array) =>
    changes.reduce((sum, one) => sum + one, 0) ** 2 / product(changes, changes);
  return best ? { side: best, hasFewLines: Math.min(linesIn(across), linesIn(down)) < FEW_LINES } : undefined;
}

/** Where a picture is empty, if all the rest of it has one colour. */
function silhouetteOf(look: Look): Plane | undefined {
  const { light, clear } = planesOf(look);
  const { ground } = factsOf(look);
  const range = highest(light) - lowest(light) || 1;
  const shape = clear ?? {
    ...light,
    values: light.values.map((value) => WHITE * (1 - Math.abs(value - ground) / range)),
  };
  const [least, most] = [lowest(shape), highest(shape)];
  const filled = light.values.filter((_, at) => (shape.values[at] as number) < least + (most - least) / 8);
  const empty = shape.values.filter((value) => value > most - (most - least) / 8);
  const inside = { ...light, values: filled };
  if (filled.length + empty.length < 0.6 * light.values.length || filled.length === 0) return;
  if (highest(inside) - lowest(inside) > 40) return;
  const isPlain = [2, 4, 16].some((power) => {
    const plain = shape.values.map((_, at) => {
      const [x, y] = [
        ((at % shape.width) + 0.5) / shape.width,
        (Math.floor(at / shape.width) + 0.5) / shape.height,
      ];
      return +(Math.abs(x - 0.5) ** power + Math.abs(y - 0.5) ** power > 0.46 ** power);
    });
    return correlation(plain, shape.values) > PLAIN_SHAPE;
  });
  return isPlain ? undefined : shape;
}

const roughly = (plane: Plane) =>
  resample(plane, ROUGH_SIDE, ROUGH_SIDE, plane.width / 12, plane.height / 12).values;

/** Without the smooth shading that any two photos of paper share. */
function unshaded(plane: Plane): number[] {
  const { width, height, values } = plane;
  const shading = resample(plane, width, height, width / 8, height / 8).values;
  return Array.from(values, (value, at) => value - (shading[at] as number));
}

/** How alike two pictures are in all their channels, once each is blurred by so many cells and one is laid over the other. */
function likenessOf(copy: Plane[], original: Plane[], blur: number): number {
  const { width, height } = copy[0] as Plane;
  const [ours, theirs] = [copy, original].map((planes) =>
    planes
      .slice(0, Math.min(copy.length, original.length))
      .map((plane) =>
        resample(plane, width, height, (blur * plane.width) / width, (blur * plane.height) / height),
      ),
  ) as [Plane[], Plane[]];
  const guide = ours.length === 4 ? 3 : 0;
  const { window } = overlay(ours[guide] as Plane, theirs[guide] as Plane, WHOLE, 10, 2);
  // Colour changes less than brightness does, and tells as much.
  const weighed = (planes: Plane[]) =>
    planes.flatMap((plane, channel) =>
      unshaded(plane).map((value) => value * ([1, 2, 2, 0.5][channel] as number)),
    );
  return correlation(weighed(ours), weighed(theirs.map((plane) => cutOut(plane, window, ours[0] as Plane))));
}

interface Entry<Item> {
  item: Item;
  look: Look;
  ratio: number;
  /** These are worked out only once a blunted picture is searched for. */
  rough?: { light: Float32Array; clear?: Float32Array };
}

/** Finds the originals of pixelated pictures and of silhouettes. Little is left of them, so a match is never sure. */
export class BluntedIndex<Item> {
  private readonly entries: Entry<Item>[] = [];

  add(look: Look, item: Item): void {
    const { width, height } = factsOf(look);
    this.entries.push({ item, look, ratio: width / height });
  }

  search(look: Look): { item: Item; percent: number }[] {
    const { width, height, columns } = factsOf(look);
    const channels = channelsOf(look);
    const shape = silhouetteOf(look);
    const { side: block = 0, hasFewLines } = (!shape && blocksOf(channels)) || {};
    // Pixel art that was drawn at its own size is not pixelated.
    if (!shape && (block * width) / columns < 1.5) return [];
    const ours = roughly(shape ?? (channels[0] as Plane));
    const guesses = this.entries.flatMap((entry) => {
      const stretch = width / height / entry.ratio;
      if (Math.max(stretch, 1 / stretch) > MAX_STRETCH) return [];
      if (!entry.rough) {
        const [light, , , clear] = channelsOf(entry.look);
        entry.rough = { light: roughly(light as Plane), clear: clear && roughly(clear) };
      }
      const theirs = shape ? entry.rough.clear : entry.rough.light;
      const alike = theirs ? correlation(ours, theirs) : 0;
      return alike > ROUGHLY_ALIKE ? { entry, alike } : [];
    });
    return guesses
      .sort((a, b) => b.alike - a.alike)
      .slice(0, MAX_CLOSE)
      .flatMap(({ entry: { item, look: other } }) => {
        const theirs = channelsOf(other);
        const alike = shape
          ? likenessOf([shape], theirs.slice(3), 0.6)
          : likenessOf(channels, theirs, 0.7 * block);
        const least = shape ? SHAPES_ALIKE : hasFewLines ? LINES_ALIKE : BLOCKS_ALIKE;
        return alike >= least ? { item, percent: Math.floor(90 * alike) } : [];
      });
  }
}
