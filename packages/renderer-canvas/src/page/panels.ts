import { type BoardTarget, type Panel, type Row, type Target, textDirection } from '@manyhands/core';
import { create, createList, fraction, type Part, setAttribute, setStyle, setText } from './dom.ts';

function createIcon() {
  const icon = create('canvas', 'icon');
  icon.width = icon.height = 0;
  icon.setAttribute('aria-hidden', 'true');
  return icon;
}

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
      setAttribute(element, 'aria-keyshortcuts', target.key?.toUpperCase());
      setText(key, target.key?.toUpperCase(), stage);
    },
  };
}

export function createSpot(): Part<BoardTarget> {
  const { element, update } = createButton('spot');
  return {
    element,
    update(target, stage) {
      update(target, stage);
      const name = [target.label, target.detail].flatMap((text) => (text ? stage.translate(text) : []));
      setAttribute(element, 'aria-label', name.join(', '));
      setAttribute(element, 'title', name.join(', '));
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
  const { element, update } = createButton('button', fill, icon, create('span', 'words', label, detail));
  return {
    element,
    update(target, stage) {
      update(target, stage);
      setAttribute(icon, 'data-slot', target.icon);
      setText(label, target.label, stage);
      setText(detail, target.detail, stage);
      setStyle(fill, '--_full', target.progress === undefined ? '' : fraction(target.progress));
    },
  };
}

function createRow(): Part<Row> {
  const icon = createIcon();
  const label = create('span', 'label');
  const meter = create('span', 'meter');
  const value = create('span', 'value');
  const element = create('li', 'row', icon, label, meter, value);
  meter.setAttribute('role', 'meter');
  return {
    element,
    update(row, stage) {
      const full = row.meter === undefined ? undefined : fraction(row.meter);
      setAttribute(icon, 'data-slot', row.icon);
      setText(label, row.label, stage);
      setText(value, row.value, stage);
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
  const title = create('span', 'title');
  const rows = createList(create('ul', 'rows'), createRow);
  const buttons = createList(create('div', 'buttons'), createPanelButton);
  const element = create('div', 'panel', title, rows.element, buttons.element);
  element.setAttribute('role', 'group');
  return {
    element,
    update(panel, stage) {
      setAttribute(element, 'data-panel', panel.id);
      setAttribute(element, 'dir', textDirection(stage.language));
      setAttribute(element, 'aria-label', panel.title && stage.translate(panel.title));
      setAttribute(rows.element, 'data-layout', panel.layout ?? 'list');
      setStyle(element, '--_accent', panel.accent);
      setText(title, panel.title, stage);
      rows.update(panel.rows ?? [], stage);
      buttons.update(panel.targets ?? [], stage);
    },
  };
}
