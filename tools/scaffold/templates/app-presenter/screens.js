// A screen gets the scene so far, and gives it back with more in it. The kit's docs/games.md lists what a scene can hold.
const LETTERS = { kind: 'label', fill: '#fff', stroke: '#161a2b', strokeWidth: 6 };

/** Dims the board until the first coins come. */
function opening(scene, view) {
  if (view.time >= 2000) return scene;
  const { width, height } = scene;
  const middle = { x: width / 2, y: height / 2 };
  const shade = { kind: 'rectangle', ...middle, width, height, fill: '#161a2b', opacity: 0.6 };
  const title = { ...LETTERS, ...middle, size: height / 8, text: { key: 'get ready' } };
  return { ...scene, items: [...scene.items, shade, title] };
}

/** Tells how long the match took. */
function result(scene, view, presenting) {
  if (!presenting.outcome) return scene;
  const text = { key: 'it took', params: { seconds: Math.round(view.time / 1000) } };
  const line = { ...LETTERS, x: scene.width / 2, y: scene.height * 0.93, size: scene.height / 15, text };
  return { ...scene, items: [...scene.items, line] };
}

export const screens = [opening, result];
