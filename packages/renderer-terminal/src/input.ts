// Typed lines, queued so that none is lost between one question and the next.
import { createInterface, type Interface } from 'node:readline';
import { type Readable, Writable } from 'node:stream';

export const LONGEST_LINE = 300;
const READ_AHEAD = 1000;
/** This much without a line break is not typing, and counts as the end of the input. */
const MOST_UNBROKEN_BYTES = 1 << 20;

export interface Input {
  /** On a keyboard, it holds the line being typed. */
  readonly editor: Interface & { history?: string[] };
  readonly lines: string[];
  ended: boolean;
  /** Whether typing is shown as it comes. A full screen draws it by itself. */
  echo: boolean;
  /** Called when a line or the end arrives. */
  wake: () => void;
  take(): string | undefined;
}

export const isQuit = (line: string): boolean => /^(quit|exit|خروج|יציאה)$/i.test(line);

/** With `screen`, the source is a keyboard, and lines can be edited. */
export function openInput(source: Readable, screen?: Writable & { columns?: number }): Input {
  const echo = new Writable({
    write(chunk, _, done) {
      if (input.echo) screen?.write(chunk);
      done();
    },
  });
  const output = Object.defineProperty(echo, 'columns', { get: () => screen?.columns });
  const editor = createInterface({ input: source, output, terminal: !!screen, crlfDelay: Infinity });
  const input: Input = {
    editor,
    lines: [],
    ended: false,
    echo: true,
    wake() {},
    take() {
      if (input.lines.length === 1 && !input.ended) editor.resume();
      return input.lines.shift();
    },
  };

  let unbroken = 0;
  function count(chunk: Buffer | string) {
    unbroken += chunk.length;
    if (unbroken > MOST_UNBROKEN_BYTES) editor.close();
  }
  source.on('data', count);
  editor.on('line', (line) => {
    unbroken = 0;
    if (input.lines.push(line.trim().slice(0, LONGEST_LINE)) > READ_AHEAD && !screen) editor.pause();
    input.wake();
  });
  // A terminal that has been closed fails to be read, and then fails to leave raw mode.
  source.on('error', () => {});
  editor.on('error', () => {}).once('error', () => editor.close());
  editor.once('close', () => {
    source.off('data', count);
    input.ended = true;
    input.wake();
  });
  return input;
}
