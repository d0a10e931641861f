// Two sample packages with enough of their own to earn points.

export const ENGINE = {
  'index.js': `const castles = [20, 20];
export function strike(side, power) {
  if (side !== 0 && side !== 1) throw new Error('There is no such side');
  const left = Math.max(0, castles[side] - power);
  castles[side] = left;
  let standing = 0;
  for (const health of castles) {
    if (health > 0) standing += 1;
  }
  if (standing < 2) return 'over';
  return left;
}
`,
};

/** Its fields and its files. */
export const APP = [
  { manyhands: { kind: 'app' }, dependencies: { '@sara/engine': '^1.0.0' } },
  {
    'index.js': `import { strike } from '@sara/engine';
const board = document.querySelector('output');
const history = [];
document.addEventListener('keydown', (event) => {
  const result = strike(event.key === 'a' ? 0 : 1, 3);
  history.push(result);
  while (history.length > 5) history.shift();
  board.textContent = history.join(' ');
  board.className = typeof result;
  document.title = 'Turn ' + history.length;
});
`,
  },
] as const;
