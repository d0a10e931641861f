// The JSON that Aseprite and TexturePacker write beside a sheet is one format, with a few fields of each one's own.
import * as v from 'valibot';
import { blank, crop, drawOver, orient } from '../bitmap.ts';
import { checkAnimation, checkSize, decoding, refuse } from '../errors.ts';
import { baseName, folderOf, plain, stemOf } from '../names.ts';
import { type ArtFile, type PictureReading, type Tag, tagOf, USUAL_MS } from '../reading.ts';
import { sniff, textOf } from '../sniff.ts';
import { isRaster, readStill } from './raster.ts';

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const point = v.optional(v.object({ x: v.number(), y: v.number() }));
const frameFields = {
  frame: v.object({ x: whole, y: whole, w: whole, h: whole }),
  rotated: v.optional(v.boolean()),
  spriteSourceSize: point,
  sourceSize: v.optional(v.object({ w: whole, h: whole })),
  duration: v.optional(whole),
  anchor: point,
  pivot: point,
};
const frameTag = v.object({
  name: v.string(),
  from: whole,
  to: whole,
  direction: v.optional(v.picklist(['forward', 'reverse', 'pingpong', 'pingpong_reverse']), 'forward'),
  repeat: v.optional(v.union([v.string(), v.number()]), 0),
});
const sheetSchema = v.object({
  frames: v.union([
    v.array(v.object({ ...frameFields, filename: v.optional(v.string()) })),
    v.pipe(
      v.record(v.string(), v.object(frameFields)),
      v.transform((byName) => Object.entries(byName).map(([filename, frame]) => ({ ...frame, filename }))),
    ),
  ]),
  animations: v.optional(v.record(v.string(), v.array(v.string())), {}),
  meta: v.optional(
    v.object({
      app: v.optional(v.string(), ''),
      image: v.optional(v.string()),
      frameTags: v.optional(v.array(frameTag), []),
      layers: v.optional(v.array(v.object({ name: v.string() }))),
    }),
    {},
  ),
});

function parseSheet({ name, bytes }: ArtFile) {
  return decoding(name, () => {
    const json = JSON.parse(textOf(bytes));
    // For Phaser, TexturePacker puts the frames and the picture's name one level down.
    const [texture] = json.textures ?? [];
    return v.parse(
      sheetSchema,
      texture ? { ...texture, meta: { ...json.meta, image: texture.image } } : json,
    );
  });
}

/** The picture that a sheet's JSON names or, failing that, the one of its own name. */
export async function pictureFor<File extends { name: string }>(json: ArtFile, files: readonly File[]) {
  const { image = '' } = (await parseSheet(json)).meta;
  const beside = files.filter(({ name }) => name !== json.name && folderOf(name) === folderOf(json.name));
  const namesakes = beside.filter(({ name }) => stemOf(name) === stemOf(json.name));
  return {
    wanted: baseName(image) || `${baseName(json.name).replace(/\..*/, '')}.png`,
    picture:
      beside.find(({ name }) => plain(baseName(name)) === plain(baseName(image))) ??
      namesakes.find(({ name }) => /\.(png|webp|jpe?g|gif|avif|bmp)$/i.test(name)),
  };
}

/** EXIF's name for a picture that is stored turned clockwise, as TexturePacker turns frames. */
const TURNED_CLOCKWISE = 8;

export async function readSheet(json: ArtFile, others: readonly ArtFile[]): Promise<PictureReading> {
  const file = json.name;
  const { frames: places, animations, meta } = await parseSheet(json);
  const { wanted, picture = others.length === 1 ? others[0] : undefined } = await pictureFor(json, others);
  const format = picture && (await sniff(picture));
  if (!picture || !format || !isRaster(format)) return refuse('no-sheet', { file, picture: wanted });

  let pixels = 0;
  for (const { frame, sourceSize: { w, h } = frame } of places) {
    checkSize(file, w, h);
    pixels += Math.max(w * h, frame.w * frame.h);
  }
  checkAnimation(file, places.length, pixels);

  const sheet = await readStill(picture, format);
  const frames = places.map((place) => {
    const { frame, rotated, sourceSize = frame, spriteSourceSize: offset, anchor = place.pivot } = place;
    const [across, down] = rotated ? [frame.h, frame.w] : [frame.w, frame.h];
    if (frame.x + across > sheet.width || frame.y + down > sheet.height)
      refuse('outside-sheet', { file, picture: picture.name });
    const trimmed = orient(crop(sheet, frame.x, frame.y, across, down), rotated ? TURNED_CLOCKWISE : 1);
    return {
      ...drawOver(
        blank(sourceSize.w, sourceSize.h),
        trimmed,
        Math.round(offset?.x ?? 0),
        Math.round(offset?.y ?? 0),
      ),
      ms: place.duration || USUAL_MS,
      name: place.filename,
      ...(anchor && { anchor: [anchor.x, anchor.y] as const }),
    };
  });

  const indexes = new Map(frames.map(({ name }, index) => [name, index]));
  const tags: Tag[] = [
    ...meta.frameTags
      // An export of one tag lists the file's other tags too.
      .filter(({ from, to }) => from <= to && to < frames.length)
      .map(({ name, from, to, direction, repeat }) => tagOf(name, from, to, direction, Number(repeat))),
    ...Object.entries(animations)
      .map(([name, names]) => ({
        name,
        direction: 'forward' as const,
        frames: names.flatMap((frame) => indexes.get(frame) ?? []),
      }))
      .filter((tag) => tag.frames.length > 0),
  ];
  const isAseprite = /sprite\.org|libresprite/.test(meta.app) || places.some(({ duration }) => duration);
  return {
    kind: 'pictures',
    format: isAseprite ? 'aseprite-json' : 'texturepacker',
    file,
    frames,
    tags,
    layers: meta.layers?.map(({ name }) => name),
    notes: others
      .filter((other) => other !== picture)
      .map(({ name }) => ({ key: 'left-out', params: { file: name } })),
  };
}
