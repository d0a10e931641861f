// The words and the buttons around the canvas. Real buttons work by mouse, by touch and by keyboard.
import { createTranslator, textDirection } from '@manyhands/core';
import { words } from './words.js';

const language = navigator.languages.map((tag) => tag.split('-')[0]).find((tag) => tag in words) ?? 'en';
const translate = createTranslator(language, words);
const buttons = document.querySelector('#buttons');

export const say = (key, params) => translate({ key, params });

/** Puts text into an element. A screen reader would read the same text again, so that is skipped. */
export function show(selector, text) {
  const element = document.querySelector(selector);
  if (element.textContent !== text) element.textContent = text;
}

/** The first nine buttons also get the keys 1 to 9, unless `hasKey` is false. */
export function addButton(text, press, hasKey = true) {
  const digit = hasKey ? buttons.children.length + 1 : Infinity;
  const button = document.createElement('button');
  button.textContent = digit <= 9 ? `[${digit}] ${text}` : text;
  if (digit <= 9) button.setAttribute('aria-keyshortcuts', digit);
  button.addEventListener('click', press);
  return buttons.appendChild(button);
}

export const removeButtons = () => buttons.replaceChildren();

// A key's code is its place on the keyboard, so this works in every language.
addEventListener('keydown', (event) => {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  if (!digit || event.repeat || event.ctrlKey || event.altKey || event.metaKey) return;
  buttons.querySelector(`[aria-keyshortcuts="${digit}"]`)?.click();
});

addEventListener('error', (event) => show('#news', say('broken', { reason: event.message })));
addEventListener('unhandledrejection', (event) =>
  show('#news', say('broken', { reason: `${event.reason}` })),
);

document.documentElement.lang = language;
document.documentElement.dir = textDirection(language);
for (const element of document.querySelectorAll('[data-say]')) element.textContent = say(element.dataset.say);
