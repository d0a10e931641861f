// Node's side of a terminal that is a pipe: what is written is kept, and lines can be typed.

type Listener = (...args: unknown[]) => void;

class Emitter {
  #listeners: { name: string; listener: Listener; once?: boolean }[] = [];
  on(name: string, listener: Listener, once?: boolean) {
    this.#listeners = [...this.#listeners, { name, listener, once }];
    return this;
  }
  once = (name: string, listener: Listener) => this.on(name, listener, true);
  off(name: string, listener: Listener) {
    this.#listeners = this.#listeners.filter((entry) => entry.name !== name || entry.listener !== listener);
    return this;
  }
  removeListener = this.off;
  emit(name: string, ...args: unknown[]) {
    for (const entry of this.#listeners.filter((one) => one.name === name)) {
      if (entry.once) this.off(name, entry.listener);
      entry.listener(...args);
    }
  }
}

export function addTerminal() {
  const written: string[] = [];
  const idle = [
    'pause',
    'resume',
    'setEncoding',
    'setRawMode',
    'ref',
    'unref',
    'prompt',
    'setPrompt',
    'end',
    'cursorTo',
    'clearLine',
    'clearScreenDown',
    'moveCursor',
    'emitKeypressEvents',
  ];
  const inert = Object.fromEntries(idle.map((name) => [name, () => {}]));
  class Stream extends Emitter {
    columns = 100;
    rows = 40;
    write(text: unknown, done?: unknown) {
      written.push(String(text));
      if (typeof done === 'function') setTimeout(done);
      return true;
    }
    getColorDepth() {
      return 1;
    }
  }
  Object.assign(Stream.prototype, inert);

  const stdin = new Stream();
  function createInterface() {
    const editor = Object.assign(new Stream(), {
      close: () => editor.emit('close'),
      question: (text: string, answer: Listener) => editor.write(text) && editor.once('line', answer),
    });
    stdin.on('data', (line) => editor.emit('line', String(line).trim()));
    return editor;
  }
  const nextTick = (run: Listener, ...args: unknown[]) => queueMicrotask(() => run(...args));
  const process = Object.assign(new Emitter(), {
    stdin,
    stdout: new Stream(),
    stderr: new Stream(),
    env: {},
    argv: [],
    platform: 'linux',
    nextTick,
  });
  const nodeModules = {
    process,
    events: Object.assign(Emitter, { EventEmitter: Emitter }),
    stream: { Readable: Stream, Writable: Stream },
    tty: { isatty: () => false, WriteStream: Stream },
    readline: { ...inert, createInterface },
    util: { styleText: (_: unknown, text: string) => text },
  };
  Object.assign(globalThis, { process, nodeModules });
  console.log = console.info = (...values) => void written.push(values.join(' '));
  return { words: () => written.join(' '), type: (line: string) => stdin.emit('data', `${line}\n`) };
}
