import { type Files, manifestOf } from '../files.ts';
import { loadPart } from '../parts.ts';
import { allowance } from './allowance.ts';
import { type Kit, type News, type Order, RUN } from './protocol.ts';

/** Nothing that has an address on a network. The workshop's own page forbids the frame to go to one. */
const POLICY = "default-src data: blob: 'unsafe-inline' 'unsafe-eval'; form-action 'none'; base-uri 'none'";
// Counted in beats and not by the clock, so that a laptop waking from sleep blames nobody's code.
const BEAT_MS = 500;
/** The guards stop nearly all endless code, so this can wait for the slowest laptop to draw its art. */
const MOST_SILENT_BEATS = 30;
const BEATS_TO_RELOAD = 8;

export type KitName = 'run-games' | 'run-lessons';

export const kitFor = (files: Files): KitName =>
  manifestOf(files)?.manyhands?.kind === 'tutorial' ? 'run-lessons' : 'run-games';

/** Why a frame cannot go on. */
export type Mishap = 'hung' | 'flood';

export interface Listener {
  /** Asked again when the frame loads itself again. */
  order(): Order;
  hear(news: Partial<Record<string, unknown>> & Pick<News, 'type'>): void;
  onMishap(mishap: Mishap): void;
}

const kits = new Map<KitName, Promise<Kit>>();

export function loadKit(name: KitName) {
  const kit = kits.get(name) ?? loadPart(name).then(async (part) => JSON.parse(await part.text()));
  kits.set(name, kit);
  kit.catch(() => kits.delete(name));
  return kit;
}

/** A frame with no origin. It loads the kit at once, unseen, and then waits to be told what to run. */
export class Frame {
  readonly element = document.createElement('iframe');
  readonly #ending = new AbortController();
  #port?: MessagePort;
  #listener?: Listener;

  constructor(
    parent: HTMLElement,
    readonly kit: Kit,
  ) {
    const { element } = this;
    const { signal } = this.#ending;
    const mayTell = allowance(1000, 300);
    const mayLoad = allowance(5, 1);
    let silentBeats = 0;

    const hear = ({ data }: MessageEvent) => {
      silentBeats = data?.type === 'leaving' ? MOST_SILENT_BEATS - BEATS_TO_RELOAD : 0;
      if (!mayTell()) this.#listener?.onMishap('flood');
      else if (typeof data?.type === 'string') this.#listener?.hear(data);
    };
    const greet = ({ source, data, ports: [port] }: MessageEvent) => {
      if (source !== element.contentWindow) return;
      if (data !== RUN || !port) return hear(new MessageEvent('message'));
      if (!mayLoad()) return this.#listener?.onMishap('flood');
      silentBeats = 0;
      this.#port?.close();
      this.#port = Object.assign(port, { onmessage: hear });
      this.send({ kit });
      if (this.#listener) this.send(this.#listener.order());
    };
    addEventListener('message', greet, { signal });
    const watchdog = setInterval(() => {
      if (!this.#listener || document.hidden) return;
      if (++silentBeats > MOST_SILENT_BEATS) this.#listener.onMishap('hung');
      else this.send({ ping: true });
    }, BEAT_MS);
    signal.addEventListener('abort', () => clearInterval(watchdog));

    element.setAttribute('sandbox', 'allow-scripts');
    element.allow = 'autoplay';
    element.inert = true;
    element.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${kit.agent}</script>`;
    parent.append(element);
  }

  send(order: Order) {
    this.#port?.postMessage(order);
  }

  run(listener: Listener) {
    this.#listener = listener;
    this.element.classList.add('run-started');
    this.send(listener.order());
  }

  reveal() {
    this.element.inert = false;
    this.element.classList.add('run-shown');
  }

  close() {
    this.#listener = undefined;
    this.#ending.abort();
    this.#port?.close();
    this.element.remove();
  }
}
