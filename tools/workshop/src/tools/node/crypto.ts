import { sha1 } from '@noble/hashes/legacy.js';
import { sha256, sha512 } from '@noble/hashes/sha2.js';
import { Buffer } from 'buffer';

const HASHES = { sha1, sha256, sha512 };
type Content = string | Uint8Array;

export function createHash(name: keyof typeof HASHES) {
  const state = HASHES[name].create();
  return {
    update(content: Content) {
      state.update(typeof content === 'string' ? new TextEncoder().encode(content) : content);
      return this;
    },
    digest(encoding?: BufferEncoding | 'buffer') {
      const sum = Buffer.from(state.digest());
      return encoding && encoding !== 'buffer' ? sum.toString(encoding) : sum;
    },
  };
}

export const hash = (name: keyof typeof HASHES, content: Content, encoding: BufferEncoding = 'hex') =>
  createHash(name).update(content).digest(encoding);

export const randomBytes = (count: number) => Buffer.from(crypto.getRandomValues(new Uint8Array(count)));

export const randomInt = (least: number, end: number): number =>
  least + (randomBytes(6).readUIntBE(0, 6) % (end - least));

export const randomUUID = (): string =>
  randomBytes(16)
    .toString('hex')
    .replace(/^(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-8$4-');
