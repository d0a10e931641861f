import { type Cue, findArt, type Scene, type Screen, type Stage, type Target } from '@manyhands/core';
import { createEffects } from './board/effects.ts';
import { createPainter } from './board/painter.ts';
import type { Pictures } from './board/pictures.ts';
import { createInbox } from './inbox.ts';
import { createLoops } from './loops.ts';
import { listenToGamepads } from './page/gamepads.ts';
import { createHolds } from './page/holds.ts';
import { listenForPresses } from './page/input.ts';
import { listenForKeys } from './page/keys.ts';
import type { Page } from './page/page.ts';
import { watchPointer } from './page/pointer.ts';
import type { Speaker } from './speaker.ts';

/** What outlasts a screen, so that a rematch or a new language loads nothing again. */
export interface Equipment {
  readonly page: Page;
  readonly pictures: Pictures;
  readonly speaker: Speaker;
}

const RETRY_MS = 1000;
/** How long the last screen's board may stand in while this one's pictures load. */
const HANDOVER_MS = 400;

/** Runs the frames of one stage, and only as many as it needs. */
export function openScreen(stage: Stage, { page, pictures, speaker }: Equipment): Screen {
  const closing = new AbortController();
  const { signal } = closing;
  const systemCalm = matchMedia('(prefers-reduced-motion: reduce)');
  const inbox = createInbox(refresh, signal);
  const loops = createLoops();
  const effects = createEffects(stage.art);
  const painter = createPainter(page.canvas, stage, pictures);
  const pointer = watchPointer(page, press, refresh, signal);
  const holds = createHolds(page, (target, isDown) => stage.hold?.(target, isDown), signal);
  let handoverEnds = page.isAttached() ? performance.now() + HANDOVER_MS : 0;
  let scene: Scene | undefined;
  let outdated = true;
  let request = 0;
  let timer = 0;
  let resting = false;
  let lastFault = '';

  function requestFrame() {
    if (!signal.aborted && !resting) request ||= requestAnimationFrame(frame);
  }

  function refresh() {
    outdated = true;
    requestFrame();
  }

  function frame() {
    request = 0;
    clearTimeout(timer);
    try {
      const wait = show();
      if (wait <= 0) requestFrame();
      else if (wait < Infinity) timer = setTimeout(requestFrame, wait);
    } catch (error) {
      if (String(error) !== lastFault) console.error('The scene could not be shown.', error);
      lastFault = String(error);
      resting = true;
      cancelAnimationFrame(request);
      request = 0;
      timer = setTimeout(() => {
        resting = false;
        refresh();
      }, RETRY_MS);
    }
  }

  /** Returns the milliseconds until the board next changes by itself. */
  function show(): number {
    const calm = stage.reducedMotion ?? systemCalm.matches;
    const paused = stage.paused();
    const live = stage.live();
    const narrow = page.measure();
    if (outdated || live || !scene) {
      outdated = false;
      scene = stage.scene({ medium: 'pixels', narrow, calm, ...pointer.display() });
      // A listener that heard the game end may have closed this screen just now.
      if (signal.aborted) return Infinity;
      page.show(scene, stage, { paused, live, calm });
    }
    page.fit(scene, painter.paintIcon);
    if (page.measure() !== narrow) refresh();

    const now = stage.now();
    const repeated = paused ? [] : loops.due(scene.loops ?? [], now);
    for (const cue of inbox.take()) start(cue, now, calm);
    for (const cue of repeated)
      if (!calm || cue.kind === 'sound' || cue.kind === 'say') start(cue, now, calm);

    if (performance.now() < handoverEnds && painter.isLoading(scene)) return 0;
    handoverEnds = 0;
    painter.begin(scene, now, calm, effects.offset(now, calm));
    for (const item of scene.items) painter.paint(item);
    const fading = effects.paint(painter, now, calm);
    if (paused) return Infinity;
    return live || fading ? 0 : Math.min(painter.nextChange(), loops.next()) - now;
  }

  function start(cue: Cue, now: number, calm: boolean) {
    if (cue.kind === 'say') page.say(stage.translate(cue.text), cue.privateTo);
    else if (cue.kind !== 'sound') effects.start(cue, now, calm);
    else if (!stage.muted) speaker.play(findArt(stage.art, 'sounds', cue.slot)?.art);
  }

  function press(target: Target) {
    if (target.disabled && target.reason && !target.move) return page.toast(stage.translate(target.reason));
    stage.press(target, pointer.place());
    // On a slow laptop the next key can come before the next frame, and must meet the new targets.
    if (!outdated || resting || signal.aborted) return;
    cancelAnimationFrame(request);
    frame();
  }

  function preload() {
    for (const slot in stage.slots.pictures) pictures.load(findArt(stage.art, 'pictures', slot)?.art);
    if (stage.muted) return;
    for (const slot in stage.slots.sounds) speaker.load(findArt(stage.art, 'sounds', slot)?.art);
  }

  page.attach(stage.language, refresh, signal);
  pictures.watch(() => {
    page.invalidate();
    requestFrame();
  }, signal);
  if (!stage.muted) speaker.listen(signal);
  listenForPresses(page, pointer.hasDragged, press, signal);
  listenForKeys(page, holds, press, signal);
  listenToGamepads(page, holds, press, signal);
  systemCalm.addEventListener('change', refresh, { signal });
  requestFrame();
  // After the first frame, so that what it shows is first in line for the network.
  const preloading = requestAnimationFrame(preload);

  return {
    refresh,
    play(cue) {
      if (signal.aborted) return;
      if (cue.kind === 'say') return page.say(stage.translate(cue.text), cue.privateTo);
      if (inbox.add(cue)) requestFrame();
    },
    refuse(reason) {
      if (!signal.aborted) page.toast(stage.translate(reason));
    },
    close() {
      closing.abort();
      cancelAnimationFrame(request);
      cancelAnimationFrame(preloading);
      clearTimeout(timer);
    },
  };
}
