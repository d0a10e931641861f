import { classmates } from './classmates.js';

// This only lists what your classmates' packages offer. Your own app goes here.
const list = document.body.appendChild(document.createElement('ul'));
for (const { name, exports } of Object.values(classmates).flat()) {
  list.appendChild(document.createElement('li')).textContent = `${name}: ${Object.keys(exports).join(', ')}`;
}
