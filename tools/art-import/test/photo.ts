// Makes photos of a drawing on paper, whose right cut-out is known.
import sharp from 'sharp';

export const [WIDTH, HEIGHT] = [1200, 900];

/** A ghost with a white body, whose outline has a gap, beside a ball in crayon that has no outline. */
const drawing = (pen) => `
  <path d="M420 700V380a150 150 0 0 1 300 0V700l-60-50-45 50-45-50-45 50-45-50-52 43" fill="none" ${pen} stroke-linejoin="round"/>
  <circle cx="520" cy="390" r="16" fill="#222"/><circle cx="620" cy="390" r="16" fill="#222"/>
  <rect x="510" y="470" width="120" height="70" fill="#d03030"/>
  <circle cx="860" cy="600" r="80" fill="#f0d040"/>`;

/** Where each part is in the photo. */
export const SPOTS = { body: [570, 590], mouth: [570, 505], eye: [520, 390], ball: [860, 600] };

const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');
const level = repeat(40, (n) => `<path d="M-300 ${n * 42 - 300}q900 7 1800 0"/>`);
const upright = repeat(45, (n) => `<path d="M${n * 42 - 300} -300v1500"/>`);
const PAPERS = {
  plain: '',
  lined: `<g stroke="#9db8dc" stroke-width="2" fill="none">${level}<path d="M220 -300v1500" stroke="#e09098"/></g>`,
  squared: `<g stroke="#b0b8c0" stroke-width="2" fill="none">${level}${upright}</g>`,
};
const PENS = { marker: 'stroke="#202028" stroke-width="7"', pencil: 'stroke="#909090" stroke-width="3"' };
const TABLE = `<path d="M0 0H1200V900H0zM90 60L70 850 1140 830 1110 40z" fill="#7a5230" fill-rule="evenodd"/>`;

/** In warm light that fades towards one corner, with a camera's noise. */
export async function photo({
  paper = 'plain',
  pen = 'marker',
  tilt = 0,
  shadow = false,
  table = false,
  empty = false,
}) {
  const scene = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <rect width="100%" height="100%" fill="#fff"/><g transform="rotate(${tilt} 600 450)">${PAPERS[paper]}</g>
    ${empty ? '' : drawing(PENS[pen])}${table ? TABLE : ''}</svg>`;
  const data = await sharp(Buffer.from(scene)).blur(0.7).removeAlpha().raw().toBuffer();
  let seed = 1;
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    const [x, y] = [at % WIDTH, Math.floor(at / WIDTH)];
    // The phone's own shadow is bluish, has a soft edge, and falls across the drawing.
    const shade = shadow ? Math.max(0, Math.min(1, (330 - Math.hypot(x - 330, y - 800)) / 30)) : 0;
    const light = 1 - 0.3 * (x / WIDTH) - 0.15 * (y / HEIGHT) ** 2;
    for (const [channel, tint] of [0.93, 0.88, 0.78].entries()) {
      seed = (seed * 48_271) % 2_147_483_647;
      const lit = data[at * 3 + channel] * tint * light * (1 - shade * (0.45 - channel * 0.03));
      data[at * 3 + channel] = Math.max(0, lit + (seed % 11) - 5);
    }
  }
  return sharp(data, { raw: { width: WIDTH, height: HEIGHT, channels: 3 } })
    .jpeg({ quality: 85 })
    .toBuffer();
}
