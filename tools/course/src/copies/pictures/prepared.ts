import type { Look } from './look.ts';

/** The rows of numbers that searching works out from a look, in base64 and by name. */
export type Rows = Record<string, string>;

const prepared = new WeakMap<Look, Rows>();

/** From now on the look's rows are taken from here, and any that are missing are put here. */
export function keepRows(look: Look, rows: Rows): Look {
  prepared.set(look, rows);
  return look;
}

/** Gives what `make` would, without calling it if that was done ahead of time. */
export function recall<Row extends Int32Array | Float32Array>(
  look: Look,
  name: string,
  Type: new (buffer: ArrayBuffer) => Row,
  make: () => Row,
): Row {
  const rows = prepared.get(look);
  if (rows?.[name]) return new Type(new Uint8Array(Buffer.from(rows[name], 'base64')).buffer);
  const row = make();
  if (rows) rows[name] = Buffer.from(row.buffer).toString('base64');
  return row;
}
