import { darker, downwards, lighter, rounded } from '../../draw/paint.ts';
import { at, box, circle, group, line, shape, uninked } from '../../draw/shapes.ts';
import type { Drawing } from '../../draw/svg.ts';
import type { Soldier } from '../../duel/art.ts';
import { along, type Foot, legJoints, onBody, type Pose, slumping } from '../../duel/poses.ts';
import { type ByTeam, emblem, type Team } from '../../teams.ts';
import { ALLOY, AMBER, HULL, lamp, outlined, plated, tube, VOID } from '../palette.ts';

const GUNMETAL = '#7d7cb8';

const FINS: ByTeam<string> = {
  blue: 'M-4 2Q-4-13 8-13T20 4Z',
  red: 'M-4 2-6-18 6-6 8-16 22 5Z',
  green: 'M-2 2V-14H6V-7H18V5Z',
  gold: 'M2 2-8-18 14-8 24 6Z',
};

const EYES: Record<Pose['mood'], (colour: string) => Drawing> = {
  fierce: (colour) => [tube('M16-38 27-33H36', colour, 2.6), lamp(29, -33, 3, colour)],
  happy: (colour) => tube('M17-32 21-38 25-32M29-31 32-36 35-31', colour, 1.8),
  beaten: () => line('M20-38 28-30M28-38 20-30', '#fff', 2),
};

const hull = (team: Team, mood: Pose['mood']) =>
  group(
    line('M-30-50-36-74', GUNMETAL, 1.6),
    lamp(-36, -74, 1.8, team.colour),
    box(-41, -42, 16, 28, plated(HULL), 4),
    line('M-38-35h8M-38-29h8M-38-23h8', team.colour, 2),
    box(-9, -14, 18, 16, HULL),
    at(0, -52, shape(FINS[team.name], plated(team.colour))),
    shape('M-29-44-18-55H12L34-44 43-27 32-13 10-8H-18L-29-20Z', rounded(ALLOY)),
    shape('M12-55 34-44 36-40 10-47-4-55Z', team.colour),
    shape('M10-43 35-39 41-28 18-26Z', downwards(VOID, darker(team.colour, 0.7))),
    EYES[mood](team.colour),
    shape('M14-21 41-23 33-11 16-8Z', plated(GUNMETAL)),
    line('M22-19v7M27-19v6M32-20v6', VOID, 1.6),
    shape('M-32-68H-6L-2-64V-52H-30Z', plated(GUNMETAL)),
    shape('M-2-66q9 3 0 6ZM-2-59q9 3 0 6Z', AMBER),
    line('M-26-63h12', team.colour, 2.4),
  );

const cannon = (team: Team) =>
  group(
    box(22, -5, 26, 10, plated(HULL)),
    shape('M-6-7H22L28-3V6L22 9H-6Z', plated(GUNMETAL)),
    box(44, -7, 9, 14, plated(ALLOY), 2),
    line('M32-4v8M37-4v8M6 1H20', lighter(team.colour, 0.2), 2.4),
    lamp(54, 0, 2.6, team.colour),
  );

const pauldron = (team: Team) =>
  group(
    shape('M-15-8-8-14H9L15-6 12 10 0 15-13 10Z', plated(team.colour)),
    uninked(emblem(team, 0, 0, 7.5, '#fff')),
  );

function leg(team: Team, pose: Pose, foot: Foot, side: number, metal: string): Drawing {
  const [hip, knee, ankle] = legJoints(pose, foot, { side, bone: 24, ankle: 8, bend: -1 });
  const shin = group(box(-3.5, 10, 7, 15, GUNMETAL), shape('M-7-2H7L6 18H-6Z', plated(metal)));
  const thigh = group(
    shape('M-10-4-4-10H6L11-3 7 24H-6Z', plated(metal)),
    line('M0 3V14', team.colour, 3),
    circle(0, 24, 6, HULL),
    uninked(circle(0, 24, 2.4, team.colour)),
  );
  const claw = group(
    shape('M-15 8-11-2H8L17 3 20 8Z', plated(metal)),
    shape('M9 1 17 4 20 8H9Z', team.colour),
    circle(0, 0, 4, HULL),
  );
  return [along(knee, ankle, shin), along(hip, knee, thigh), at(...ankle, claw, { turn: foot.turn * 0.6 })];
}

function draw(team: Team, pose: Pose): Drawing {
  const { swing, raise, flutter, mood } = pose;
  const aim = -pose.lean * 0.6 + 3 * flutter - 42 * raise;
  return outlined(
    1.8,
    leg(team, pose, pose.far, 6, GUNMETAL),
    onBody(pose, hull(team, mood)),
    leg(team, pose, pose.near, -4, ALLOY),
    onBody(
      pose,
      at(-4 + 3 * swing, -13, cannon(team), { turn: aim }),
      at(-11, -31, pauldron(team), { turn: 5 * swing }),
    ),
  );
}

export const mech: Soldier = {
  gait: { hips: 44, ms: 800, contact: 0.48, lift: 13, bounce: 2.6, lean: 3 },
  dying: slumping,
  draw,
  portrait: (team) =>
    at(-6, 30, outlined(1.8, hull(team, 'fierce'), at(-11, -27, pauldron(team))), { scale: 0.76 }),
};
