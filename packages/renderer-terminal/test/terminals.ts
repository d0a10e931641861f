import { PassThrough, Readable, Writable } from 'node:stream';
import { terminalRenderer } from '@manyhands/renderer-terminal';
import xterm from '@xterm/headless';

/** A keyboard and a screen, with a real terminal emulator behind it. */
export function emulated({ columns = 80, rows = 24, env = {} } = {}) {
  const emulator = new xterm.Terminal({ cols: columns, rows, convertEol: true, allowProposedApi: true });
  const state = { raw: false, bytes: '' };
  const input = Object.assign(new PassThrough(), {
    isTTY: true,
    setRawMode: (raw) => Object.assign(state, { raw }),
  });
  const write = (chunk, _, done) => {
    state.bytes += chunk;
    emulator.write(chunk, done);
  };
  const output = Object.assign(new Writable({ write }), { isTTY: true, columns, rows });
  const line = (y) => emulator.buffer.active.getLine(emulator.buffer.active.baseY + y);
  return {
    state,
    emulator,
    terminal: terminalRenderer({ input, output, env: { TERM: 'xterm-256color', ...env } }),
    /** As Node tells of a closed terminal: the input ends, and leaving raw mode fails. */
    hangUp() {
      input.setRawMode = () => input.emit('error', new Error('EIO'));
      input.end();
    },
    type: (keys) => input.write(keys),
    text: () => Array.from({ length: emulator.rows }, (_, y) => line(y)?.translateToString(true)).join('\n'),
    cell: (x, y) => line(y)?.getCell(x),
    resize(across, down) {
      emulator.resize(across, down);
      Object.assign(output, { columns: across, rows: down }).emit('resize');
    },
  };
}

export function piped(text, env = {}) {
  const state = { printed: '' };
  const output = new Writable({
    write(chunk, _, done) {
      state.printed += chunk;
      done();
    },
  });
  return { state, terminal: terminalRenderer({ input: Readable.from([text]), output, env }) };
}
