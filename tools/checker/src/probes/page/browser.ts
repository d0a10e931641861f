// A page with a real tree of elements and real events, but no layout, pixels or sound.
import * as dom from 'linkedom/worker';

const [WIDTH, HEIGHT] = [1024, 600];

/** Has every member, takes every call, and counts as 0. */
export function anything(known: object = {}): never {
  return new Proxy(
    Object.assign(function inert() {}, known),
    {
      get(target, key) {
        if (key in known || Object.hasOwn(target, key)) return Reflect.get(target, key);
        if (key === Symbol.toPrimitive) return () => 0;
        return typeof key === 'symbol' || key === 'then' ? undefined : anything();
      },
      apply: () => anything(),
      construct: () => anything(known),
    },
  ) as never;
}

class AbortController {
  signal = Object.assign(new dom.EventTarget(), { aborted: false });
  abort() {
    this.signal.aborted = true;
    this.signal.dispatchEvent(new dom.Event('abort'));
  }
}

/** What has been done with the canvases. */
interface Painting {
  readonly words: string[];
  /** Each call that leaves a mark or gives it a form. */
  readonly calls: Set<string>;
  hasPen: boolean;
}

const MARKING = [
  'fill',
  'stroke',
  'fillRect',
  'strokeRect',
  'rect',
  'roundRect',
  'ellipse',
  'arc',
  'lineTo',
  'drawImage',
  'putImageData',
];

/** Every picture loads, a moment after it is asked for. */
function furnishImages() {
  const size = { complete: true, naturalWidth: 8, naturalHeight: 8 };
  Object.assign(dom.HTMLImageElement.prototype, size);
  Object.defineProperty(dom.HTMLImageElement.prototype, 'src', {
    get() {
      return this.getAttribute('src') ?? '';
    },
    set(src) {
      this.setAttribute('src', src);
      setTimeout(() => this.dispatchEvent(new dom.Event('load')));
    },
  });
}

function furnishElements(painting: Painting) {
  const box = { x: 0, y: 0, left: 0, top: 0, right: WIDTH, bottom: HEIGHT, width: WIDTH, height: HEIGHT };
  function write(text: unknown) {
    if (!painting.calls.has(`${text}`)) painting.words.push(`${text}`);
    painting.calls.add(`${text}`);
  }
  const note =
    (name: string) =>
    (...args: unknown[]) =>
      void painting.calls.add(`${name} ${args.filter((one) => typeof one === 'number')}`);
  const marks = Object.fromEntries(MARKING.map((name) => [name, note(name)]));
  const idle = [
    'scrollIntoView',
    'scrollTo',
    'scrollBy',
    'setPointerCapture',
    'releasePointerCapture',
    'showModal',
    'show',
    'close',
    'pause',
    'load',
  ];
  const members = {
    ...Object.fromEntries(idle.map((name) => [name, () => {}])),
    ...{
      clientWidth: WIDTH,
      offsetWidth: WIDTH,
      scrollWidth: WIDTH,
      clientLeft: 0,
      offsetLeft: 0,
      scrollLeft: 0,
    },
    ...{
      clientHeight: HEIGHT,
      offsetHeight: HEIGHT,
      scrollHeight: HEIGHT,
      clientTop: 0,
      offsetTop: 0,
      scrollTop: 0,
    },
    getBoundingClientRect: () => box,
    getClientRects: () => [box],
    animate: () => anything(),
    getAnimations: () => [],
    play: async () => {},
    decode: async () => {},
  };
  for (const [name, value] of Object.entries(members)) {
    Object.defineProperty(dom.Element.prototype, name, { value, writable: true, configurable: true });
  }
  Object.assign(dom.HTMLCanvasElement.prototype, {
    getContext(this: unknown, kind: string) {
      painting.hasPen ||= kind === '2d';
      return anything({
        ...marks,
        canvas: this,
        fillText: write,
        strokeText: write,
        measureText: () => anything({ width: 10 }),
      });
    },
    toDataURL: () => 'data:,',
  });

  // Browsers drop a listener when its signal is aborted.
  const { addEventListener } = dom.EventTarget.prototype;
  dom.EventTarget.prototype.addEventListener = function (
    type: string,
    listener: unknown,
    options?: { signal?: AbortController['signal'] },
  ) {
    Reflect.apply(addEventListener, this, [type, listener, options]);
    options?.signal?.addEventListener('abort', () => this.removeEventListener(type, listener), {});
  };
}

export function addBrowser() {
  const { document, Image } = dom.parseHTML('<!doctype html><html><head></head><body></body></html>');
  const painting: Painting = { words: [], calls: new Set(), hasPen: false };
  const window = new dom.EventTarget();
  furnishElements(painting);
  furnishImages();
  const inert = [
    'Audio',
    'AudioContext',
    'OffscreenCanvas',
    'Path2D',
    'DOMMatrix',
    'CSS',
    'CSSStyleSheet',
    'FontFace',
    'ResizeObserver',
    'IntersectionObserver',
    'MutationObserver',
    'speechSynthesis',
    'SpeechSynthesisUtterance',
    'visualViewport',
    'Blob',
    'scrollTo',
  ];
  const classes = Object.entries(dom).filter(([name]) =>
    /^(HTML|SVG)\w*Element$|^(Element|Node|NodeList|ShadowRoot|Document|DOMParser|Text|DocumentFragment|Event|CustomEvent|EventTarget)$/.test(
      name,
    ),
  );
  const never = () => new Promise(() => {});
  Object.assign(document, {
    fonts: anything(),
    adoptedStyleSheets: [],
    activeElement: document.body,
    hidden: false,
    visibilityState: 'visible',
  });
  Object.assign(globalThis, Object.fromEntries([...inert.map((name) => [name, anything()]), ...classes]), {
    ...{ innerWidth: WIDTH, innerHeight: HEIGHT, devicePixelRatio: 1, scrollX: 0, scrollY: 0 },
    ...{ MouseEvent: dom.Event, PointerEvent: dom.Event, KeyboardEvent: dom.Event },
    document,
    Image,
    AbortController,
    navigator: { language: 'en', languages: ['en'], userAgent: '' },
    location: new URL('http://localhost/'),
    localStorage: { getItem: () => null, setItem() {}, removeItem() {} },
    fetch: never,
    createImageBitmap: never,
    matchMedia: () => anything({ matches: false }),
    getComputedStyle: () => new Proxy({}, { get: (_, key) => (key === 'getPropertyValue' ? () => '' : '') }),
    addEventListener: window.addEventListener.bind(window),
    removeEventListener: window.removeEventListener.bind(window),
  });

  return {
    body: document.body,
    /** All words on the page: in elements, in their labels, and painted on a canvas. */
    words: () => `${document.body.outerHTML} ${painting.words.join(' ')}`,
    hasPen: () => painting.hasPen,
    /** All that was drawn since the last time, and the elements as they are. */
    takeDrawing() {
      const drawing = new Set([...painting.calls, document.body.outerHTML]);
      painting.calls.clear();
      return drawing;
    },
    button: (label: string) =>
      [...document.body.querySelectorAll('button')].find((one) => one.outerHTML.includes(label)),
    hasElement: (id: string) => !!document.querySelector(`#${id}`),
    /** Clicks the innermost element that is named so. */
    click(label: string) {
      const named = [...document.body.querySelectorAll('*')].filter((element) =>
        element.outerHTML.includes(label),
      );
      const controls = named.filter((element) => element.matches('button, a, [role=button]'));
      for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
        const event = Object.assign(new dom.Event(type, { bubbles: true }), {
          button: 0,
          detail: 1,
          pointerType: 'mouse',
        });
        (controls.at(-1) ?? named.at(-1))?.dispatchEvent(event as unknown as Event);
      }
    },
  };
}
