// Node has no page and no canvas, so the tests use this small stand-in. If your renderer needs something that it
// lacks, add it here. `manyhands check` has a fuller one.
const idle = () => {};
const node = (child) =>
  child instanceof Element ? child : Object.assign(new Element('#text'), { text: `${child}` });

class Element extends EventTarget {
  childNodes = [];
  text = '';
  style = { setProperty: idle };
  dataset = {};
  classList = { add: idle, remove: idle, toggle: idle };
  /** What its pen did in this frame: the name, the arguments and the colours. */
  strokes = [];

  constructor(tag) {
    super();
    this.tagName = tag.toUpperCase();
  }
  get children() {
    return this.childNodes.filter(({ tagName }) => tagName !== '#TEXT');
  }
  get firstChild() {
    return this.childNodes[0] ?? null;
  }
  get textContent() {
    return this.text + this.childNodes.map((child) => child.textContent).join('');
  }
  set textContent(text) {
    this.replaceChildren();
    this.text = `${text ?? ''}`;
  }
  get innerText() {
    return this.textContent;
  }
  set innerText(text) {
    this.textContent = text;
  }
  get innerHTML() {
    return this.textContent;
  }
  set innerHTML(html) {
    if (html) throw new Error('Use textContent, not innerHTML, or a player’s name could run as code');
    this.replaceChildren();
  }
  append(...children) {
    for (const child of children.map(node)) {
      child.remove();
      child.parentNode = this;
      this.childNodes.push(child);
    }
  }
  prepend(...children) {
    this.replaceChildren(...children, ...this.childNodes);
  }
  appendChild(child) {
    this.append(child);
    return child;
  }
  removeChild(child) {
    child.remove();
  }
  replaceChildren(...children) {
    [this.text, this.childNodes] = ['', []];
    this.append(...children);
  }
  remove() {
    if (this.parentNode)
      this.parentNode.childNodes = this.parentNode.childNodes.filter((child) => child !== this);
  }
  setAttribute(name, value) {
    if (name !== 'style') this[name] = value;
  }
  getAttribute(name) {
    return this[name] ?? null;
  }
  removeAttribute(name) {
    delete this[name];
  }
  /** Finds by a tag's name, or `*` for all. */
  querySelectorAll(tag) {
    const all = this.children.flatMap((child) => [child, ...child.querySelectorAll('*')]);
    return all.filter(({ tagName }) => tag === '*' || tagName === tag.toUpperCase());
  }
  click() {
    const event = new Event('click');
    this.dispatchEvent(event);
    this.onclick?.(event);
  }
  getContext() {
    const record =
      (pen, name) =>
      (...args) => {
        this.strokes.push({ name, args, fill: pen.fillStyle, stroke: pen.strokeStyle });
        return { width: 10, addColorStop: idle };
      };
    this.pen ??= new Proxy({ canvas: this }, { get: (pen, name) => pen[name] ?? record(pen, name) });
    return this.pen;
  }
}

/** A picture that has loaded by the next frame. */
class Image extends Element {
  constructor() {
    super('img');
    queueMicrotask(() => {
      Object.assign(this, { complete: true, width: 8, height: 8, naturalWidth: 8, naturalHeight: 8 });
      this.dispatchEvent(new Event('load'));
      this.onload?.();
    });
  }
  async decode() {}
}

export function newPage() {
  const body = new Element('body');
  const frames = new Map();
  let count = 0;
  const events = { addEventListener: idle, removeEventListener: idle };
  const createElement = (tag) => (tag === 'img' ? new Image() : new Element(tag));
  Object.assign(globalThis, events, {
    window: globalThis,
    document: { ...events, body, head: new Element('head'), createElement, createTextNode: node },
    Image,
    Audio: class {
      async play() {}
    },
    devicePixelRatio: 1,
    requestAnimationFrame: (draw) => frames.set(++count, draw) && count,
    cancelAnimationFrame: (id) => frames.delete(id),
  });
  return {
    body,
    async nextFrame() {
      await new Promise(setImmediate);
      for (const canvas of body.querySelectorAll('canvas')) canvas.strokes = [];
      const due = [...frames.values()];
      frames.clear();
      for (const draw of due) draw(count * 16);
    },
  };
}
