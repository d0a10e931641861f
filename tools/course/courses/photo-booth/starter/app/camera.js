export const [WIDTH, HEIGHT] = [320, 240];

export const createCanvas = () =>
  Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });

/** Draws a sample photo. */
function drawSample(context) {
  const shapes = [
    ['#8ecbff', 160, 120, 400],
    ['#ffd94a', 270, 45, 28],
    ['#3f9b57', 90, 420, 250],
    ['#e2574c', 150, 240, 62],
    ['#e8b48a', 150, 135, 48],
    ['#33261e', 133, 127, 5],
    ['#33261e', 167, 127, 5],
    ['#a83a3a', 150, 156, 9],
  ];
  for (const [colour, x, y, radius] of shapes) {
    context.fillStyle = colour;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
  }
}

/** What stands in front of the booth: a sample, or the picture in a file. */
export async function look(file) {
  const context = createCanvas().getContext('2d');
  if (file) context.drawImage(await createImageBitmap(file), 0, 0, WIDTH, HEIGHT);
  else drawSample(context);
  return context.getImageData(0, 0, WIDTH, HEIGHT);
}
