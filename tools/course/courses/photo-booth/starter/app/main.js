import './style.css';
import { createCanvas, look } from './camera.js';
import { classmates } from './classmates.js';

const { filter: filters = [], shutter: shutters = [] } = classmates;
const plain = { exports: { title: 'Now', start: (_show, shoot) => shoot() } };

function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

const booth = add(document.body, 'main');
add(booth, 'h1', { textContent: 'Photo booth' });
const screen = booth.appendChild(createCanvas());
const message = add(booth, 'p', { role: 'status', dir: 'auto' });
const [filterBox, shutterBox] = ['Filters', 'Take a photo'].map((textContent) => {
  const box = add(booth, 'fieldset');
  add(box, 'legend', { textContent });
  return box;
});
const chooser = add(add(booth, 'label', { textContent: 'Your own picture ' }), 'input', {
  type: 'file',
  accept: 'image/*',
});
const strip = add(booth, 'div', { className: 'strip' });

const switches = filters.map(({ exports, by }) => {
  const label = add(filterBox, 'label', { title: by });
  const box = add(label, 'input', { type: 'checkbox', onchange: draw });
  label.append(exports.title);
  return { box, apply: exports.apply };
});

async function draw() {
  let picture = await look(chooser.files[0]);
  for (const { box, apply } of switches) if (box.checked) picture = apply(picture);
  screen.getContext('2d').putImageData(new ImageData(picture.data, picture.width, picture.height), 0, 0);
}

function show(text) {
  message.textContent = text;
}

function shoot() {
  show('');
  add(strip, 'img', { src: screen.toDataURL(), alt: `Photo ${strip.children.length + 1}` });
}

let cancel;
for (const { exports, by = '' } of shutters.length > 0 ? shutters : [plain]) {
  add(shutterBox, 'button', { textContent: exports.title, title: by }).onclick = () => {
    cancel?.();
    cancel = exports.start(show, shoot);
  };
}
chooser.onchange = draw;
draw();
