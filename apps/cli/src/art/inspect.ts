import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { artMessages, type Cut, pictureFor, type Reading, readArt, sniff } from '@manyhands/art-import';
import { createTranslator } from '@manyhands/core';
import { language, say } from '../language.ts';
import { isFolder, loadFile, loadFolder, onDisk } from './files.ts';

/** A sheet's JSON brings its picture along. */
async function load(paths: string[]) {
  const files = paths.flatMap((path) => (isFolder(path) ? loadFolder(path) : loadFile(path, basename(path))));
  const [first] = files;
  if (!first || files.length > 1 || (await sniff(first)) !== 'sheet') return files;
  const folder = dirname(paths[0] as string);
  const beside = onDisk(folder, () => readdirSync(folder)).map((name) => ({ name }));
  const { picture } = await pictureFor(first, beside);
  return picture ? [first, loadFile(join(folder, picture.name), picture.name)] : files;
}

function summarise(reading: Reading) {
  const notes = reading.notes.map(createTranslator(language, artMessages));
  if (reading.kind === 'sounds') {
    const { format, seconds, channels, sampleRate, codec } = reading;
    return { format, frames: [], tags: [], sound: { seconds, channels, sampleRate, codec }, notes };
  }
  const frames = reading.frames.map(({ width, height, ms, name, anchor }) => ({
    width,
    height,
    ms,
    name,
    anchor,
  }));
  const tags = reading.tags.map((tag) => ({
    ...tag,
    ms: tag.frames.reduce((sum, index) => sum + (frames[index]?.ms ?? 0), 0),
  }));
  return { format: reading.format, frames, tags, layers: reading.layers, notes };
}

export async function inspect(paths: string[], { cut, json }: { cut?: Cut; json?: boolean }): Promise<void> {
  const reading = await readArt(await load(paths), { cut });
  const summary = summarise(reading);
  if (json) return console.log(JSON.stringify(summary, null, 2));

  const { format, frames, tags, sound, layers, notes } = summary;
  const time = (ms: number) => say('art.ms', { ms: Math.round(ms) });
  const total = frames.reduce((sum, { ms }) => sum + ms, 0);
  const size = `${frames[0]?.width} × ${frames[0]?.height}`;
  const about = sound
    ? say('art.sound', {
        seconds: sound.seconds ?? 0,
        channels:
          sound.channels === 1 ? say('art.mono') : say('art.channels', { count: sound.channels ?? 0 }),
        rate: `${sound.sampleRate}`,
      })
    : frames.length === 1
      ? say('art.still', { size })
      : say('art.animation', { count: frames.length, total: time(total) });
  const lines = [
    `${reading.file}: ${format}, ${about}`,
    ...(frames.length > 1 ? frames : []).map(({ width, height, ms, name = '' }, index) =>
      `${String(index).padStart(4)}  ${width} × ${height}  ${time(ms).padStart(8)}  ${name}`.trimEnd(),
    ),
    ...tags.map((tag) =>
      say('art.tag', {
        name: tag.name,
        direction: tag.direction,
        frames: tag.frames.join(' '),
        time: time(tag.ms),
      }),
    ),
    ...(layers?.length ? [say('art.layers', { layers: layers.join(', ') })] : []),
    ...notes,
  ];
  // Names come from the file, and must not steer the terminal.
  console.log(lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n'));
}
