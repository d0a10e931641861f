import { darker, lighter, rounded } from '../../draw/paint.ts';
import { at, box, circle, group, line, shape, through, uninked } from '../../draw/shapes.ts';
import type { Drawing } from '../../draw/svg.ts';
import type { Soldier } from '../../duel/art.ts';
import { along, type Foot, falling, joint, legJoints, onBody, type Pose } from '../../duel/poses.ts';
import { between, lerp, type Point } from '../../maths.ts';
import { type ByTeam, emblem, type Team } from '../../teams.ts';
import { ALLOY, HULL, outlined, plated, tube, VOID } from '../palette.ts';

const AERIALS: ByTeam<string> = {
  blue: 'M-2 4-5-9a3.5 3.5 0 1 1 2.5-.7L2 4Z',
  red: 'M8 4 5-9 0-1-9-14-8 0-16-4-10 8Z',
  green: 'M-9 6V-12H-4V-2H-1V-8H4V4Z',
  gold: 'M7 3-2-4-18-12-11-2-18-1-8 7Z',
};

const EYES: Record<Pose['mood'], (colour: string) => Drawing> = {
  fierce: (colour) => uninked(shape('M-1-3 6-.5V3H0ZM9-.5 14-3 13.5 3H9Z', lighter(colour, 0.5))),
  happy: (colour) => line('M0 2 3-2 6 2M9 2 11.5-2 14 2', lighter(colour, 0.5), 1.8),
  beaten: () => line('M1-2 5 2M5-2 1 2M9.5-2 13 2M13-2 9.5 2', '#fff', 1.4),
};

const head = (team: Team, mood: Pose['mood']) =>
  group(
    at(-1, -12, shape(AERIALS[team.name], plated(team.colour))),
    shape('M-13 4Q-15-12 1-12 15-12 17-2L15 7 8 12H-4Z', rounded(ALLOY)),
    shape('M-4-6H16L17.5-2 15 6H1Q-5 4-4-6Z', VOID),
    EYES[mood](team.colour),
    circle(-8, 1, 5, plated(team.colour)),
    uninked(circle(-8, 1, 1.8, '#fff')),
  );

const chest = (team: Team) =>
  group(
    box(-18, -22, 10, 15, plated(HULL), 3),
    line('M-15-18h4M-15-14h4', team.colour, 1.5),
    box(-4, -26, 8, 26, HULL),
    shape('M-7-3H7L4 4H-4Z', plated(ALLOY)),
    shape('M-10-22H10L13-15 7-5H-6L-11-14Z', plated(team.colour)),
    uninked(emblem(team, 4, -14, 5, '#fff')),
  );

const thigh = box(-2.8, -2, 5.6, 13, '#6f6aa8', 2.5);
const shin = shape('M-3.5-1 0-4 5-1 3 11H-3Z', plated(ALLOY));
const boot = (team: Team) => shape('M-4-2H3L9 2V4H-5Z', team.colour);

function leg(team: Team, pose: Pose, foot: Foot, side: number): Drawing {
  const [hip, knee, ankle] = legJoints(pose, foot, { side, bone: 10.5, ankle: 4, bend: 1 });
  return [along(hip, knee, thigh), along(knee, ankle, shin), at(...ankle, boot(team), foot)];
}

const fist = circle(0, 0, 3.8, rounded(ALLOY));
const blade = (team: Team) =>
  group(tube('M0-7V-29', team.colour, 3.2), box(-2, -7, 4, 13, HULL), box(-4.5, -8, 9, 3, ALLOY, 1), fist);
const jet = (team: Team) =>
  uninked(shape('M-4 0Q-4 7 0 15 4 7 4 0Z', team.colour), shape('M-2 0 0 9 2 0Z', '#fff'));
const shoulder = group(circle(0, 0, 5, rounded(ALLOY)));

function arm(from: Point, hand: Point, colour: string): Drawing {
  const bones = through([from, joint(from, hand, 8.5, -1), hand]);
  return [line(bones, VOID, 6.5), line(bones, colour, 3.8)];
}

function draw(team: Team, pose: Pose): Drawing {
  const { swing, raise, flutter, mood } = pose;
  const beaten = mood === 'beaten';
  const bladeHand = between([19 - 3 * swing, -12 - swing], [22, -27], raise);
  const freeHand = between([-3 + 9 * swing, -8 - 2 * swing], [-18, -29], raise);
  return outlined(
    1.4,
    leg(team, pose, pose.far, 2),
    onBody(
      pose,
      !beaten && at(-14, -8, jet(team), { turn: 32, scale: 1 + 0.25 * flutter }),
      arm([6, -18], bladeHand, darker(ALLOY, 0.45)),
      at(...bladeHand, beaten ? fist : blade(team), { turn: lerp(14 - 8 * swing, 8, raise) }),
    ),
    leg(team, pose, pose.near, -2),
    onBody(
      pose,
      chest(team),
      at(1, -34, head(team, mood), { turn: pose.nod }),
      arm([-7, -18], freeHand, '#9a9cd0'),
      at(-7, -18, shoulder),
      at(...freeHand, fist),
    ),
  );
}

export const robot: Soldier = {
  gait: { hips: 21, ms: 400, contact: 0.38, lift: 9, bounce: 1.4, lean: 11 },
  dying: falling,
  draw,
  portrait: (team) =>
    at(-1, -1, outlined(1.2, at(-1, 34, chest(team)), head(team, 'fierce')), { scale: 1.15 }),
};
