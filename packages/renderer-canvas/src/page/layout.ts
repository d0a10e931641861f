import type { Scene } from '@manyhands/core';
import { setAttribute, setStyle } from './dom.ts';
import { measureRoom } from './room.ts';

const NARROW_UNDER = 600;
const SHORT_UNDER = 440;
/** Room for a board between a desk and the panels beside it. */
const THREE_COLUMNS_FROM = 1040;
/** About one row of buttons. */
const MOST_SLACK = 80;
const LONGEST_SIDE = 4096;

type Elements = Record<'element' | 'holder' | 'root' | 'arena' | 'board' | 'below' | 'desk', HTMLElement> & {
  canvas: HTMLCanvasElement;
};
type PaintIcon = (icon: HTMLCanvasElement, slot: string, side: number) => boolean;

/** Sizes the board and the icons. Reading sizes is slow, so it is done only after something has changed. */
export function createLayout({ element, holder, root, arena, board, canvas, below, desk }: Elements) {
  let room = { width: 0, height: 0 };
  let shape = 'wide';
  let fitted = '';
  let stale = true;
  /** The panels below keep some height that they no longer need, or the board would jump whenever a button came or went. */
  let tallest = 0;

  const changes = new MutationObserver(() => {});
  changes.observe(root, { subtree: true, attributeFilter: ['data-slot'] });

  function forgetHeight() {
    tallest = 0;
    setStyle(below, '--_tallest');
  }

  function sizeBoard(scene: Scene) {
    const bottoms = [...below.children].map((panel) => panel.getBoundingClientRect().bottom);
    const { top, bottom } = below.getBoundingClientRect();
    const needed = Math.min(Math.max(top, ...bottoms), bottom) - top;
    if (needed > tallest || needed < tallest - MOST_SLACK) tallest = needed;
    setStyle(below, '--_tallest', `${tallest}px`);
    setAttribute(below, 'tabindex', below.scrollHeight > below.clientHeight + 1 ? 0 : undefined);
    setStyle(root, '--_desk', `${desk.offsetHeight}px`);

    // A whole number of device pixels each way, so that the browser has nothing to stretch.
    const ratio = devicePixelRatio;
    const scale = Math.min(arena.clientWidth / scene.width, arena.clientHeight / scene.height) * ratio;
    const width = Math.max(Math.round(scene.width * scale), 1);
    const height = Math.max(Math.round(scene.height * scale), 1);
    setStyle(board, '--_board-width', `${width / ratio}px`);
    setStyle(board, '--_board-height', `${height / ratio}px`);

    const pinch = Math.ceil((visualViewport?.scale ?? 1) - 0.05);
    const detail = Math.max(1, Math.min(pinch, Math.floor(LONGEST_SIDE / Math.max(width, height))));
    if (canvas.width !== width * detail) canvas.width = width * detail;
    if (canvas.height !== height * detail) canvas.height = height * detail;
  }

  function paintIcons(paintIcon: PaintIcon) {
    const icons = [...root.querySelectorAll<HTMLCanvasElement>('.mh-icon')];
    // The height in the style is there even while an icon is hidden.
    const sides = icons.map((icon) => Number.parseFloat(getComputedStyle(icon).height) * devicePixelRatio);
    icons.forEach((icon, index) => {
      const { slot } = icon.dataset;
      icon.toggleAttribute('data-shown', !!slot && paintIcon(icon, slot, Math.round(sides[index] || 0)));
    });
  }

  return {
    invalidate() {
      stale = true;
    },
    reset() {
      stale = true;
      forgetHeight();
    },
    /** Chooses the arrangement, and returns whether it is the narrow one. */
    measure(): boolean {
      if (stale) {
        const before = room;
        room = measureRoom(element, holder);
        if (room.width !== before.width || room.height !== before.height) forgetHeight();
        const { width, height } = room;
        const short = height < SHORT_UNDER && width > height * 1.5;
        shape = short ? 'short' : width < NARROW_UNDER ? 'narrow' : 'wide';
        setAttribute(root, 'data-shape', shape);
        const stacked = shape === 'narrow' || height > width;
        const columns = width < THREE_COLUMNS_FROM || short ? 2 : 3;
        setAttribute(root, 'data-across', stacked ? 1 : columns);
        setStyle(root, '--_room', `${height}px`);
      }
      // Beside a desk, the board of a phone on its side is as small as an upright one's.
      return shape === 'narrow' || (shape === 'short' && root.hasAttribute('data-desk'));
    },
    fit(scene: Scene, paintIcon: PaintIcon) {
      const contents = scene.panels?.map(({ id, targets }) => [id, targets?.length]);
      const wanted = `${scene.width} ${scene.height} ${devicePixelRatio} ${contents}`;
      stale ||= wanted !== fitted;
      if (changes.takeRecords().length || stale) paintIcons(paintIcon);
      if (stale) sizeBoard(scene);
      fitted = wanted;
      stale = false;
    },
  };
}
