import { hash } from 'node:crypto';
import { factsOf, isBlank, type Look, onGround, planesOf } from './look.ts';
import { overlay } from './overlay.ts';
import { nearest, type Probe, probeOf, SIDE, WINDOWS, type Window, windowHashes } from './phash.ts';
import { type Plane, resample, turned } from './plane.ts';
import { compareLooks, type Verdict } from './verdict.ts';

export interface PictureMatch<Item> extends Verdict {
  item: Item;
}

/** How many of the nearest hashes get a rough look, and how many of those a close one. */
const MAX_ROUGH = 32;
const MAX_CLOSE = 8;
const ROUGH_SIDE = 16;
const ROUGHLY_ALIKE = 0.93;
/** A hash finds the mirror image of each of these too. */
const TURNS = [0, 2, 4, 5];

/** A picture as it shows on one ground. */
interface View {
  rough: Plane;
  hashes: Int32Array;
  probes: Probe[];
}

interface Picture {
  look: Look;
  /** Undefined if it is see-through. */
  ground?: number;
  onBlack: View;
  onWhite: View;
}

function viewOf(light: Plane): View {
  const square = (side: number, blur: number) =>
    resample(light, side, side, (blur * light.width) / side, (blur * light.height) / side);
  const hashed = square(SIDE, 0.3);
  return {
    rough: square(ROUGH_SIDE, 0.7),
    hashes: windowHashes(hashed),
    probes: TURNS.map((turn) => probeOf(turned(hashed, turn))),
  };
}

/** A look is usually searched for in several indexes, and then added to one. */
const pictures = new WeakMap<Look, Picture>();

function pictureOf(look: Look): Picture {
  let picture = pictures.get(look);
  if (!picture) {
    const { light, clear } = planesOf(look);
    const onBlack = viewOf(light);
    picture = clear
      ? { look, onBlack, onWhite: viewOf(onGround(light, clear, 255)) }
      : { look, onBlack, onWhite: onBlack, ground: factsOf(look).ground };
    pictures.set(look, picture);
  }
  return picture;
}

/** A way in which one picture may lie in another. */
interface Guess {
  id: number;
  inner: Picture;
  outer: Picture;
  ground: number;
  turn: number;
  window: Window;
  distance: number;
}

const viewOn = (picture: Picture, ground: number) => (ground < 100 ? picture.onBlack : picture.onWhite);

function addGuesses(guesses: Guess[], id: number, ours: Picture, theirs: Picture): void {
  const known = ours.ground ?? theirs.ground;
  const add = (inner: Picture, outer: Picture, ground: number, way: number, windows: number) => {
    const near = nearest(viewOn(inner, ground).probes[way] as Probe, viewOn(outer, ground).hashes, windows);
    if (near) guesses.push({ id, inner, outer, ground, turn: TURNS[way] as number, ...near });
  };
  add(ours, theirs, known ?? 255, 0, WINDOWS.length);
  add(theirs, ours, known ?? 255, 0, WINDOWS.length);
  for (let way = 1; way < TURNS.length; way++) add(ours, theirs, known ?? 255, way, 1);
  // A white drawing does not show on white.
  if (known === undefined) add(ours, theirs, 0, 0, 1);
}

/** Tries a guess as it is and mirrored, on very small copies. */
function tryRoughly(guess: Guess): Guess[] {
  const { inner, outer, ground } = guess;
  return [guess.turn, guess.turn ^ (guess.turn & 4 ? 2 : 1)].flatMap((turn) => {
    const small = turned(viewOn(inner, ground).rough, turn);
    const { window, agreement } = overlay(small, viewOn(outer, ground).rough, guess.window, 5);
    return agreement >= ROUGHLY_ALIKE ? { ...guess, turn, window, distance: 1 - agreement } : [];
  });
}

const best = (guesses: Guess[], count: number) =>
  guesses.sort((a, b) => a.distance - b.distance).slice(0, count);
const rank = ({ certainty, percent }: Verdict) => (certainty === 'sure' ? 1000 : 0) + percent;

/** Finds pictures that were resized, mirrored, turned, cropped or converted. Hashes pick the few that are compared. */
export class PictureIndex<Item> {
  private readonly entries: { look: Look; items: Item[]; picture?: Picture }[] = [];
  /** Equal looks share an entry, so that many of one picture cannot crowd out another. */
  private readonly byContent = new Map<string, Item[]>();

  add(look: Look, item: Item): void {
    if (isBlank(look)) return;
    const key = hash('sha1', look, 'base64');
    const items = this.byContent.get(key) ?? [];
    if (items.push(item) > 1) return;
    this.byContent.set(key, items);
    this.entries.push({ look, items });
  }

  /** The best first, and of equals the one that was added first. */
  search(look: Look): PictureMatch<Item>[] {
    if (isBlank(look) || this.entries.length === 0) return [];
    const ours = pictureOf(look);
    const guesses: Guess[] = [];
    this.entries.forEach((entry, id) => {
      entry.picture ??= pictureOf(entry.look);
      addGuesses(guesses, id, ours, entry.picture);
    });
    const verdicts = new Map<number, Verdict>();
    const tried = new Set<string>();
    for (const { id, inner, outer, turn, window, ground } of best(
      best(guesses, MAX_ROUGH).flatMap(tryRoughly),
      Infinity,
    )) {
      const known = verdicts.get(id);
      // Two pictures of one size lie in each other, which is one guess and not two.
      const way = `${id} ${turn} ${window.width * window.height > 0.9 || inner === ours}`;
      if (known?.certainty === 'sure' || tried.has(way)) continue;
      if (tried.add(way).size > MAX_CLOSE) break;
      const verdict = compareLooks([inner.look, outer.look], turn, window, ground);
      if (verdict && (!known || rank(verdict) > rank(known))) verdicts.set(id, verdict);
    }
    return [...verdicts]
      .sort((a, b) => rank(b[1]) - rank(a[1]) || a[0] - b[0])
      .flatMap(([id, verdict]) => this.entries[id]?.items.map((item) => ({ item, ...verdict })) ?? []);
  }
}
