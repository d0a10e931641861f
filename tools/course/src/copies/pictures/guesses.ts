import { factsOf, type Look, onGround, partsOf, planesOf } from './look.ts';
import { overlay } from './overlay.ts';
import {
  nearestWindows,
  nearness,
  type Probe,
  packProbes,
  probeOf,
  SIDE,
  unpackProbes,
  type Window,
  windowHashes,
} from './phash.ts';
import { type Plane, resample, turned } from './plane.ts';
import { recall } from './prepared.ts';

/** How many of the nearest hashes get a rough look. The first few get one from several windows. */
const MAX_ROUGH = 80;
const CLOSEST = 6;
const ROUGH_SIDE = 18;
const ROUGH_RIM = 2;
const ROUGHLY_ALIKE = 0.9;
/** A hash finds the mirror image of each of these too. */
const TURNS = [0, 2, 4, 5];

/** A picture as it shows on one ground. */
interface View {
  rough(): Plane;
  hashes: Int32Array;
  probes: Probe[];
}

/** A whole picture or one sprite of it, ready to be searched for. */
export interface Picture {
  look: Look;
  isSprite: boolean;
  /** Undefined if it is see-through. */
  ground?: number;
  onBlack: View;
  onWhite: View;
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** A picture whose rows were worked out ahead of time is not looked at until it is a likely match. */
function viewOf(whole: Look, part: number, lightOf: () => Plane, ground: string): View {
  const isSprite = part > 0;
  const square = (side: number, blur: number) => {
    const light = lightOf();
    return resample(light, side, side, (blur * light.width) / side, (blur * light.height) / side);
  };
  let hashed: Plane | undefined;
  const toHash = () => (hashed ??= square(SIDE, 0.3));
  const hashes = recall(whole, `${part} on ${ground}`, Int32Array, () => windowHashes(toHash(), isSprite));
  const packed = recall(whole, `probes of ${part} on ${ground}`, Int32Array, () =>
    packProbes((isSprite ? [0] : TURNS).map((turn) => probeOf(turned(toHash(), turn)))),
  );
  hashed = undefined;
  return { rough: once(() => square(ROUGH_SIDE, 0.7)), hashes, probes: unpackProbes(packed) };
}

/** A look is usually searched for in several indexes, and then added to one. */
const known = new WeakMap<Look, Picture[]>();

/** The whole picture, and then its sprites. */
export function picturesOf(whole: Look): Picture[] {
  const pictures =
    known.get(whole) ??
    partsOf(whole).map((look, at): Picture => {
      const onWhite = () => {
        const { light, clear } = planesOf(look);
        return onGround(light, clear, 255);
      };
      const isSprite = at > 0;
      const onBlack = viewOf(whole, at, () => planesOf(look).light, 'black');
      return factsOf(look).clearness
        ? { look, isSprite, onBlack, onWhite: viewOf(whole, at, onWhite, 'white') }
        : { look, isSprite, onBlack, onWhite: onBlack, ground: factsOf(look).ground };
    });
  known.set(whole, pictures);
  return pictures;
}

/** A way in which one picture may lie in another. `id` is the place of the one that was not searched for. */
export interface Guess {
  id: number;
  inner: Picture;
  outer: Picture;
  ground: number;
  turn: number;
  window: Window;
  distance: number;
}

type Hit = Omit<Guess, 'window'> & { probe: Probe; windows: number };

const viewOn = (picture: Picture, ground: number) => (ground < 100 ? picture.onBlack : picture.onWhite);

function addHit(
  hits: Hit[],
  id: number,
  inner: Picture,
  outer: Picture,
  ground: number,
  way: number,
  crops: boolean,
) {
  const probe = viewOn(inner, ground).probes[way] as Probe;
  const { hashes } = viewOn(outer, ground);
  const windows = crops ? hashes.length / 2 : 1;
  const distance = nearness(probe, hashes, windows);
  if (distance !== undefined)
    hits.push({ id, inner, outer, ground, turn: TURNS[way] as number, distance, probe, windows });
}

/** Tries a hit as it is and mirrored, on very small copies. */
function tryRoughly({ probe, windows, ...hit }: Hit, place: number): Guess[] {
  const { rough, hashes } = viewOn(hit.outer, hit.ground);
  const starts = nearestWindows(probe, hashes, windows, place < CLOSEST ? 4 : 1);
  return [hit.turn, hit.turn ^ (hit.turn & 4 ? 2 : 1)].flatMap((turn) => {
    const small = turned(viewOn(hit.inner, hit.ground).rough(), turn);
    let best = { window: starts[0] as Window, agreement: 0 };
    for (const start of starts) {
      const tried = best.agreement > 0.995 ? best : overlay(small, rough(), start, 5, ROUGH_RIM);
      if (tried.agreement > best.agreement) best = tried;
    }
    return best.agreement >= ROUGHLY_ALIKE
      ? { ...hit, turn, window: best.window, distance: 1 - best.agreement }
      : [];
  });
}

const nearestFirst = (a: { distance: number }, b: { distance: number }) => a.distance - b.distance;

/** Where a picture may be among others, the likeliest first. */
export function guess(ours: Picture, others: Picture[]): Guess[] {
  const hits: Hit[] = [];
  for (let id = 0; id < others.length; id++) {
    const theirs = others[id] as Picture;
    const ground = ours.ground ?? theirs.ground;
    const crops = !ours.isSprite || theirs.isSprite;
    addHit(hits, id, ours, theirs, ground ?? 255, 0, crops);
    // A white drawing does not show on white.
    if (ground === undefined) addHit(hits, id, ours, theirs, 0, 0, crops);
    if (ours.isSprite || theirs.isSprite) continue;
    addHit(hits, id, theirs, ours, ground ?? 255, 0, true);
    for (let way = 1; way < TURNS.length; way++) addHit(hits, id, ours, theirs, ground ?? 255, way, false);
  }
  return hits.sort(nearestFirst).slice(0, MAX_ROUGH).flatMap(tryRoughly).sort(nearestFirst);
}
