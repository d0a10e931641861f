/**
 * A map from 32-bit hashes to whole numbers above 0. A class has millions of hashes, and this
 * holds them in one flat array, which the garbage collector never has to look through.
 */
export class HashTable {
  private slots: Int32Array;
  private count = 0;

  constructor(expected = 0) {
    this.slots = new Int32Array(4 << (32 - Math.clz32(expected | 15)));
  }

  private slotOf(hash: number): number {
    const { slots } = this;
    const mask = slots.length - 2;
    let at = (hash ^ (hash >>> 16)) & mask;
    while (slots[at + 1] !== 0 && slots[at] !== hash) at = (at + 2) & mask;
    return at;
  }

  /** 0 for a hash that was never set. */
  get(hash: number): number {
    return this.slots[this.slotOf(hash) + 1] as number;
  }

  /** Gives the value that it replaces. */
  set(hash: number, value: number): number {
    const at = this.slotOf(hash);
    const old = this.slots[at + 1] as number;
    this.slots[at] = hash;
    this.slots[at + 1] = value;
    if (old === 0 && ++this.count * 4 > this.slots.length) this.grow();
    return old;
  }

  clear(): void {
    if (this.slots.length > 4096) this.slots = new Int32Array(2048);
    else this.slots.fill(0);
    this.count = 0;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    this.count = 0;
    for (let at = 0; at < old.length; at += 2) {
      if (old[at + 1] !== 0) this.set(old[at] as number, old[at + 1] as number);
    }
  }
}

/** A list of 32-bit numbers that grows. */
export class IntList {
  values = new Int32Array(1024);
  length = 0;

  /** Gives back the room that a very large file took. */
  clear(): void {
    this.length = 0;
    if (this.values.length > 1 << 16) this.values = new Int32Array(1024);
  }

  push(value: number): void {
    if (this.length === this.values.length) {
      const old = this.values;
      this.values = new Int32Array(old.length * 2);
      this.values.set(old);
    }
    this.values[this.length++] = value;
  }
}
