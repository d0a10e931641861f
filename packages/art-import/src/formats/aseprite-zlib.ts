/** Stands in for zlib in ase-parser. Cels stay deflated until their sizes have been checked. */
export const inflateSync = (bytes: Uint8Array): Uint8Array => bytes;
