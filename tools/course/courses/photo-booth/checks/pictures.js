/** A picture in which neighbouring pixels differ, so that a blur, a mirror and a change of colour all show. */
export function pictureOf(width, height) {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let at = 0; at < width * height; at++)
    data.set([(at * 53) % 256, (at * 101) % 256, (at * 197 + 90) % 256, 255], at * 4);
  return { width, height, data };
}
