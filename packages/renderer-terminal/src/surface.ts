// The terminal's second screen, which leaves the scrollback as it was.
import { type Depth, toAnsi } from './ansi.ts';
import type { Cells } from './cells.ts';
import type { Output } from './host.ts';

// Wrapping is off, so that a character which this terminal finds wider than we do cannot push rows about.
const ENTER = '\x1b[?1049h\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';

export interface Surface {
  /** Writes only the rows that have changed. The cursor is on the last row, or hidden. */
  draw(rows: readonly Cells[], cursorColumn?: number): void;
  /** Starts afresh, as after a resize. */
  wipe(): void;
  close(): void;
}

export function openSurface(output: Output, depth: Depth): Surface {
  let shown: string[] = [];
  const restore = () => void output.write(LEAVE);
  output.write(ENTER);
  process.once('exit', restore);
  // Before Node prints the error, or it would vanish with this screen.
  process.once('uncaughtExceptionMonitor', restore);
  return {
    draw(rows, cursorColumn) {
      const next = rows.map((row) => toAnsi(row, depth));
      const changes = next.map((row, y) => (row === shown[y] ? '' : `\x1b[${y + 1};1H\x1b[2K${row}`));
      const cursor = cursorColumn === undefined ? '' : `\x1b[${rows.length};${cursorColumn + 1}H\x1b[?25h`;
      shown = next;
      output.write(`\x1b[?25l${changes.join('')}${cursor}`);
    },
    wipe() {
      shown = [];
    },
    close() {
      process.off('exit', restore).off('uncaughtExceptionMonitor', restore);
      restore();
    },
  };
}
