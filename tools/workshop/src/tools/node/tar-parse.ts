// tar's own parser is made of Node's streams. The kit gives it a whole archive at once, which takes only its headers.
import { Header } from 'tar/header';
import { Pax } from 'tar/pax';

const BLOCK = 512;

type Listener = (value?: unknown) => void;

export class Parser {
  readonly #listeners: Record<string, Listener> = {};

  on(name: string, listener: Listener): void {
    this.#listeners[name] = listener;
  }

  end(archive: Buffer) {
    let extended: { path?: string } | undefined;
    for (let at = 0; at + BLOCK <= archive.length; ) {
      const { nullBlock, cksumValid, type, path, size = 0 } = new Header(archive, at);
      if (nullBlock) return;
      const bytes = archive.subarray(at + BLOCK, at + BLOCK + size);
      if (!cksumValid || bytes.length < size) return this.#listeners.error?.(new Error('A broken archive'));
      at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
      if (type === 'ExtendedHeader') extended = Pax.parse(`${bytes}`);
      else if (type === 'NextFileHasLongPath') extended = { path: `${bytes}`.replace(/\0.*/s, '') };
      else {
        const heard: Record<string, Listener> = {};
        const on = (name: string, listener: Listener) => Object.assign(heard, { [name]: listener });
        this.#listeners.entry?.({ type, path: extended?.path ?? path, size, on });
        heard.data?.(bytes);
        heard.end?.();
        extended = undefined;
      }
    }
  }
}
