// What the kit's tools take from `os`, `util`, `querystring`, `timers/promises` and `child_process`.
export const homedir = () => '/home';
export const tmpdir = () => '/tmp';

export const promisify =
  (act: (...given: unknown[]) => void) =>
  (...given: unknown[]) =>
    new Promise((resolve, reject) =>
      act(...given, (error: unknown, value: unknown) => (error ? reject(error) : resolve(value))),
    );

function quoted(text: string): string {
  const escaped = JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"');
  if (!text.includes("'")) return `'${escaped}'`;
  if (!text.includes('"')) return `"${escaped}"`;
  return /`|\$\{/.test(text) ? `'${escaped.replaceAll("'", "\\'")}'` : `\`${escaped}\``;
}

/** JSON data, on one line, as Node writes it. */
export function inspect(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value !== 'object' || !value) return String(value);
  const keyOf = (key: string) => (/^[a-z_]\w*$/i.test(key) ? key : quoted(key));
  const [open, close, parts] = Array.isArray(value)
    ? ['[', ']', value.map(inspect)]
    : ['{', '}', Object.entries(value).map(([key, one]) => `${keyOf(key)}: ${inspect(one)}`)];
  return parts.length > 0 ? `${open} ${parts.join(', ')} ${close}` : open + close;
}

const decode = (text: string) =>
  text.replace(/(%[\da-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.from(run.slice(1).split('%'), (hex) => Number.parseInt(hex, 16))),
  );
const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export { decode as unescape, wait as setTimeout };

/** No program is installed here. */
export const spawnSync = () => ({ status: null });
