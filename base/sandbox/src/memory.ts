const WORDS_PER_PIECE = 16 * 1024;

function isBlank(words: Int32Array): boolean {
  for (let at = 0; at < words.length; at++) if (words[at] !== 0) return false;
  return true;
}

/** Copies the interpreter's memory, and gives a function that puts it back. Most of it is blank, and takes no room in the copy. */
export function copyMemory(memory: WebAssembly.Memory): () => void {
  const pieces = new Map<number, Int32Array>();
  const whole = new Int32Array(memory.buffer);
  for (let at = 0; at < whole.length; at += WORDS_PER_PIECE) {
    const piece = whole.subarray(at, at + WORDS_PER_PIECE);
    if (!isBlank(piece)) pieces.set(at, piece.slice());
  }
  // The allocator marks the end of its heap, and takes nothing for granted of what lies beyond.
  const usedBytes = (Math.max(...pieces.keys()) + WORDS_PER_PIECE) * Int32Array.BYTES_PER_ELEMENT;
  return () => {
    // A memory that has grown has a new buffer.
    new Uint8Array(memory.buffer).fill(0, 0, usedBytes);
    const words = new Int32Array(memory.buffer);
    for (const [at, piece] of pieces) words.set(piece, at);
  };
}
