import { type Renderer, realClock, type Screen, type Stage } from '@manyhands/core';

/**
 * Keeps one screen open while sessions come and go behind it, so that scrubbing neither flickers nor
 * loads the art again. Its scenes stand still unless `isMoving`.
 */
export function steadyRenderer(renderer: Renderer, isMoving: () => boolean): Renderer & { close(): void } {
  let current: Stage;
  let screen: Screen | undefined;

  return {
    artless: renderer.artless,
    open(stage) {
      current = stage;
      const opened =
        screen ??
        renderer.open({
          ...stage,
          now: realClock.now,
          live: () => isMoving() && current.live(),
          press: (target) => current.press(target),
          scene: (display) => ({ ...current.scene(display), ...(!isMoving() && { loops: [] }) }),
        });
      screen = opened;
      opened.refresh();
      return {
        refresh: () => opened.refresh(),
        play: (cue) => opened.play(cue),
        refuse: (reason) => opened.refuse(reason),
        close() {},
      };
    },
    close() {
      screen?.close();
      screen = undefined;
    },
  };
}
