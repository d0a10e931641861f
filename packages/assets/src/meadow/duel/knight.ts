import { darker, rounded } from '../../draw/paint.ts';
import { at, box, circle, group, line, oval, shape, uninked } from '../../draw/shapes.ts';
import type { Drawing } from '../../draw/svg.ts';
import type { Soldier } from '../../duel/art.ts';
import { type Foot, falling, legJoints, onBody, type Pose } from '../../duel/poses.ts';
import { between, lerp, type Point } from '../../maths.ts';
import { type ByTeam, emblem, type Team } from '../../teams.ts';
import { CREAM, GOLD, INK, IRON, LEATHER, limb, outlined, SKIN, STEEL } from '../palette.ts';

const CRESTS: ByTeam<string> = {
  blue: 'M2 1C5-12-8-16-16-10-21-6-21 0-26 4-20 6-16 4-14 0-13 3-10 3-8-1-6-3-3-2-2 2Z',
  red: 'M7 2 9-8 3-5 1-13-4-6-10-12-11-3-19-5-15 3-22 6-12 10Q-5 0 7 2Z',
  green: 'M1 2Q4-10-9-14-10-9-8-6-14-11-22-8-19-2-13-1-19-1-22 5-12 8 1 2Z',
  gold: 'M3 2Q8-6 2-13-2-10-2-6-6-13-13-12-13-6-9-3-15-5-19-1-12 6 3 2Z',
};

const SHIELDS: ByTeam<string> = {
  blue: 'M0-11A10 11 0 0 0 0 11 10 11 0 0 0 0-11Z',
  red: 'M-10-10Q0-13 10-10 11 6 0 13-11 6-10-10Z',
  green: 'M-9-11Q0-13 9-11V11Q0 13-9 11Z',
  gold: 'M0-14 11-3 0 14-11-3Z',
};

const FACES: Record<Pose['mood'], Drawing> = {
  fierce: [
    uninked(oval(3, 2, 3, 3.4, '#fff'), oval(11, 2, 2.4, 3.2, '#fff')),
    uninked(oval(4, 2.2, 1.7, 2.4, INK), oval(11.8, 2.2, 1.4, 2.2, INK)),
    line('M-1-2.5 6-.3M9-.3 14-2.5M5 9.3Q8 7.8 10.5 9', INK, 1.6),
  ],
  happy: [
    line('M0 3Q3-1 5.5 3M9 3Q11.5-1 13.5 3', INK, 1.6),
    shape('M3.5 6.5H11Q10.5 11.5 7 11.5T3.5 6.5Z', '#b8323c'),
  ],
  beaten: [line('M1 0 5 4M5 0 1 4M9.5 0 13 4M13 0 9.5 4', INK, 1.5), oval(7.5, 9, 2, 1.7, '#b8323c')],
};

const head = (team: Team, mood: Pose['mood'], flutter: number): Drawing => [
  at(-2, -14, shape(CRESTS[team.name], rounded(team.colour)), { turn: mood === 'beaten' ? 24 : 9 * flutter }),
  group(
    oval(2, 2, 13.5, 11.8, rounded(SKIN)),
    FACES[mood],
    shape('M-15 8C-19-9-9-16 0-16S16-10 16-3Q6-5-3-2L-2 7 1 13Q-9 14-15 8Z', rounded(STEEL)),
    shape('M-7-4Q3-13 18-10L19-4Q6-6-5-1Z', IRON),
    line('M6-8.5V-6M10-9V-6.3M14-8.7V-6', INK, 1.1),
    line('M-11-7Q-9-11-4-13', '#fff', 1.6),
    circle(-6.5, -1.5, 2.6, GOLD),
  ),
];

const fist = circle(0, 0, 3.6, rounded(STEEL));
export const sword = group(
  shape('M-2.8-5-3.3-24 0-30 3.3-24 2.8-5Z', '#f4f9ff'),
  uninked(shape('M-2-5-2.5-24 0-28V-5Z', '#aebed6')),
  box(-7, -7, 14, 3.6, GOLD, 1.8),
  circle(0, 5, 2, GOLD),
  fist,
);

const boot = shape('M-4.5-3H3V-.5Q8.5 0 8 4H-4.5Z', LEATHER);

function leg(pose: Pose, foot: Foot, side: number, colour: string): Drawing {
  const joints = legJoints(pose, foot, { side, bone: 8.5, ankle: 4, bend: 1 });
  return [limb(joints, colour, 5), at(...joints[2], boot, foot)];
}

const tunic = (team: Team) =>
  group(
    shape('M-8-20H8Q11-10 11 3Q0 7-11 3Q-11-10-8-20Z', rounded(team.colour)),
    shape('M-10.5-5Q0-3 10.5-5V-1.5Q0 .5-10.7-1.5Z', LEATHER),
    box(0, -4.8, 5, 5, GOLD, 1),
  );

const shield = (team: Team) =>
  group(
    shape(SHIELDS[team.name], STEEL),
    uninked(
      at(0, 0, shape(SHIELDS[team.name], rounded(team.colour)), { scale: 0.78 }),
      emblem(team, 0, -0.5, 5, CREAM),
    ),
  );

function draw(team: Team, pose: Pose): Drawing {
  const { swing, raise, flutter, mood } = pose;
  const beaten = mood === 'beaten';
  const hand: Point = beaten
    ? [-2, -6 + 2 * swing]
    : between([-16 + 3 * swing, -9 + swing], [-22, -28], raise);
  const cape = `M-4-20Q-14-18-25 ${-9 + 3 * flutter}L-21 ${-4 + 2 * flutter}-22 ${2 + flutter}Q-10 2-2-6Z`;
  return outlined(
    1.6,
    !beaten && onBody(pose, shape(cape, darker(team.colour))),
    leg(pose, pose.far, 2, darker(IRON)),
    leg(pose, pose.near, -3, IRON),
    onBody(
      pose,
      tunic(team),
      at(1, -31, head(team, mood, flutter), { turn: pose.nod }),
      limb([[-7, -15], hand], IRON, 4.5),
      at(...hand, beaten ? fist : sword, { turn: lerp(-30 + 10 * swing, -18, raise) }),
      at(13 - 2 * swing + 6 * raise, -8 - 7 * raise, shield(team), { turn: 14 * raise - 5 * swing }),
    ),
  );
}

export const knight: Soldier = {
  gait: { hips: 18, ms: 400, contact: 0.36, lift: 7, bounce: 1.6, lean: 8 },
  dying: falling,
  draw,
  portrait: (team) =>
    at(
      1,
      1,
      outlined(
        1.4,
        at(-1, 31, tunic(team)),
        head(team, 'fierce', 0),
        at(14, 18, shield(team), { scale: 0.8 }),
      ),
      {
        scale: 1.15,
      },
    ),
};
