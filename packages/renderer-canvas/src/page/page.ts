import { type Scene, type Stage, type Target, textDirection } from '@manyhands/core';
import { create, createList, setAttribute, setStyle, setText } from './dom.ts';
import { watchDoubles } from './doubles.ts';
import { createFocus } from './focus.ts';
import { createLayout } from './layout.ts';
import { createNotices } from './notices.ts';
import { createPanel, createSpot, createUndo } from './panels.ts';
import { watchRoom } from './room.ts';
import { adoptStyles } from './styles.ts';

export type Page = ReturnType<typeof createPage>;

/** Everything that the renderer puts in `element`. */
export function createPage(element: HTMLElement) {
  const notices = createNotices();
  const canvas = create('canvas', 'canvas');
  const spots = createList(create('div', 'spots'), createSpot);
  const below = createList(create('div', 'below'), createPanel);
  const beside = createList(create('div', 'beside'), createPanel);
  const desk = createList(create('div', 'desk'), createPanel);
  const undo = createUndo();
  const board = create(
    'div',
    'board',
    canvas,
    spots.element,
    notices.banner.element,
    notices.toast,
    notices.sending,
  );
  const arena = create('div', 'arena', board);
  const main = create('div', 'main', notices.status.element, arena, below.element, undo.element);
  const root = create('div', 'game', main, desk.element, beside.element, notices.log);
  const holder = create('div', 'holder', root);
  root.tabIndex = -1;
  // So that the keyboard can scroll it.
  beside.element.tabIndex = 0;

  const focus = createFocus(root, spots.element, beside.element);
  const layout = createLayout({
    element,
    holder,
    root,
    arena,
    board,
    canvas,
    below: below.element,
    desk: desk.element,
  });
  let targets = new Map<string, Target>();
  let across = 1;
  let attachment: AbortSignal | undefined;
  let dropStyles: (() => void) | undefined;

  function detach() {
    holder.remove();
    dropStyles?.();
    dropStyles = undefined;
  }

  return {
    root,
    board,
    canvas,
    undo: undo.element,
    isDouble: watchDoubles(),
    measure: layout.measure,
    fit: layout.fit,
    invalidate: layout.invalidate,
    say: notices.say,
    toast: (line: string) => notices.showToast(line, root.lang),
    targets: () => targets,
    targetOf: (button?: HTMLElement | null) => targets.get(button?.dataset.target as string),
    /** From CSS pixels to scene units. */
    unit: () => across / board.getBoundingClientRect().width,
    isAttached: () => holder.parentNode === element,
    attach(language: string, onResize: () => void, signal: AbortSignal) {
      attachment = signal;
      root.lang = language;
      root.dir = textDirection(language);
      dropStyles ??= adoptStyles(element);
      if (holder.parentNode !== element) element.append(holder);
      layout.reset();
      const resize = () => {
        layout.invalidate();
        onResize();
      };
      watchRoom([element, arena, below.element, desk.element], resize, signal);
      signal.addEventListener('abort', () => {
        targets = new Map();
        notices.clear();
        // A screen that opens straight away takes over the page as it stands, with its focus and scrolling.
        queueMicrotask(() => attachment === signal && detach());
      });
    },
    show(scene: Scene, stage: Stage, states: Record<'paused' | 'live' | 'calm', boolean>) {
      const { panels = [], description } = scene;
      const onBoard = scene.targets ?? [];
      const back = stage.undoTarget?.();
      const all = [...onBoard, ...panels.flatMap((panel) => panel.targets ?? []), ...(back ? [back] : [])];
      const sending = !!stage.sending?.();
      const aside = panels.filter((panel) => panel.place === 'beside');
      const atHand = panels.filter((panel) => panel.place === 'desk');
      const under = panels.filter((panel) => !aside.includes(panel) && !atHand.includes(panel));
      targets = new Map(all.map((target) => [target.id, target]));

      for (const [state, on] of Object.entries(states)) root.toggleAttribute(`data-${state}`, on);
      root.toggleAttribute('data-undo', !!back);
      root.toggleAttribute('data-sending', sending);
      setText(notices.sending, sending ? { key: 'sending' } : undefined, stage);
      root.toggleAttribute('data-beside', aside.length > 0);
      root.toggleAttribute('data-desk', atHand.length > 0);
      root.toggleAttribute('data-below', under.length > 0);
      root.toggleAttribute('data-crowded', under.length > 2);
      root.toggleAttribute('data-flanks', under.length > 1 && !aside.length);
      setStyle(root, '--_tiers', Math.ceil(under.length / 2));
      if (scene.status || back) root.toggleAttribute('data-status', true);
      across = scene.width;
      setStyle(root, '--_across', across);
      setStyle(root, '--_down', scene.height);
      setAttribute(canvas, 'role', description ? 'img' : undefined);
      setAttribute(canvas, 'aria-label', description ? stage.translate(description) : undefined);
      notices.setPrivateTo(scene.privateTo);
      notices.status.update(scene.status, stage);
      notices.banner.update(scene.banner, stage);
      focus.keepThrough(targets, () => {
        spots.update(onBoard, stage);
        below.update(under, stage);
        desk.update(atHand, stage);
        beside.update(aside, stage);
        undo.update(back, stage);
      });
      if (!states.paused) focus.suggest(scene.focus);
    },
  };
}
