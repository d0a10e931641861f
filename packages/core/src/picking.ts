import type { Target } from './controls.ts';
import type { Scene } from './scene.ts';

/** Drag and drop by presses alone, for keys, taps and any renderer: one press picks up, and the next puts down. */
export function createPicking<Action, Ui>() {
  let picked: Target<Action, Ui> | undefined;
  const dropOn = (id: string) => Object.entries(picked?.drops ?? {}).find(([place]) => place === id)?.[1];

  function marked<Marked extends Target<Action, Ui>>(target: Marked): Marked {
    if (target.id === picked?.id) return { ...target, selected: true };
    return dropOn(target.id) ? { ...target, primary: true, disabled: false } : target;
  }

  return {
    /** What a press comes to. */
    press(target: Target<Action, Ui>): Pick<Target<Action, Ui>, 'move' | 'ui'> & { isPicked?: boolean } {
      const drop = dropOn(target.id);
      picked = !drop && target.drops && !target.disabled && target.id !== picked?.id ? target : undefined;
      return picked ? { isPicked: true } : (drop ?? target);
    },
    /** Shows what is picked up, and where it may go. */
    mark(scene: Scene<Action, Ui>): Scene<Action, Ui> {
      if (!picked) return scene;
      const { targets = [], panels = [] } = scene;
      const all = [...targets, ...panels.flatMap((panel) => panel.targets ?? [])];
      picked = all.find(({ id, drops, disabled }) => id === picked?.id && drops && !disabled);
      if (!picked) return scene;
      return {
        ...scene,
        focus: all.find(({ id }) => dropOn(id))?.id,
        targets: targets.map(marked),
        panels: panels.map((panel) => ({ ...panel, targets: panel.targets?.map(marked) })),
      };
    },
  };
}
