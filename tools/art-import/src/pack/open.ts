import { parseManifest, targetOf } from '@manyhands/package-format';
import * as v from 'valibot';
import { decoding, refuse } from '../errors.ts';
import { isRaster, measureRaster } from '../formats/raster.ts';
import type { ArtFile } from '../reading.ts';
import { isSound, sniff, textOf } from '../sniff.ts';
import { type Draft, keep, withSources } from './draft.ts';
import { manifestSchema, packSchema } from './schema.ts';
import type { PackageSettings } from './write.ts';

export interface OpenedPackage extends Required<PackageSettings> {
  /** One for each pack that the package exports. */
  readonly drafts: readonly Draft[];
}

/** A pack may come from anyone, so its files meet the same limits as new ones, and its drawings are cleaned. */
async function admit(file: ArtFile): Promise<[bytes: Uint8Array, ending: string] | undefined> {
  const format = await sniff(file);
  if (format === 'svg') {
    const { readSvg } = await import('../formats/svg.ts');
    const { frames } = await decoding(file.name, () => readSvg(file));
    return [new TextEncoder().encode(frames[0].svg), 'svg'];
  }
  if (isSound(format)) {
    const { bytes, ending } = await (await import('../formats/sound.ts')).readSound(file, format);
    return [ending === format ? file.bytes : bytes, ending];
  }
  if (isRaster(format)) await measureRaster(file);
  else return undefined;
  return [file.bytes, format.replace('jpeg', 'jpg').replace('apng', 'png')];
}

/** Opens a package's files for editing, without running any of them. `file` is what messages call it. */
export async function openPackage(files: readonly ArtFile[], file: string): Promise<OpenedPackage> {
  const byName = new Map(files.map((one) => [one.name, one]));
  const textAt = (path: string) => textOf((byName.get(path) ?? refuse('not-a-pack', { file })).bytes);
  const manifest = await decoding(file, () => v.parse(manifestSchema, parseManifest(textAt('package.json'))));
  const resolve = (path: string, from = '') =>
    decodeURIComponent(new URL(path, `file:///${from}`).pathname.slice(1));
  const entry = await decoding(file, () => resolve(targetOf(manifest, '.') ?? manifest.main));
  const code = textAt(entry);

  const { exportedData } = await import('./module-data.ts');
  const exported = await decoding(file, () => exportedData(code)).catch(() =>
    refuse('program-pack', { file }),
  );
  const packs = exported.filter((value) => v.is(v.object({ format: v.number(), id: v.string() }), value));
  if (packs.length === 0) refuse('not-a-pack', { file });

  const drafts: Draft[] = [];
  for (const pack of packs) {
    if (pack.format !== 1) refuse('newer-pack', { file });
    const checked = v.safeParse(packSchema, pack, { abortEarly: true });
    if (!checked.success) refuse('bad-pack', { file, place: v.getDotPath(checked.issues[0]) ?? entry });
    const names = new Map<string, string>();
    withSources(checked.output, (src) => {
      names.set(src, src);
      return src;
    });
    const kept = {};
    for (const src of names.keys()) {
      const found = byName.get(await decoding(file, () => resolve(src, entry)));
      const admitted = found && (await admit(found));
      names.set(
        src,
        admitted ? keep(kept, ...admitted) : refuse('lost-file', { file, name: src.slice(0, 80) }),
      );
    }
    const art = withSources(checked.output, (src) => names.get(src) as string);
    drafts.push({ title: checked.output.title, ...art, files: kept });
  }
  const tutorials = Object.entries(manifest.devDependencies).filter(([name]) =>
    /^@(?!manyhands\/|types\/)/.test(name),
  );
  const { name, version, sliders } = manifest;
  return { name, version, sliders, tutorials: Object.fromEntries(tutorials), drafts };
}
