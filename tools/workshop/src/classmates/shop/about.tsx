import { InputError } from '@manyhands/languages';
import type { Listing } from '@manyhands/scaffold';
import { useState } from 'preact/hooks';
import type { Classroom } from '../../classroom.ts';
import { type Files, textOf } from '../../files.ts';
import { Fault } from '../../task.tsx';
import { registryOf } from '../install/registry.ts';
import { phrase, sayIn } from '../words.ts';
import type { ShopProps } from './actions.tsx';
import { inPackage, Readme } from './readme.tsx';
import { useAnswer } from './use-shop.ts';

const MOST_BYTES = 100_000;
const MOST_FILES = 200;

async function filesOf({ name, version }: Listing, classroom: Classroom): Promise<Files> {
  const registry = registryOf(classroom);
  const from = async (isFresh: boolean) => (await registry.packument(name, isFresh)).versions[version];
  const release = (await from(false)) ?? (await from(true));
  if (!release) throw new InputError(phrase('install.no-version', { name, range: version }));
  return (await registry.open(release)).files;
}

function Contents({
  name,
  path,
  bytes,
  language,
}: {
  name: string;
  path: string;
  bytes: Uint8Array;
  language: string;
}) {
  const say = sayIn(language);
  const src = inPackage(path.split('/').map(encodeURIComponent).join('/'), name);
  if (/\.(png|jpe?g|gif|webp|avif|svg)$/i.test(path)) return <img src={src} alt={path} />;
  // biome-ignore lint/a11y/useMediaCaption: a sound effect has no words
  if (/\.(wav|mp3|m4a|ogg)$/i.test(path)) return <audio controls src={src} aria-label={path} />;
  const start = bytes.subarray(0, MOST_BYTES);
  if (start.includes(0)) return <p class="quiet">{say('not-text')}</p>;
  return (
    <>
      <pre class="mates-code">{textOf(start)}</pre>
      {bytes.length > MOST_BYTES && <p class="quiet">{say('cut')}</p>}
    </>
  );
}

/** A package's README and files. Those of one that is in the project open in the editor. */
export function About({
  listing,
  classroom,
  language,
  shopping,
  showPlace,
}: ShopProps & { listing: Listing }) {
  const { name, version } = listing;
  const say = sayIn(language);
  const [opened, setOpened] = useState<string>();
  const [most, setMost] = useState(MOST_FILES);
  const { value: latest, fault } = useAnswer(() => filesOf(listing, classroom), [name, version]);
  const placed = shopping.install?.placed.find((one) => one.name === name);
  const files = placed?.files ?? latest;
  if (!files)
    return fault ? <Fault fault={fault} language={language} /> : <p role="status">{say('loading')}</p>;
  const paths = [...files.keys()].sort();
  const open = (path: string) =>
    placed ? showPlace({ file: `${placed.folder}/${path}` }) : setOpened(path === opened ? undefined : path);
  return (
    <>
      <Readme {...{ name, files, language }} />
      <h3>{say('files', { version: placed?.version ?? version })}</h3>
      <ul class="mates-files">
        {paths.slice(0, most).map((path) => (
          <li key={path}>
            <button
              type="button"
              class="mates-link"
              aria-expanded={placed ? undefined : path === opened}
              onClick={() => open(path)}
            >
              <code>{path}</code>
            </button>
            {!placed && path === opened && (
              <Contents {...{ name, path, language }} bytes={files.get(path) as Uint8Array} />
            )}
          </li>
        ))}
      </ul>
      {paths.length > most && (
        <button type="button" onClick={() => setMost(most + MOST_FILES)}>
          {say('more')}
        </button>
      )}
    </>
  );
}
