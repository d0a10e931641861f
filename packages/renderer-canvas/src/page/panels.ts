import {
  type BoardTarget,
  keysOf,
  type Panel,
  padOf,
  type Row,
  type Stage,
  type Target,
  type Text,
  textDirection,
} from '@manyhands/core';
import { create, createList, fraction, type Part, setAttribute, setStyle, setText } from './dom.ts';

/** With more to a line, a button's icon goes above its words. */
const MOST_ROOMY_COLUMNS = 2;
/** With more, tiles have room for their pictures alone. */
const MOST_LABELLED_TILES = 5;

export const UNDO_KEY = 'Control+Z';

function createIcon() {
  const icon = create('canvas', 'icon');
  icon.width = icon.height = 0;
  icon.setAttribute('aria-hidden', 'true');
  return icon;
}

type Tally = NonNullable<Row['tally']>;

const spoken = (stage: Stage, ...texts: (Text | number | undefined)[]) =>
  texts.flatMap((text) => (text === undefined || text === '' ? [] : stage.translate(text))).join(', ');

function createMark(): Part<Tally[number]> {
  const icon = createIcon();
  const count = create('span', 'count');
  const element = create('span', 'mark', icon, count);
  return {
    element,
    update(mark, stage) {
      setAttribute(icon, 'data-slot', mark.icon);
      setText(count, mark.count, stage);
      element.toggleAttribute('data-faint', !!mark.faint);
    },
  };
}

/** Pictures that stand in for the `words` beside them, which screen readers still get. */
function createTally(words: HTMLElement): Part<Tally | undefined> {
  const { element, update } = createList(create('span', 'tally'), createMark);
  element.setAttribute('aria-hidden', 'true');
  return {
    element,
    update(tally = [], stage) {
      update(tally, stage);
      words.classList.toggle('mh-spoken', tally.length > 0);
      setAttribute(element, 'title', tally.length ? (words.textContent ?? '') : undefined);
    },
  };
}

const KEY_CAPS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Space: '␣',
};

/** What buttons on the board and in panels have in common. */
function createButton(name: string, ...children: Node[]): Part<Target> {
  const key = create('kbd', 'key');
  key.setAttribute('aria-hidden', 'true');
  const element = create('button', name, ...children, key);
  element.type = 'button';
  return {
    element,
    update(target, stage) {
      setAttribute(element, 'data-target', target.id);
      setAttribute(element, 'aria-disabled', target.disabled || stage.paused() || undefined);
      setAttribute(element, 'aria-pressed', target.selected);
      const keys = name === 'undo' ? [UNDO_KEY] : keysOf(target);
      setAttribute(element, 'aria-keyshortcuts', keys.join(' ') || undefined);
      setText(key, keys.map((one) => KEY_CAPS[one] ?? one).join(' '), stage);
      setAttribute(element, 'data-held', target.release === undefined ? undefined : (padOf(target) ?? ''));
      element.toggleAttribute('data-primary', !!target.primary);
      element.toggleAttribute('data-drags', !!target.drops && !target.disabled);
    },
  };
}

/** It stands at the end of the status line. On a phone it shows only its arrow. */
export function createUndo(): Part<Target | undefined> {
  const label = create('span', 'label');
  const { element, update } = createButton('undo', label);
  return {
    element,
    update(target, stage) {
      element.toggleAttribute('hidden', !target);
      if (!target) return element.removeAttribute('data-target');
      update(target, stage);
      setText(label, target.label, stage);
      setAttribute(element, 'title', stage.translate(target.label));
    },
  };
}

export function createSpot(): Part<BoardTarget> {
  const { element, update } = createButton('spot');
  return {
    element,
    update(target, stage) {
      update(target, stage);
      const name = spoken(stage, target.label, target.detail, target.value);
      // Someone who plays by voice says what they see, which is the key.
      setAttribute(element, 'aria-label', spoken(stage, name, target.key?.toUpperCase()));
      setAttribute(element, 'title', target.pointer ? undefined : name);
      setAttribute(element, 'data-pointer', target.pointer);
      for (const side of ['x', 'y', 'width', 'height'] as const)
        setStyle(element, `--_${side}`, target.area[side]);
    },
  };
}

function createPanelButton(): Part<Target> {
  const fill = create('span', 'fill');
  const icon = createIcon();
  const label = create('span', 'label');
  const detail = create('span', 'detail');
  const value = create('span', 'value');
  const tally = createTally(detail);
  const words = create('span', 'words', label, detail, tally.element);
  const { element, update } = createButton('button', fill, icon, words, value);
  return {
    element,
    update(target, stage) {
      update(target, stage);
      setAttribute(icon, 'data-slot', target.icon);
      setText(label, target.label, stage);
      setText(detail, target.detail, stage);
      setText(value, target.value, stage);
      tally.update(target.tally, stage);
      element.toggleAttribute('data-tally', !!target.tally?.length);
      setAttribute(icon, 'title', target.icon && stage.translate(target.label));
      setStyle(fill, '--_full', target.progress === undefined ? '' : fraction(target.progress));
    },
  };
}

function createRow(): Part<Row> {
  const icon = createIcon();
  const label = create('span', 'label');
  const meter = create('span', 'meter');
  const value = create('span', 'value');
  const tally = createTally(value);
  const element = create('li', 'row', icon, label, meter, value, tally.element);
  meter.setAttribute('role', 'meter');
  return {
    element,
    update(row, stage) {
      const full = row.meter === undefined ? undefined : fraction(row.meter);
      setAttribute(icon, 'data-slot', row.icon);
      setText(label, row.label, stage);
      setText(value, row.value, stage);
      tally.update(row.tally, stage);
      setAttribute(icon, 'title', row.icon && stage.translate(row.label));
      setAttribute(element, 'data-tone', row.tone);
      element.toggleAttribute('data-meter', full !== undefined);
      element.toggleAttribute('data-value', row.value !== undefined);
      if (full === undefined) return;
      setStyle(meter, '--_full', full);
      setAttribute(meter, 'aria-label', stage.translate(row.label));
      setAttribute(meter, 'aria-valuenow', Math.round(full * 100));
    },
  };
}

export function createPanel(): Part<Panel> {
  const icon = createIcon();
  const title = create('span', 'title');
  const heading = create('span', 'heading', icon, title);
  const rows = createList(create('ul', 'rows'), createRow);
  const buttons = createList(create('div', 'buttons'), createPanelButton);
  const element = create('div', 'panel', heading, rows.element, buttons.element);
  element.setAttribute('role', 'group');
  return {
    element,
    update(panel, stage) {
      setAttribute(element, 'data-panel', panel.id);
      setAttribute(element, 'dir', textDirection(stage.language));
      setAttribute(element, 'aria-label', panel.title && stage.translate(panel.title));
      setAttribute(rows.element, 'data-layout', panel.layout ?? 'list');
      // Anything but a colour could name an address, and so send what a player sees to a stranger.
      setStyle(element, '--_accent', /url|image|src|\\/i.test(panel.accent ?? '') ? '' : panel.accent);
      buttons.element.toggleAttribute('data-stick', panel.layout === 'stick');
      setStyle(element, '--_columns', Number(panel.columns) || '');
      setAttribute(element, 'aria-current', panel.active || undefined);
      setAttribute(
        element,
        'data-columns',
        panel.columns && (panel.columns > MOST_ROOMY_COLUMNS ? 'many' : 'few'),
      );
      const tiles = Math.max(panel.rows?.length ?? 0, panel.targets?.length ?? 0);
      const crowd = tiles > MOST_LABELLED_TILES ? 'many' : 'few';
      setAttribute(element, 'data-tiles', panel.layout === 'tiles' ? crowd : undefined);
      heading.toggleAttribute('hidden', !panel.title);
      setAttribute(icon, 'data-slot', panel.icon);
      setText(title, panel.title, stage);
      rows.update(panel.rows ?? [], stage);
      buttons.update(panel.targets ?? [], stage);
    },
  };
}
