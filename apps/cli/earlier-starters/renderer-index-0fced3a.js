import { drawItem } from './draw.js';

function add(parent, tag, style) {
  const child = document.createElement(tag);
  child.style.cssText = style;
  parent.append(child);
  return child;
}

// Words go in as textContent, never as innerHTML: a player's name could hold anything.
function write(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

function openScreen(element, stage) {
  const page = add(element, 'div', 'height: 100%; overflow: auto; text-align: center');
  const canvas = add(page, 'canvas', 'width: 100%; height: 55vh; object-fit: contain');
  const [status, facts, desk, news] = ['p', 'p', 'div', 'p'].map((tag) => add(page, tag, 'margin: 0.5em'));
  news.setAttribute('aria-live', 'polite');
  const buttons = new Map();
  const words = (...texts) =>
    texts.flatMap((text) => (text === undefined ? [] : stage.translate(text))).join(' ');

  // A button stays from frame to frame, or it would vanish between the press and the release.
  function showTargets(targets) {
    for (const [id, button] of buttons) {
      if (targets.some((target) => target.id === id)) continue;
      button.remove();
      buttons.delete(id);
    }
    for (const target of targets) {
      const button =
        buttons.get(target.id) ?? add(desk, 'button', 'margin: 0.2em; padding: 0.5em; font: inherit');
      buttons.set(target.id, button);
      write(button, words(target.label, target.detail, target.value));
      button.style.opacity = target.disabled ? '0.6' : '1';
      // It can still be pressed, so that the player is told why not.
      button.setAttribute('aria-disabled', Boolean(target.disabled));
      button.onclick = () => stage.press(target);
    }
  }

  function draw() {
    frame = requestAnimationFrame(draw);
    const scene = stage.scene({ medium: 'pixels', narrow: false });
    const panels = scene.panels ?? [];
    // Setting the size also wipes the canvas.
    canvas.width = scene.width;
    canvas.height = scene.height;
    for (const item of scene.items) drawItem(canvas.getContext('2d'), item, stage);
    write(status, words(scene.banner ?? scene.status));
    const rowsOf = (panel) => (panel.rows ?? []).flatMap((row) => [row.label, row.value]);
    write(facts, panels.map((panel) => words(panel.title, ...rowsOf(panel))).join(' | '));
    showTargets([...(scene.targets ?? []), ...panels.flatMap((panel) => panel.targets ?? [])]);
  }
  let frame = requestAnimationFrame(draw);

  return {
    // Every frame is drawn anyway. To spare the battery, draw only after this and while stage.live().
    refresh() {},
    // Other kinds of cue are sounds and effects.
    play(cue) {
      if (cue.kind === 'say') write(news, words(cue.text));
    },
    refuse: (reason) => write(news, words(reason)),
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
