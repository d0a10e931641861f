import { findArt } from '@manyhands/core'; // Step 7

const loaded = {}; // Step 7

// Step 7
function picture(pen, item, packs) {
  const found = findArt(packs, 'pictures', item.slot);
  if (!found) return;
  const { src, area } = found.art.frames[0];
  loaded[src] ??= new Image();
  if (!loaded[src].src) loaded[src].src = src;
  if (!loaded[src].complete) return;
  const top = item.y - item.height / (item.pin === 'foot' ? 1 : 2);
  pen.drawImage(loaded[src], ...(area || []), item.x - item.width / 2, top, item.width, item.height);
}

// Step 5
function shape(pen, item) {
  const [across, down] = [item.width / 2, item.height / 2];
  pen.beginPath();
  if (item.points) for (const { x, y } of item.points) pen.lineTo(x, y);
  else if (item.kind === 'ellipse') pen.ellipse(item.x, item.y, across, down, 0, 0, 7);
  else pen.rect(item.x - across, item.y - down, item.width, item.height);
  Object.assign(pen, { fillStyle: item.fill, strokeStyle: item.stroke });
  for (const paint of ['fill', 'stroke']) if (item[paint]) pen[paint]();
}

// Step 6
function label(pen, item, words) {
  Object.assign(pen, { font: `${item.size}px serif`, textAlign: 'center', fillStyle: item.fill || 'white' });
  pen.fillText(words, item.x, item.y + item.size / 3);
}

/** @param {import('@manyhands/core').Stage} stage */
function openScreen(element, stage) {
  const page = document.createElement('div');
  page.style.cssText = 'height: 100%; overflow: auto; text-align: center';
  const canvas = document.createElement('canvas');
  canvas.style.cssText = 'max-width: 95%; max-height: 50vh; outline: 1px dashed gray; margin: 0.5em';
  const status = document.createElement('p');
  status.textContent = 'Nothing is drawn yet. Run "npm test" to see your first step.';
  page.append(canvas, status);
  element.append(page);
  const say = (text) => (text === undefined ? '' : stage.translate(text));
  const bar = page.appendChild(document.createElement('div')); // Step 2
  const table = page.appendChild(document.createElement('p')); // Step 3
  const news = page.appendChild(document.createElement('p')); // Step 4
  let shown = ''; // Step 2
  let targets = []; // Step 2

  // Step 2
  function offer(scene) {
    targets = [scene, ...(scene.panels || [])].flatMap((part) => part.targets || []);
    const names = targets.map((target) => say(target.label));
    if (names.join() === shown) return;
    shown = names.join();
    bar.replaceChildren();
    names.forEach((name, index) => {
      const button = bar.appendChild(document.createElement('button'));
      button.textContent = name;
      button.addEventListener('click', () => stage.press(targets[index]));
    });
  }

  // Step 3
  function summary({ title, rows = [] }) {
    return [say(title), ...rows.map((row) => `${say(row.label)} ${say(row.value)}`)].join(', ');
  }

  // The browser calls this about 60 times a second.
  function draw() {
    frame = requestAnimationFrame(draw);
    const scene = stage.scene({ medium: 'pixels', narrow: false });
    // Setting the size also wipes the canvas.
    canvas.width = scene.width;
    canvas.height = scene.height;
    const pen = canvas.getContext('2d');
    status.textContent = say(scene.banner || scene.status);
    offer(scene); // Step 2
    table.textContent = (scene.panels || []).map(summary).join(' / '); // Step 3
    // Step 5
    for (const item of scene.items) {
      if (item.kind === 'sprite') picture(pen, item, stage.art); // Step 7
      if (item.kind === 'label') label(pen, item, say(item.text)); // Step 6
      if (!item.slot && !item.size) shape(pen, item);
    }
  }
  let frame = requestAnimationFrame(draw);

  return {
    // The scene has changed. Every frame is drawn anyway, so this may stay empty.
    refresh() {},
    // Something has happened in the game.
    play(cue) {
      if (cue.kind === 'say') news.textContent = say(cue.text); // Step 4
    },
    // The player's move was not allowed.
    refuse(reason) {
      news.textContent = say(reason); // Step 4
    },
    close() {
      cancelAnimationFrame(frame);
      page.remove();
    },
  };
}

/** @returns {import('@manyhands/core').Renderer} */
export function renderer(element) {
  return {
    credit: { package: '@sample/template' },
    open: (stage) => openScreen(element, stage),
  };
}
