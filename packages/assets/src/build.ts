// Draws and synthesises both packs into dist: a file for each slot, and an index that holds only data.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ArtPack, Picture } from '@manyhands/core';
import { at } from './draw/shapes.ts';
import { toSvg } from './draw/svg.ts';
import { meadow } from './meadow/index.ts';
import { neon } from './neon/index.ts';
import type { GameArt, PackSource, Sheet } from './pack.ts';
import { toWav } from './sound/wav.ts';

const ATTRIBUTION = { author: 'The Manyhands contributors', licence: 'MIT' };

function save(path: string, content: string | Uint8Array): string {
  const file = join('dist', path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return `./${path}`;
}

function savePicture(path: string, { size: [width, height], frames, ms, ...rest }: Sheet): Picture {
  const row = frames.map((frame, index) => at(index * width, 0, frame));
  const src = save(path, toSvg(width * frames.length, height, row));
  return {
    ...ATTRIBUTION,
    ...rest,
    frames: frames.map((_, index) =>
      frames.length === 1 ? { src } : { src, area: [index * width, 0, width, height], ms },
    ),
  };
}

function savePack({ id, title, games }: PackSource): ArtPack {
  const each = <Source, Art>(
    kind: (game: GameArt) => Record<string, Source>,
    make: (source: Source, name: string) => Art,
  ) =>
    Object.fromEntries(
      Object.entries(games).flatMap(([game, art]) =>
        Object.entries(kind(art)).map(([slot, source]) => [
          `${game}/${slot}`,
          make(source, `${id}/${game}-${slot.replaceAll('/', '-')}`),
        ]),
      ),
    );
  return {
    format: 1,
    id,
    title,
    credit: { package: '@manyhands/assets' },
    pictures: each(
      (game) => game.pictures,
      (sheet, name) => savePicture(`${name}.svg`, sheet),
    ),
    sounds: each(
      (game) => game.sounds,
      ({ samples, volume }, name) => ({ ...ATTRIBUTION, src: save(`${name}.wav`, toWav(samples)), volume }),
    ),
    effects: each(
      (game) => game.effects,
      (bursts) => ({ ...ATTRIBUTION, bursts }),
    ),
  };
}

/**
 * Bundlers find a file by a literal `new URL`, and may put a small file's whole content in its place, so
 * each is named once. The wrapper marked as pure lets them drop the data of a pack that an app does not use.
 */
function toExport(pack: ArtPack): string {
  const files = new Map<string, string>();
  const data = JSON.stringify(pack).replace(/"(\.\/[^"]+)"/g, (_, path: string) => {
    if (!files.has(path)) files.set(path, `file${files.size}`);
    return files.get(path) as string;
  });
  return [
    `export const ${pack.id} = /* @__PURE__ */ (() => {`,
    ...[...files].map(([path, name]) => `  const ${name} = new URL('${path}', import.meta.url).href;`),
    `  return ${data.replace(/"\w+\/[\w/]+":/g, '\n    $&')};`,
    '})();\n',
  ].join('\n');
}

// This program is itself compiled into dist, and is no part of the package.
rmSync('dist', { recursive: true, force: true });

const packs = [meadow, neon].map(savePack);
save('index.js', packs.map(toExport).join('\n'));
save(
  'index.d.ts',
  `import type { ArtPack } from '@manyhands/core';\n\n${packs.map(({ id }) => `export declare const ${id}: ArtPack;\n`).join('')}`,
);
