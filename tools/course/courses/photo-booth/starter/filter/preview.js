// "manyhands dev" shows this page: a picture before and after your filter.
import { apply } from './index.js';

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

const [before, after] = [0, 1].map(() => {
  const canvas = Object.assign(document.createElement('canvas'), { width: 320, height: 240 });
  canvas.style.margin = '1rem';
  return document.body.appendChild(canvas).getContext('2d');
});
drawSample(before);
const { width, height, data } = apply(before.getImageData(0, 0, 320, 240));
after.putImageData(new ImageData(data, width, height), 0, 0);
