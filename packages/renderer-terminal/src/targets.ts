// Which target a key or a typed word means.
import { keysOf, type Scene, type Stage, type Target, type Text, type Translate } from '@manyhands/core';

/** Letters and digits on other keyboards, under the US keys in the same places. */
const US_KEYS = 'qwertyuiopasdfghjklzxcvbnm0123456789';
const LAYOUTS = ['ضصثقفغعهخحشسیبلاتنمظطزرذدپ۰۱۲۳۴۵۶۷۸۹', "/'קראטוןםפשדגכעיחלךזסבהנמצ"];

function usKey(typed: string): string {
  const layout = typed.length === 1 ? LAYOUTS.find((keys) => keys.includes(typed)) : undefined;
  return (layout && US_KEYS[layout.indexOf(typed)]) || typed.toLowerCase();
}

export const targetsOf = (scene: Scene): Target[] => [
  ...(scene.targets ?? []),
  ...(scene.panels ?? []).flatMap((panel) => panel.targets ?? []),
];

export const isOpen = (target: Target): boolean => !target.disabled;

/** Shown only to be looked at, such as a rival's button. */
const isInert = ({ disabled, move, reason }: Target): boolean => !!disabled && !move && reason === undefined;

/** A disabled target's move is still sent, so that the rules say why not. Without one, it only gives its reason. */
export function pressOrExplain(stage: Stage, target: Target, refuse: (reason: Text) => void): void {
  if (isOpen(target) || target.move) stage.press(target);
  else if (target.reason !== undefined) refuse(target.reason);
}

/** What to type for each target, by id: its key, or else a number from 10, which no key can be. */
export function tagsOf(scene: Scene, keysOnly: boolean): Map<string, string> {
  let number = 10;
  const tagged = targetsOf(scene).filter((target) => target.key || (!keysOnly && !isInert(target)));
  return new Map(tagged.map(({ id, key }) => [id, key?.toLowerCase() ?? `${number++}`]));
}

export function targetOfKey(scene: Scene, key: string): Target | undefined {
  const found = targetsOf(scene).filter((target) =>
    keysOf(target).some((own) => own.toLowerCase() === usKey(key)),
  );
  return found.find(isOpen) ?? found[0];
}

/** The target that takes a move back, if the line asks for that in English or in the player's language. */
export function undoOfLine(stage: Stage, line: string): Target | undefined {
  const target = stage.undoTarget?.();
  const words = target ? ['undo', stage.translate(target.label).toLowerCase()] : [];
  return words.includes(line.toLowerCase()) ? target : undefined;
}

export const mayUndo = (stage: Stage): boolean => stage.undoTarget?.()?.disabled === false;

/** By its tag, its id or its label. */
export function targetOfLine(scene: Scene, line: string, translate: Translate): Target | undefined {
  const tags = tagsOf(scene, false);
  const wanted = line.toLowerCase();
  const isNamed = ({ id, label }: Target) =>
    [tags.get(id), id, translate(label)].some((name) => name?.toLowerCase() === wanted);
  return targetOfKey(scene, line) ?? targetsOf(scene).find(isNamed);
}
