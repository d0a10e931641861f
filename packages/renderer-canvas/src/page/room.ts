/** Less room than this is taken as none at all. */
const LEAST_HEIGHT = 80;
const LEAST_WINDOW_HEIGHT = 300;
const RATIO_POLL_MS = 250;

/**
 * The size to fill, in CSS pixels. `holder` takes no height in an element that has its own, so that the game
 * never props it open. In any other, it takes what is left of the window.
 */
export function measureRoom(element: HTMLElement, holder: HTMLElement) {
  holder.style.height = '1px';
  const propped = element.offsetHeight;
  holder.style.height = '0';
  const { top } = holder.getBoundingClientRect();
  const { paddingBottom, marginBottom } = getComputedStyle(element);
  const padding = Number.parseFloat(paddingBottom) || 0;
  const bottom = element.getBoundingClientRect().top + element.clientTop + element.clientHeight - padding;
  let height = Math.floor(bottom - top);
  if (propped !== element.offsetHeight || height < LEAST_HEIGHT) {
    const whole = innerHeight - padding - (Number.parseFloat(marginBottom) || 0);
    const left = whole - top - scrollY;
    height = Math.floor(left < Math.min(LEAST_WINDOW_HEIGHT, whole / 2) ? whole : left);
    holder.style.height = `${height}px`;
  }
  return { width: holder.clientWidth, height };
}

/** Calls back when the room, the pixel ratio, the zoom or a font may have changed. */
export function watchRoom(elements: HTMLElement[], onChange: () => void, signal: AbortSignal) {
  const observer = new ResizeObserver(onChange);
  for (const element of elements) observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
  addEventListener('resize', onChange, { signal });
  visualViewport?.addEventListener('resize', onChange, { signal });
  document.fonts.addEventListener('loadingdone', onChange, { signal });

  // The ratio can change alone, as on a move to another monitor, and no event tells of every such change.
  let ratio = devicePixelRatio;
  const polling = setInterval(() => {
    if (ratio !== devicePixelRatio) onChange();
    ratio = devicePixelRatio;
  }, RATIO_POLL_MS);
  signal.addEventListener('abort', () => clearInterval(polling));
}
