import { useEffect, useState } from 'preact/hooks';
import { sayIn } from './words.ts';

interface MediaProps {
  path: string;
  type: string;
  bytes: Uint8Array;
  language: string;
}

/** A `blob:` address has this page's origin, and an SVG opened from it in a new tab would run its scripts there. */
function useDataAddress(bytes: Uint8Array, type: string) {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const reader = new FileReader();
    reader.onload = () => setAddress(`${reader.result}`);
    reader.readAsDataURL(new Blob([bytes as BlobPart], { type }));
    return () => reader.abort();
  }, [bytes, type]);
  return address;
}

/** A picture or a sound. */
export function Media({ path, type, bytes, language }: MediaProps) {
  const src = useDataAddress(bytes, type);
  const [broken, setBroken] = useState<string>();
  const [size, setSize] = useState('');
  const onError = () => setBroken(src);
  return (
    <div class="editor-media">
      {!src ? null : src === broken ? (
        <p class="quiet">{sayIn(language)('not-shown')}</p>
      ) : type.startsWith('audio/') ? (
        // biome-ignore lint/a11y/useMediaCaption: A student's sound has no captions.
        <audio controls src={src} aria-label={path} onError={onError} />
      ) : (
        <>
          <img
            src={src}
            alt={path}
            onError={onError}
            onLoad={({ currentTarget: shown }) => setSize(`${shown.naturalWidth} × ${shown.naturalHeight}`)}
          />
          {type !== 'image/svg+xml' && (
            <bdi class="quiet" dir="ltr">
              {size}
            </bdi>
          )}
        </>
      )}
    </div>
  );
}
