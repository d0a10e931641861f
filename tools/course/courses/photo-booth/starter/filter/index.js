export const title = 'My filter';

/** `data` has four numbers from 0 to 255 for each pixel, row by row: red, green, blue and opacity. */
export function apply({ width, height, data }) {
  const changed = new Uint8ClampedArray(data);
  // Your work goes here: change the numbers in `changed`.
  return { width, height, data: changed };
}
