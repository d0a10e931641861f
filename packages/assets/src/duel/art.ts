import type { Burst } from '@manyhands/core';
import { at, oval } from '../draw/shapes.ts';
import type { Drawing } from '../draw/svg.ts';
import { arc, easeOut, lerp, type Point, progress, wave } from '../maths.ts';
import { animation, backdrop, type GameArt, type Sheet, slotsFor, still, trophySheet } from '../pack.ts';
import type { Samples } from '../sound/samples.ts';
import type { Team } from '../teams.ts';
import { cheering, type Gait, marching, type Pose } from './poses.ts';

const SIZES = ['small', 'big'] as const;
type Size = (typeof SIZES)[number];

export type DuelCue = `${'train' | 'march' | 'death' | 'hit'}/${Size}` | 'victory';

export interface Soldier {
  readonly gait: Gait;
  readonly dying: (gait: Gait, t: number) => Pose;
  draw(team: Team, pose: Pose): Drawing;
  /** Head and shoulders, around the middle of a 64-unit badge. */
  portrait(team: Team): Drawing;
}

type Animated = (team: Team, t: number) => Drawing;

/** What a pack draws for the duel. Soldiers and castles stand on their origin; icons surround it. */
export interface DuelStyle {
  readonly teams: readonly Team[];
  readonly background: Drawing;
  readonly field: Drawing;
  readonly castle: Record<'whole' | 'damaged' | 'ruined' | 'victory', Animated> & {
    /** Drawn over the castle while it shakes. */
    readonly impact: Animated;
  };
  readonly soldiers: Record<Size, Soldier>;
  /** Drawn over a small soldier as it appears, and enlarged for a big one. */
  readonly arrival: Animated;
  /** Likewise as it falls. */
  readonly defeat: Animated;
  readonly badge: (team: Team, portrait: Drawing) => Drawing;
  readonly coin: Drawing;
  readonly heart: Drawing;
  readonly trophy: (t: number) => Drawing;
  readonly sounds: Record<DuelCue, Samples>;
  readonly effects: Record<DuelCue, readonly Burst[]>;
}

const SOLDIER_FRAME = { small: 96, big: 150 };
const TRAIN_MS = 400;

/** The ground is a little above the frame's edge, which leaves room for a shadow. */
function standing(
  size: Point,
  frames: number,
  ms: number,
  loop: boolean,
  draw: (t: number) => Drawing,
): Sheet {
  const ground = 0.94;
  const sheet = animation(size, [size[0] / 2, size[1] * ground], { frames, ms, loop }, draw);
  return { ...sheet, anchor: [0.5, ground] };
}

function soldierSheets(style: DuelStyle, size: Size, team: Team): Record<string, Sheet> {
  const { gait, dying, draw, portrait } = style.soldiers[size];
  const side = SOLDIER_FRAME[size];
  const frame: Point = [side, side];
  const enlarged = (drawing: Drawing) => at(0, 0, drawing, { scale: side / SOLDIER_FRAME.small });
  const shadow = oval(0, 0, side * 0.22, side * 0.04, '#10082848');

  const train = (t: number) => {
    const grown = lerp(0.35, 1, easeOut(progress(t, 0, 0.45)));
    // It ends on the march's first pose.
    const pose = { ...marching(gait, ((t - 1) * TRAIN_MS) / gait.ms), raise: arc(t) };
    return [
      at(0, 0, [shadow, draw(team, pose)], { scale: [grown ** 1.5, grown] }),
      enlarged(style.arrival(team, t)),
    ];
  };
  const death = (t: number) => [
    at(0, 0, shadow, { scale: [1 + 0.8 * t, 1] }),
    draw(team, dying(gait, t)),
    enlarged(style.defeat(team, t)),
  ];
  const slot = (motion: string) => `soldier/${size}/${motion}/${team.name}`;
  return {
    [slot('train')]: standing(frame, 6, TRAIN_MS, false, train),
    [slot('march')]: standing(frame, size === 'big' ? 12 : 10, gait.ms, true, (t) => [
      shadow,
      draw(team, marching(gait, t)),
    ]),
    [slot('death')]: standing(frame, 8, 600, false, death),
    [slot('cheer')]: standing(frame, 6, 540, true, (t) => [shadow, draw(team, cheering(gait, t))]),
    [`portrait/${size}/${team.name}`]: still(64, 64, style.badge(team, portrait(team))),
  };
}

function castleSheets({ castle }: DuelStyle, team: Team): Record<string, Sheet> {
  const frame: Point = [220, 280];
  const hit = (t: number) => {
    const recoil = (1 - t) * wave(1.75 * t + 0.25);
    return [
      at(-3 * recoil, 0, castle.whole(team, 0), { scale: [1, 1 - 0.03 * Math.abs(recoil)] }),
      castle.impact(team, t),
    ];
  };
  const slot = (state: string) => `castle/${state}/${team.name}`;
  return {
    [slot('whole')]: standing(frame, 6, 720, true, (t) => castle.whole(team, t)),
    [slot('damaged')]: standing(frame, 6, 600, true, (t) => castle.damaged(team, t)),
    [slot('hit')]: standing(frame, 6, 400, false, hit),
    [slot('ruined')]: standing(frame, 6, 900, true, (t) => castle.ruined(team, t)),
    [slot('victory')]: standing(frame, 6, 660, true, (t) => castle.victory(team, t)),
  };
}

export function duelArt(style: DuelStyle): GameArt {
  return {
    pictures: {
      background: backdrop(960, 540, style.background),
      field: backdrop(960, 640, style.field),
      ...slotsFor(style.teams, (team) => ({
        ...castleSheets(style, team),
        ...slotsFor(SIZES, (size) => soldierSheets(style, size, team)),
      })),
      coin: still(48, 48, style.coin),
      heart: still(48, 48, style.heart),
      victory: trophySheet(style.trophy),
    },
    sounds: slotsFor(Object.entries(style.sounds), ([slot, samples]) => ({
      // A whole army's steps add up, and must stay under everything else.
      [slot]: slot.startsWith('march/') ? { samples, volume: 0.22 } : { samples },
    })),
    effects: style.effects,
  };
}
