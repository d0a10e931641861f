import { at } from '../draw/shapes.ts';
import type { Drawing } from '../draw/svg.ts';
import { arc, between, easeOut, lerp, type Point, progress, TAU, wave, wrap } from '../maths.ts';

/** Scene units a second. A foot on the ground moves back this fast, so that it does not slide. */
const MARCH_SPEED = 125;

export interface Gait {
  /** The height of the hips when standing. */
  readonly hips: number;
  /** The time for two steps. */
  readonly ms: number;
  /** The part of that time for which a foot is on the ground. Under a half is a run. */
  readonly contact: number;
  readonly lift: number;
  readonly bounce: number;
  readonly lean: number;
}

export interface Foot {
  readonly place: Point;
  readonly turn: number;
}

/** Places are measured from the ground under the soldier, and angles are degrees clockwise. */
export interface Pose {
  readonly hips: Point;
  readonly lean: number;
  readonly nod: number;
  readonly near: Foot;
  readonly far: Foot;
  /** The near arm, from −1 (back) to 1 (forward). */
  readonly swing: number;
  /** From 0 to 1, with the weapon held high. */
  readonly raise: number;
  /** From −1 to 1, for whatever trails behind the body's movement. */
  readonly flutter: number;
  readonly mood: 'fierce' | 'happy' | 'beaten';
}

function step({ ms, contact, lift }: Gait, t: number): Foot {
  const reach = (MARCH_SPEED * (ms / 1000) * contact) / 2;
  if (t < contact) return { place: [lerp(reach, -reach, t / contact), 0], turn: 0 };
  const air = progress(t, contact, 1);
  return {
    place: [-reach * Math.cos(Math.PI * air) - lift * 0.6 * wave(air), -lift * arc(air) ** 0.7],
    turn: wave(air) * (air < 0.5 ? 50 : 24),
  };
}

export function marching(gait: Gait, t: number): Pose {
  const sink = Math.cos(2 * TAU * (t - gait.contact * 0.4));
  return {
    hips: [0, -gait.hips + gait.bounce * sink],
    lean: gait.lean + 2 * sink,
    nod: -gait.lean * 0.7 + 3 * wave(2 * t - 0.1),
    near: step(gait, wrap(t)),
    far: step(gait, wrap(t + 0.5)),
    swing: -Math.cos(TAU * t),
    raise: 0,
    flutter: wave(2 * t - 0.3),
    mood: 'fierce',
  };
}

export function cheering({ hips, bounce }: Gait, t: number): Pose {
  const jump = 7 * arc(progress(t, 0.25, 1));
  const crouch = 2 * bounce * arc(progress(t, 0, 0.3));
  return {
    hips: [0, -hips - jump + crouch],
    lean: crouch - jump * 0.6,
    nod: -jump,
    near: { place: [-hips * 0.2 - jump * 0.4, -jump * 1.3], turn: jump * 3 },
    far: { place: [hips * 0.2 + jump * 0.4, -jump * 1.5], turn: -jump * 2 },
    swing: 0,
    raise: 0.8 - 0.2 * Math.cos(TAU * (t - 0.1)),
    flutter: wave(t),
    mood: 'happy',
  };
}

/** Knocked off its feet, on to its back, with one bounce. It slides forward to stay inside its frame. */
export function falling({ hips }: Gait, t: number): Pose {
  const fall = progress(t, 0, 0.6);
  const hop = hips * (0.6 * arc(fall) + 0.12 * arc(progress(t, 0.6, 0.9)));
  const [x, y] = [hips * 1.02 * easeOut(fall), -lerp(hips, hips * 0.66, fall) - hop];
  const foot = (kick: number): Foot => ({
    place: between(
      [x + hips * 0.2 * kick, y + hips * 0.9],
      [x + hips * 0.62, y + hips * (0.3 - kick * 0.4) - hop],
      fall,
    ),
    turn: -75 * fall,
  });
  return {
    hips: [x, y],
    lean: lerp(-14, -80, fall),
    nod: lerp(-16, 4, t),
    near: foot(0),
    far: foot(1),
    swing: 1 - 2 * t,
    raise: 0,
    flutter: 1 - 2 * fall,
    mood: 'beaten',
  };
}

/** For something too heavy to be thrown: it reels back, its knees give way, and it slumps forward. */
export function slumping({ hips }: Gait, t: number): Pose {
  const reel = arc(progress(t, -0.1, 0.45));
  const drop = progress(t, 0.25, 0.7) ** 2 - 0.1 * arc(progress(t, 0.7, 1));
  return {
    hips: [-6 * reel - 6 * drop, -hips * lerp(1, 0.56, drop)],
    lean: 22 * drop - 12 * reel,
    nod: 0,
    near: { place: [-4 - 6 * drop, 0], turn: 0 },
    far: { place: [14 - 6 * drop, -8 * reel], turn: -30 * reel },
    swing: -reel,
    raise: reel,
    flutter: 2 * drop,
    mood: 'beaten',
  };
}

/** Where the knee or elbow of two equal bones goes. `bend` is 1 for a knee that points forward. */
export function joint(from: Point, to: Point, bone: number, bend: 1 | -1): Point {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const span = Math.hypot(dx, dy);
  const out = (bend * Math.sqrt(Math.max(0, bone ** 2 - (span / 2) ** 2))) / span;
  return [from[0] + dx / 2 + dy * out, from[1] + dy / 2 - dx * out];
}

/** Lays a part that was drawn hanging down from its origin along the line between two points. */
export const along = (from: Point, to: Point, part: Drawing): Drawing =>
  at(...from, part, { turn: (Math.atan2(from[0] - to[0], to[1] - from[1]) * 360) / TAU });

/** The top of a leg, its knee and its ankle. `side` moves the whole leg off the body's middle. */
export function legJoints(
  pose: Pose,
  foot: Foot,
  leg: { side: number; bone: number; ankle: number; bend: 1 | -1 },
): [hip: Point, knee: Point, ankle: Point] {
  const hip: Point = [pose.hips[0] + leg.side, pose.hips[1]];
  const ankle: Point = [foot.place[0] + leg.side, foot.place[1] - leg.ankle];
  return [hip, joint(hip, ankle, leg.bone, leg.bend), ankle];
}

/** Puts parts that were drawn around the hips on to the posed body. */
export const onBody = (pose: Pose, ...parts: Drawing[]): Drawing =>
  at(...pose.hips, parts, { turn: pose.lean });
