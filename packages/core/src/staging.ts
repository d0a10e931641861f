// From what a presenter gives to what every renderer can draw.
import { type ArtPack, findArt } from './art.ts';
import type { BoardTarget } from './controls.ts';
import type { Group, Item, Point, Sprite } from './drawing.ts';
import { createGliding } from './gliding.ts';
import { type Pose, placed, placedBox, posed, UNMOVED } from './pose.ts';
import type { Display } from './presenter.ts';
import type { Cue, PresentedScene, Scene } from './scene.ts';

const PLACEHOLDER = { fill: '#8884', stroke: '#888', radius: 3 };

function placeholderOf(sprite: Sprite): Group {
  const { x, y, width, height, rotation, opacity, standIn, slot } = sprite;
  const middle = { x: 0, y: sprite.pin === 'foot' ? -height / 2 : 0 };
  const text = slot.slice(slot.indexOf('/') + 1);
  const size = Math.min(height / 2, width / 3, 16);
  const items: Item[] = [{ ...(standIn ?? PLACEHOLDER), kind: 'rectangle', ...middle, width, height }];
  if (!standIn) items.push({ kind: 'label', text, ...middle, size, maxWidth: width * 0.9 });
  return { kind: 'group', x, y, rotation, opacity, items };
}

function cameraOf({ camera, width, height }: PresentedScene): Pose {
  if (!camera) return UNMOVED;
  const { x, y, zoom: scale = 1 } = camera;
  return { ...UNMOVED, scale, x: width / 2 - x * scale, y: height / 2 - y * scale };
}

const within = (value: number, middle: number, length: number) =>
  Math.max(middle - length / 2, Math.min(value, middle + length / 2));

export function createStaging() {
  const gliding = createGliding();
  let art: readonly ArtPack[] | undefined;
  let camera = UNMOVED;

  const inWorld = ({ x, y }: Point, pose = camera): Point => ({
    x: (x - pose.x) / pose.scale,
    y: (y - pose.y) / pose.scale,
  });
  const poseOf = ({ fixed }: { fixed?: boolean }) => (fixed ? UNMOVED : camera);

  function cue(given: Cue): Cue {
    if (camera === UNMOVED) return given;
    if (given.kind === 'effect') return { ...given, ...placed(given, camera) };
    if (given.kind === 'flash') return { ...given, sprite: placedBox(given.sprite, poseOf(given.sprite)) };
    if (given.kind !== 'float') return given;
    return { ...given, label: { ...given.label, ...placed(given.label, poseOf(given.label)) } };
  }

  /** What is dragged goes on top. */
  function flatten(items: PresentedScene['items'], drag: Display['drag']): Item[] {
    const [flat, carried]: [Item[], Item[]] = [[], []];
    function add(item: Item | Group, outer: Pose, view: Pose, list: Item[]) {
      let pose = outer;
      const isCarried = !!drag && item.id === drag.id;
      if (item.id !== undefined) {
        const to = placed('points' in item ? (item.points[0] ?? UNMOVED) : item, outer);
        const by = isCarried && inWorld(drag, { ...view, x: 0, y: 0 });
        const at = gliding.place(item.id, to, by ? { x: to.x + by.x, y: to.y + by.y } : undefined);
        pose = { ...outer, x: outer.x + at.x - to.x, y: outer.y + at.y - to.y };
      }
      const isMissing = item.kind === 'sprite' && art && !findArt(art, 'pictures', item.slot);
      const shown = isMissing ? placeholderOf(item) : item;
      const into = isCarried ? carried : list;
      if (shown.kind !== 'group') return void into.push(posed(posed(shown, pose), view));
      const inner = {
        ...placed(shown, pose),
        scale: pose.scale * (shown.scale ?? 1),
        rotation: pose.rotation + (shown.rotation ?? 0),
        opacity: pose.opacity * (shown.opacity ?? 1),
      };
      for (const child of shown.items) add(child, inner, view, into);
    }
    for (const item of items) add(item, UNMOVED, poseOf(item), flat);
    return flat.concat(carried);
  }

  return {
    cue,
    inWorld,
    /** With none, for a renderer that shows no art, there are no placeholders. */
    useArt(packs: typeof art) {
      art = packs;
    },
    /** `now` is undefined while time stands still. */
    show<Action, Ui>(given: PresentedScene<Action, Ui>, display: Display, now: number | undefined) {
      camera = cameraOf(given);
      gliding.begin(display.calm || display.medium === 'text' ? undefined : now);
      const scene: Scene<Action, Ui> = {
        ...given,
        items: given.items && flatten(given.items, display.drag),
        ...(given.camera && {
          targets: given.targets?.map((one) => ({ ...one, area: placedBox(one.area, poseOf(one)) })),
          loops: given.loops?.map((loop) => ({ ...loop, cues: loop.cues.map(cue) })),
        }),
      };
      return { scene, isGliding: gliding.isGliding() };
    },
    /** Adds the pointer's place, in whole scene units, to the move of a target that asks for it. */
    aim<Action, Ui>(target: BoardTarget<Action, Ui>, at: Point = target.area): BoardTarget<Action, Ui> {
      const { pointer, move, area } = target;
      if (!pointer || !move) return target;
      const inside = { x: within(at.x, area.x, area.width), y: within(at.y, area.y, area.height) };
      const { x, y } = inWorld(inside, poseOf(target));
      const place = { x: Math.round(x) + 0, y: Math.round(y) + 0 };
      return { ...target, move: { ...move, action: { ...move.action, ...place } } };
    },
  };
}
