// A check and a package share one realm. So before either runs, everything that both can reach is frozen.

const isReference = (value: unknown): value is object => Object(value) === value;

/** A frozen prototype would refuse `this.name = …` on whatever inherits from it. These stay assignable there. */
const OFTEN_ASSIGNED =
  /^(constructor|toString|toLocaleString|toJSON|valueOf|name|message|code|hasOwnProperty)$/;

const refuse = (key: PropertyKey): never => {
  throw new TypeError(`${String(key)} is built into JavaScript, and a package must not replace it`);
};

function allowOverrides(prototype: object): void {
  const isBasic = prototype === Object.prototype || prototype === Function.prototype;
  for (const key of Object.getOwnPropertyNames(prototype)) {
    const { value, writable, configurable } = Object.getOwnPropertyDescriptor(prototype, key) ?? {};
    if (!writable || !configurable || !(isBasic || OFTEN_ASSIGNED.test(key))) continue;
    Object.defineProperty(prototype, key, {
      get: () => value,
      set(own) {
        if (this === prototype) refuse(key);
        Object.defineProperty(this, key, {
          value: own,
          writable: true,
          enumerable: true,
          configurable: true,
        });
      },
    });
  }
}

const frozen = new Set<unknown>([globalThis]);

/** Freezes values and all that they lead to. */
export function harden(...roots: unknown[]): void {
  for (const pending = roots; pending.length > 0; ) {
    const one = pending.pop();
    if (!isReference(one) || frozen.has(one)) continue;
    frozen.add(one);
    pending.push(Object.getPrototypeOf(one));
    for (const key of Reflect.ownKeys(one)) {
      const { value, get, set } = Object.getOwnPropertyDescriptor(one, key) ?? {};
      pending.push(value, get, set);
    }
    if (Object.hasOwn(one, 'constructor') || one === Object.prototype) allowOverrides(one);
    Object.freeze(one);
  }
}

export interface Slot {
  value: unknown;
}

/** Makes a property that only the holder of its slot can change. */
export function slotOf(owner: object, key: string): Slot {
  const slot = { value: Reflect.get(owner, key) };
  Object.defineProperty(owner, key, { get: () => slot.value, set: () => refuse(key), configurable: false });
  return slot;
}

/** What no global names. */
function hiddenBuiltIns(): unknown[] {
  const iterators = [[], new Map(), new Set(), ''].map((list) => list[Symbol.iterator]());
  const { Iterator } = globalThis as { Iterator?: { from(source: object): { drop(count: number): object } } };
  const wrapped = Iterator?.from({ next() {} });
  const samples = [...iterators, ''.matchAll(/./g), function* () {}, async () => {}, async function* () {}];
  return [...samples, wrapped, wrapped?.drop(0)].map((sample) => sample && Object.getPrototypeOf(sample));
}

/** New globals can still be made. `more` are values that sit in slots. */
export function lockDown(more: unknown[]): void {
  const values = Reflect.ownKeys(globalThis).map((key) => {
    const { get } = Object.getOwnPropertyDescriptor(globalThis, key) ?? {};
    if (!get) Object.defineProperty(globalThis, key, { writable: false, configurable: false });
    return Reflect.get(globalThis, key);
  });
  harden(...values, ...hiddenBuiltIns(), ...more);
}
