// Your renderer. It knows no game: it shows whatever scene it is given. So far it shows only an empty board.
// Run `npm test` to see your next step. README.md explains each step, and what is in a scene.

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

  // The browser calls this about 60 times a second.
  function draw() {
    frame = requestAnimationFrame(draw);
    const scene = stage.scene({ medium: 'pixels', narrow: false });
    // Setting the size also wipes the canvas.
    canvas.width = scene.width;
    canvas.height = scene.height;
    const pen = canvas.getContext('2d');
  }
  let frame = requestAnimationFrame(draw);

  return {
    // The scene has changed. Every frame is drawn anyway, so this may stay empty.
    refresh() {},
    // Something has happened in the game.
    play(cue) {},
    // The player's move was not allowed.
    refuse(reason) {},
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
