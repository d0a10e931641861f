import { findArt } from '@manyhands/core';

const pictures = new Map();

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
  const panelBox = document.createElement('pre');
  const message = document.createElement('h3');
  page.append(panelBox, message);
  const buttons = {};

  // The browser calls this about 60 times a second.
  function draw() {
    frame = requestAnimationFrame(draw);
    const scene = stage.scene({ medium: 'pixels', narrow: false });
    // Setting the size also wipes the canvas.
    canvas.width = scene.width;
    canvas.height = scene.height;
    const pen = canvas.getContext('2d');
    status.textContent = '';
    if (scene.status) status.textContent = stage.translate(scene.status);
    if (scene.banner) status.textContent += stage.translate(scene.banner);

    let all = scene.targets ?? [];
    let lines = '';
    for (const panel of scene.panels ?? []) {
      all = all.concat(panel.targets ?? []);
      if (panel.title) lines += `\n${stage.translate(panel.title)}`;
      for (const row of panel.rows ?? [])
        lines += ` ${stage.translate(row.label ?? '')}: ${stage.translate(row.value ?? '')}`;
    }
    panelBox.textContent = lines;
    for (const target of all) {
      if (!buttons[target.id]) {
        buttons[target.id] = document.createElement('button');
        page.append(buttons[target.id]);
      }
      buttons[target.id].textContent = stage.translate(target.label);
      buttons[target.id].onclick = () => stage.press(target);
    }
    for (const id in buttons) {
      if (!all.find((target) => target.id === id)) {
        buttons[id].remove();
        delete buttons[id];
      }
    }

    for (const item of scene.items) {
      const left = item.x - item.width / 2;
      const top = item.pin === 'foot' ? item.y - item.height : item.y - item.height / 2;
      pen.fillStyle = item.fill ?? 'transparent';
      pen.strokeStyle = item.stroke ?? 'transparent';
      pen.beginPath();
      switch (item.kind) {
        case 'rectangle':
          pen.fillRect(left, top, item.width, item.height);
          break;
        case 'ellipse':
          pen.ellipse(item.x, item.y, item.width / 2, item.height / 2, 0, 0, Math.PI * 2);
          pen.fill();
          break;
        case 'label':
          pen.font = `${item.size}px Arial`;
          pen.fillText(stage.translate(item.text), item.x, item.y);
          break;
        case 'sprite': {
          const first = findArt(stage.art, 'pictures', item.slot)?.art.frames[0];
          if (first && !pictures.has(first.src)) {
            const image = new Image();
            pictures.set(first.src, null);
            image.onload = () => pictures.set(first.src, image);
            image.src = first.src;
          }
          if (pictures.get(first?.src))
            pen.drawImage(pictures.get(first.src), left, top, item.width, item.height);
          break;
        }
        default:
          for (const point of item.points) pen.lineTo(point.x, point.y);
          pen.fill();
          pen.stroke();
      }
    }
  }
  let frame = requestAnimationFrame(draw);

  return {
    // The scene has changed. Every frame is drawn anyway, so this may stay empty.
    refresh() {},
    // Something has happened in the game.
    play(cue) {
      if (cue.kind !== 'say') return;
      message.textContent = stage.translate(cue.text);
    },
    // The player's move was not allowed.
    refuse(reason) {
      message.textContent = stage.translate(reason);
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
