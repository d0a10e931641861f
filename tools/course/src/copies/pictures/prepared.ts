import type { Look } from './look.ts';

type Row = Int32Array | Float32Array;

/** The rows of numbers that searching works out from a look, by name. Those from the kit's build are in base64. */
export type Rows = Record<string, Row | string>;

const prepared = new WeakMap<Look, Rows>();

/** From now on the look's rows are taken from here, and any that are missing are put here. */
export function keepRows(look: Look, rows: Rows): Look {
  prepared.set(look, rows);
  return look;
}

export function rowsOf(look: Look): Rows {
  if (!prepared.has(look)) prepared.set(look, {});
  return prepared.get(look) as Rows;
}

/** Gives what `make` would, without calling it if that was done before. */
export function recall<Made extends Row>(
  look: Look,
  name: string,
  Type: new (buffer: ArrayBuffer) => Made,
  make: () => Made,
): Made {
  const rows = rowsOf(look);
  const known = rows[name];
  rows[name] =
    typeof known === 'string'
      ? new Type(new Uint8Array(Buffer.from(known, 'base64')).buffer)
      : (known ?? make());
  return rows[name] as Made;
}
