import type { Certificate } from './fingerprint.ts';

export interface Reachable {
  /** For students. It ends in `/`. */
  url: string;
  /** At that address, unless an authority vouches for it or nothing is encrypted. */
  certificate?: Certificate;
}
