import { darker, rounded } from '../../draw/paint.ts';
import { at, box, circle, group, line, oval, shape, uninked } from '../../draw/shapes.ts';
import type { Drawing } from '../../draw/svg.ts';
import type { Soldier } from '../../duel/art.ts';
import { type Foot, falling, joint, legJoints, onBody, type Pose } from '../../duel/poses.ts';
import { between, lerp, type Point } from '../../maths.ts';
import { type ByTeam, emblem, type Team } from '../../teams.ts';
import { CREAM, GOLD, INK, IRON, LEATHER, limb, outlined, STEEL, WOOD } from '../palette.ts';

const HIDE = '#e09a68';
const FUR = '#efe0c4';

const BEARDS: ByTeam<string> = { blue: '#f08a2c', red: '#57404a', green: '#c8502a', gold: '#e9edf2' };

const EYES: Record<Pose['mood'], Drawing> = {
  fierce: [
    uninked(oval(2, -1, 3.6, 3, '#fff'), oval(12, -1, 2.8, 2.8, '#fff')),
    uninked(circle(3.4, -0.6, 1.7, INK), circle(13, -0.6, 1.5, INK)),
    line('M-3-5 6-2.5M9.5-2.5 16-5', INK, 2.6),
  ],
  happy: line('M-1 1Q2-4 5 0M10 0Q12.5-4 15 0', INK, 2),
  beaten: line('M-1-3 4 2M4-3-1 2M10-3 15 1M15-3 10 1', INK, 1.8),
};

const head = (team: Team, mood: Pose['mood']) =>
  group(
    shape('M10-14Q21-14 20-27 29-14 15-7Z', CREAM),
    oval(2, 1, 14.5, 14, rounded(HIDE)),
    shape(
      'M-13-1Q-7 7 4 5H13L18 2Q23 14 17 23L15 20 10 31 5 25 0 29-3 22-8 23Q-16 12-13-1Z',
      rounded(BEARDS[team.name]),
    ),
    shape(mood === 'fierce' ? 'M1 11Q8 8 15 10L14 16Q8 14 2 17Z' : 'M1 10H15Q14 21 8 21T1 10Z', '#7c1f30'),
    uninked(shape('M2.5 11Q8 9 14 10.5V12.8Q8 11.5 3 13.5Z', '#fff')),
    EYES[mood],
    oval(9.5, 4, 4.6, 3.6, '#e9836a'),
    shape('M-13-6Q-12-21 2-21T16-7Z', rounded(IRON)),
    shape('M-14-8Q2-12 17-9V-5Q2-8-14-3Z', GOLD),
    shape('M-7-15Q-18-15-17-28-28-14-11-7-5-9-7-15Z', rounded(CREAM)),
  );

const fist = group(box(-7, -6.5, 14, 13, rounded(HIDE), 5.5), line('M2-2.5H6M2 2H6', INK, 1.2));

const club = group(
  shape('M-9-24-16-28-10-32M-11-38-17-44-8-46M9-24 16-28 10-32M11-38 17-44 8-46M-4-48 0-56 4-48', STEEL),
  shape('M-3 12-4-12Q-12-28-11-41-10-50 0-50T11-41Q12-28 4-12L3 12Z', rounded(WOOD)),
  shape('M-10.5-31Q0-28 10.5-31L9-25Q0-22-9-25Z', IRON),
  line('M-3-44V-36M4-41V-35M1-19V-13', LEATHER, 1.4),
  fist,
);

const boot = group(
  shape('M-8-4H7V-1Q16 0 15 7H-8Z', rounded(LEATHER)),
  shape('M-10-8H9L10-1 5-3 2 0-2-3-6 0-11-2Z', FUR),
);

function leg(pose: Pose, foot: Foot, side: number, colour: string): Drawing {
  const joints = legJoints(pose, foot, { side, bone: 15, ankle: 7, bend: 1 });
  return [limb(joints, colour, 13), at(...joints[2], boot, foot)];
}

const trunk = (team: Team) =>
  group(
    shape('M-20-6H23L24 9 16 6 11 12 4 7-3 12-9 7-16 11-22 7Z', LEATHER),
    shape('M-20-4C-30-26-30-52-6-56 16-58 27-42 28-24Q29-12 23-4Z', rounded(team.colour)),
    shape('M-29-38-27-46-29-52-21-53-18-60-10-58-3-63 3-58 12-57 14-46Q-6-40-29-38Z', FUR),
    shape('M-22-12Q2-7 26-12L24-2Q2 3-20-2Z', darker(LEATHER)),
    circle(11, -8, 10.5, GOLD),
    uninked(circle(11, -8, 7.8, darker(team.colour, 0.2)), emblem(team, 11, -8, 5.2, CREAM)),
  );

const pauldron = (team: Team) =>
  group(
    shape('M-10-7-15-17-3-11', STEEL),
    shape('M-14 6Q-15-12 0-12T14 6Q0 12-14 6Z', rounded(STEEL)),
    shape('M-15 4Q0 10 15 4V9Q0 15-15 9Z', GOLD),
    uninked(emblem(team, 0, -2, 6, team.colour)),
  );

const arm = (shoulder: Point, hand: Point, colour: string, bend: 1 | -1) =>
  limb([shoulder, joint(shoulder, hand, 16, bend), hand], colour, 12);

function draw(team: Team, pose: Pose): Drawing {
  const { swing, raise, flutter, mood } = pose;
  const beaten = mood === 'beaten';
  const clubHand: Point = beaten ? [-4, -14 + 4 * swing] : between([-33 + 5 * swing, -17], [-38, -52], raise);
  const freeHand = between([35 - 7 * swing, -20 + 3 * swing], [42, -58], raise);
  return outlined(
    2,
    onBody(pose, arm([16, -40], freeHand, darker(HIDE, 0.15), -1), at(...freeHand, fist)),
    leg(pose, pose.far, 6, '#4c3a58'),
    leg(pose, pose.near, -7, '#6d5878'),
    onBody(
      pose,
      trunk(team),
      at(12, -54, head(team, mood), { turn: pose.nod }),
      arm([-15, -39], clubHand, HIDE, 1),
      at(-15, -41, pauldron(team), { turn: 8 + 20 * raise }),
      at(...clubHand, beaten ? fist : club, {
        turn: lerp(-28 + 5 * flutter, -14, raise),
        scale: lerp(1, 0.85, raise),
      }),
    ),
  );
}

export const brute: Soldier = {
  gait: { hips: 32, ms: 800, contact: 0.42, lift: 10, bounce: 2.6, lean: 6 },
  dying: falling,
  draw,
  portrait: (team) =>
    at(0, 0, outlined(1.8, at(-8, 56, trunk(team)), head(team, 'fierce'), at(-20, 20, pauldron(team))), {
      scale: 0.98,
    }),
};
