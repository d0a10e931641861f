import type { Stage, Text } from '@manyhands/core';
import { directionOf } from '../direction.ts';

// The setters compare first: writing even an equal value can restyle the page or wake a screen reader.

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  name: string,
  ...children: (Node | string)[]
) {
  const element = document.createElement(tag);
  element.className = `mh-${name}`;
  element.append(...children);
  return element;
}

/** `undefined` removes it. */
export function setAttribute(element: Element, name: string, value: string | number | boolean | undefined) {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
}

export function setStyle({ style }: HTMLElement, name: `--${string}`, value: string | number = '') {
  if (style.getPropertyValue(name) !== `${value}`) style.setProperty(name, `${value}`);
}

export function setText(element: HTMLElement, text: Text | number | undefined, stage: Stage) {
  const line = text === undefined ? '' : stage.translate(text);
  if (element.textContent === line) return;
  element.textContent = line;
  element.dir = directionOf(line, stage.language);
}

/** From 0 to 1, in steps that the eye can see. */
export const fraction = (value: number) => Math.round(Math.max(0, Math.min(value || 0, 1)) * 200) / 200;

/** A piece of the page that is made once and then kept up to date. */
export interface Part<Data> {
  readonly element: HTMLElement;
  update(data: Data, stage: Stage): void;
}

/** Keeps one child of `element` for each entry, matched by id or, without one, by position. */
export function createList<Data extends object>(
  element: HTMLElement,
  createPart: () => Part<Data>,
): Part<readonly Data[]> {
  let parts = new Map<unknown, Part<Data>>();
  return {
    element,
    update(entries, stage) {
      const leaving = parts;
      parts = new Map();
      entries.forEach((data, index) => {
        const key = 'id' in data && !parts.has(data.id) ? data.id : index;
        const part = leaving.get(key) ?? createPart();
        leaving.delete(key);
        parts.set(key, part);
      });
      for (const part of leaving.values()) part.element.remove();
      [...parts.values()].forEach((part, index) => {
        const there = element.children[index] ?? null;
        if (there !== part.element) element.insertBefore(part.element, there);
      });
      [...parts.values()].forEach((part, index) => {
        part.update(entries[index] as Data, stage);
      });
    },
  };
}
