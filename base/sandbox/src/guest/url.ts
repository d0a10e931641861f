import { type Host, URL_PARTS } from '../bridge.ts';

type Pair = [name: string, value: string];

/** The host's own `URL` and `URLSearchParams` do the reading and writing, so that every rule of theirs holds. */
export function urlGlobals(host: Host) {
  const { parse, stringify } = JSON;
  const readQuery = (query: string): Pair[] => parse(host.query(stringify(query)));
  /** For each `searchParams` of a URL, how to read and write that URL's query. */
  const owners = new WeakMap<object, { search: string }>();

  class URLSearchParams {
    #own: Pair[];
    constructor(given: unknown = '') {
      if (typeof given !== 'object' || given === null) this.#own = readQuery(String(given));
      else {
        const pairs = Symbol.iterator in given ? [...(given as Iterable<Pair>)] : Object.entries(given);
        if (pairs.some((pair) => pair.length !== 2))
          throw new TypeError('Each query pair must be [name, value]');
        this.#own = pairs.map(([name, value]) => [String(name), String(value)]);
      }
    }
    get #pairs() {
      const owner = owners.get(this);
      return owner ? readQuery(owner.search) : this.#own;
    }
    set #pairs(pairs: Pair[]) {
      const owner = owners.get(this);
      if (owner) owner.search = parse(host.query(stringify(pairs)));
      else this.#own = pairs;
    }
    get size() {
      return this.#pairs.length;
    }
    append(name: unknown, value: unknown) {
      this.#pairs = [...this.#pairs, [String(name), String(value)]];
    }
    delete(name: unknown, value?: unknown) {
      this.#pairs = this.#pairs.filter(
        ([key, held]) => key !== String(name) || (value !== undefined && held !== String(value)),
      );
    }
    getAll(name: unknown) {
      return this.#pairs.filter(([key]) => key === String(name)).map(([, value]) => value);
    }
    get(name: unknown) {
      return this.getAll(name)[0] ?? null;
    }
    has(name: unknown, value?: unknown) {
      return this.getAll(name).some((held) => value === undefined || held === String(value));
    }
    set(name: unknown, value: unknown) {
      const at = this.#pairs.findIndex(([key]) => key === String(name));
      const others = this.#pairs.filter(([key]) => key !== String(name));
      others.splice(at < 0 ? others.length : at, 0, [String(name), String(value)]);
      this.#pairs = others;
    }
    sort() {
      this.#pairs = [...this.#pairs].sort(([a], [b]) => Number(a > b) - Number(a < b));
    }
    forEach(visit: (value: string, name: string, all: this) => void, self?: unknown) {
      for (const [name, value] of this.#pairs) visit.call(self, value, name, this);
    }
    entries() {
      return this.#pairs.map((pair) => [...pair]).values();
    }
    keys() {
      return this.#pairs.map(([name]) => name).values();
    }
    values() {
      return this.#pairs.map(([, value]) => value).values();
    }
    [Symbol.iterator]() {
      return this.entries();
    }
    toString(): string {
      return parse(host.query(stringify(this.#pairs)));
    }
  }

  function partsOf(url: unknown, base?: unknown, change = {}): Record<string, string> {
    const parts = host.url(
      stringify({ url: String(url), base: base === undefined ? base : String(base), change }),
    );
    if (!parts) throw new TypeError(`Invalid URL: ${url}`);
    return parse(parts);
  }

  class URL {
    declare href: string;
    declare search: string;
    #parts: Record<string, string>;
    #params = new URLSearchParams();
    static {
      for (const part of URL_PARTS) {
        Object.defineProperty(URL.prototype, part, {
          get(this: URL) {
            return this.#parts[part];
          },
          set(this: URL, value: unknown) {
            this.#parts = partsOf(this.href, undefined, { [part]: String(value) });
          },
        });
      }
    }
    constructor(url: unknown, base?: unknown) {
      this.#parts = partsOf(url, base);
      owners.set(this.#params, this);
    }
    static canParse(url: unknown, base?: unknown) {
      try {
        return !!partsOf(url, base);
      } catch {
        return false;
      }
    }
    get searchParams() {
      return this.#params;
    }
    toString() {
      return this.href;
    }
    toJSON() {
      return this.href;
    }
  }
  return { URL, URLSearchParams } as Record<string, unknown>;
}
