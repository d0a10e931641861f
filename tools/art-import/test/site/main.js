import { readArt } from '../../dist/index.js';

// The importer gets what a page on plain HTTP has. Only the test keeps Chromium's own frame decoder.
const { ImageDecoder } = window;
for (const name of ['ImageDecoder', 'AudioDecoder', 'AudioEncoder', 'VideoDecoder', 'VideoEncoder'])
  delete window[name];

const bytesOf = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
const textOf = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

function drawn(image, width, height) {
  const pen = new OffscreenCanvas(width, height).getContext('2d');
  pen.drawImage(image, 0, 0, width, height);
  return { width, height, data: textOf(pen.getImageData(0, 0, width, height).data) };
}

window.chromium = {
  async read(text) {
    const { frames = [], bytes = [], once, ending } = await readArt([{ name: 'art', bytes: bytesOf(text) }]);
    return {
      once,
      ending,
      bytes: textOf(bytes),
      frames: frames.map((one) => ({ ...one, data: textOf(one.data) })),
    };
  },

  async show(text, type) {
    const image = Object.assign(new Image(), { src: `data:${type};base64,${text}` });
    await image.decode();
    const still = { frames: [{ ...drawn(image, image.width, image.height), ms: 100 }] };
    if (!(await ImageDecoder.isTypeSupported(type))) return still;
    const decoder = new ImageDecoder({ data: bytesOf(text), type });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const { frameCount, animated, repetitionCount } = decoder.tracks.selectedTrack;
    if (!animated || frameCount < 2) return still;
    const frames = [];
    for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
      const frame = (await decoder.decode({ frameIndex })).image;
      // An <img> slows down the shortest frames, and the decoder does not.
      frames.push({
        ...drawn(frame, image.width, image.height),
        ms: frame.duration > 10_000 ? frame.duration / 1000 : 100,
      });
      frame.close();
    }
    return { frames, once: repetitionCount === 0 };
  },

  async play(text) {
    const sound = await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(bytesOf(text).buffer);
    return Array.from({ length: sound.numberOfChannels }, (_, channel) => [...sound.getChannelData(channel)]);
  },
};
