export const title = 'Ink';

/** `data` has four numbers from 0 to 255 for each pixel, row by row: red, green, blue and opacity. */
export function apply({ width, height, data }) {
  const changed = new Uint8ClampedArray(data);
  for (let i = 0; i < changed.length; i += 4) {
    const r = data[i];
    const g = data[i + 1];
    const b = data[i + 2];
    const light = (r + g + b) / 3;
    const v = light > 128 ? 255 : 0;
    changed[i] = v;
    changed[i + 1] = v;
    changed[i + 2] = v;
  }
  return { width, height, data: changed };
}
