import { meadow, neon } from '@manyhands/assets';

const packs = { meadow, neon };
const SOLID = 128;

const share = (count, test) => {
  let passed = 0;
  for (let index = 0; index < count; index++) if (test(index)) passed++;
  return passed / count;
};

/** The share of pixels that plainly differ between two frames. */
const difference = (a, b) =>
  share(a.length / 4, (pixel) =>
    [0, 1, 2, 3].some((channel) => Math.abs(a[4 * pixel + channel] - b[4 * pixel + channel]) > 24),
  );

async function pixelsOf({ frames }) {
  const image = Object.assign(new Image(), { src: frames[0].src });
  await image.decode();
  const sheet = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true });
  sheet.drawImage(image, 0, 0);
  return frames.map(({ area: [x, y, width, height] = [0, 0, image.width, image.height] }) => ({
    inside: x >= 0 && y >= 0 && x + width <= image.width && y + height <= image.height,
    width,
    height,
    data: sheet.getImageData(x, y, width, height).data,
  }));
}

async function measurePicture(picture) {
  const frames = await pixelsOf(picture);
  return frames.map(({ inside, width, height, data }, index) => {
    const solid = (x, y) => data[4 * (y * width + x) + 3] >= SOLID;
    return {
      inside,
      size: [width, height],
      filled: share(width * height, (pixel) => data[4 * pixel + 3] >= SOLID),
      atEdge:
        share(width, (x) => solid(x, 0) || solid(x, height - 1)) +
          share(height, (y) => solid(0, y) || solid(width - 1, y)) >
        0,
      change: frames.length > 1 ? difference(data, frames.at(index - 1).data) : undefined,
    };
  });
}

/** How much the outlines of two pictures differ, whatever their colours. */
async function outlineDifference(id, ...slots) {
  const [[a], [b]] = await Promise.all(slots.map((slot) => pixelsOf(packs[id].pictures[slot])));
  return share(
    a.data.length / 4,
    (pixel) => a.data[4 * pixel + 3] >= SOLID !== b.data[4 * pixel + 3] >= SOLID,
  );
}

async function measureSound({ src, volume = 1 }) {
  const file = await (await fetch(src)).arrayBuffer();
  const sound = await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(file);
  const samples = sound.getChannelData(0);
  const mean = (of) => samples.reduce((sum, sample) => sum + of(sample), 0) / samples.length;
  return {
    channels: sound.numberOfChannels,
    peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    level: volume * Math.sqrt(mean((sample) => sample ** 2)),
    offset: Math.abs(mean((sample) => sample)),
    ends: Math.max(Math.abs(samples[0]), Math.abs(samples.at(-1))),
  };
}

const each = (slots, measure) =>
  Promise.all(Object.entries(slots).map(async ([slot, art]) => [slot, await measure(art)]));

Object.assign(window, {
  measure: {
    pictures: (id) => each(packs[id].pictures, measurePicture),
    sounds: (id) => each(packs[id].sounds, measureSound),
    outlineDifference,
  },
});
