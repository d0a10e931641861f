import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { artMessages, type Cut, pictureFor, type Reading, readArt, sniff } from '@manyhands/art-import';
import { createTranslator } from '@manyhands/core';
import { isFolder, loadFile, loadFolder, onDisk } from './files.ts';

const say = createTranslator('en', artMessages);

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
  const notes = reading.notes.map(say);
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
  const time = (ms: number) => `${say(Math.round(ms))} ms`;
  const total = frames.reduce((sum, { ms }) => sum + ms, 0);
  const about = sound
    ? `${say(sound.seconds)} s, ${sound.channels === 1 ? 'mono' : `${sound.channels} channels`}, ${sound.sampleRate} Hz`
    : frames.length === 1
      ? `a still of ${frames[0]?.width} × ${frames[0]?.height}`
      : `${frames.length} frames, ${time(total)} in all`;
  const lines = [
    `${reading.file}: ${format}, ${about}`,
    ...(frames.length > 1 ? frames : []).map(({ width, height, ms, name = '' }, index) =>
      `${String(index).padStart(4)}  ${width} × ${height}  ${time(ms).padStart(8)}  ${name}`.trimEnd(),
    ),
    ...tags.map(
      (tag) => `Tag ${tag.name}: ${tag.direction}, frames ${tag.frames.join(' ')}, ${time(tag.ms)}`,
    ),
    ...(layers?.length ? [`Layers: ${layers.join(', ')}`] : []),
    ...notes,
  ];
  // Names come from the file, and must not steer the terminal.
  console.log(lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n'));
}
