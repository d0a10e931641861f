import { across, downwards, halo, outwards, sheer } from '../../draw/paint.ts';
import { place, scatter } from '../../draw/scatter.ts';
import {
  at,
  box,
  circle,
  clipped,
  faded,
  group,
  line,
  oval,
  polygon,
  ring,
  shape,
  through,
} from '../../draw/shapes.ts';
import type { Drawing } from '../../draw/svg.ts';
import { cycle, type Point, polar, seeded, times } from '../../maths.ts';
import { glint } from '../flourishes.ts';
import { AMBER, CYAN, faceted, glow, HULL, lamp, PINK, tube, VIOLET, VOID } from '../palette.ts';

const HORIZON = 372;

const slats = `M-140-140H140V-18H-140Z${times(7, (i) => `M-140 ${-15 + i * 16 + i * 0.9}h280v${13 - i * 1.2}h-280Z`).join('')}`;

const sky = [
  box(0, 0, 960, HORIZON, downwards('#08042a', [0.45, '#2a0f5e'], [0.8, '#7c1c86'], '#f0488e')),
  oval(230, 130, 300, 90, halo('#3a5cff', 0.25)),
  oval(800, 170, 260, 80, halo(PINK, 0.2)),
  scatter(circle(0, 0, 1.2, '#e6dcff'), { count: 90, x: [0, 960], y: [0, 250], scale: [0.4, 1.2] }),
  scatter(glint(CYAN), { count: 7, x: [0, 960], y: [20, 200], scale: [0.4, 0.8] }),
  at(
    690,
    66,
    [circle(0, 0, 22, across('#b58cff', '#3a2488')), line('M-21-7C-62 0-30 14 6 8S56-10 20-9', '#ffb8ec', 2)],
    { turn: -18 },
  ),
  at(480, 236, [
    glow(0, 0, 250, PINK, 0.6),
    clipped(slats, circle(0, 0, 112, downwards('#fff27a', '#ffa23e', '#ff2f9c'))),
  ]),
  line('M310 196h120M350 204h50M560 168h110M600 176h90', '#ff9ad860', 3),
];

/** A wireframe ridge: each peak is joined to the valleys on both sides of it. */
function ridge(peaks: readonly Point[]): Drawing {
  const ribs = peaks
    .map(([x, y]) =>
      through([
        [x - 44, HORIZON],
        [x, y],
        [x + 30, HORIZON],
      ]),
    )
    .join('');
  return [
    polygon(peaks, downwards('#221060', '#4a1680')),
    line(ribs, sheer(VIOLET, 0.4), 1),
    tube(through(peaks), '#b44cff', 1.3),
  ];
}

function skyline(seed: string, colour: string, tallest: number, lit: boolean): Drawing {
  const random = seeded(seed);
  return times(30, (i) => {
    const x = i * 33 + Math.round(random(-10, 4));
    const width = Math.round(random(20, 34));
    // The towers sink towards the middle, to let the sun through.
    const height = Math.round(random(0.4, 1) * tallest * Math.min(1, 0.3 + Math.abs(x - 465) / 320));
    const top = HORIZON - height;
    const windows = times(Math.floor(height / 9), (row) =>
      random(0, 1) < 0.6
        ? `M${x + 4 + Math.round(random(0, 8))} ${top + 6 + row * 8}h${Math.round(random(2, 9))}`
        : '',
    );
    return [
      shape(
        `M${x} ${HORIZON}V${top}${i % 3 ? '' : 'h6v-12h1v12'}h${width - 6}l6 ${i % 2 ? 6 : 0}V${HORIZON}Z`,
        colour,
      ),
      lit && line(windows.join(''), sheer(cycle([CYAN, PINK, AMBER], i), 0.7), 1.5),
    ];
  });
}

const floor = [
  box(0, HORIZON, 960, 168, downwards('#43127a', [0.25, '#1a0c48'], '#0d0630')),
  oval(480, HORIZON + 8, 260, 30, halo(PINK, 0.6)),
  line(
    times(41, (i) => `M${480 + (i - 20) * 26} ${HORIZON}L${480 + (i - 20) * 130} 540`).join(''),
    sheer(PINK, 0.5),
    1.2,
  ),
  line(times(10, (i) => `M0 ${HORIZON + 1.9 * (i + 0.4) ** 2}H960`).join(''), sheer(PINK, 0.55), 1.2),
  tube(`M0 ${HORIZON}H960`, PINK, 1.6),
];

const causeway = [
  box(0, 420, 960, 70, downwards('#2a2068', '#40348e')),
  oval(480, 450, 240, 30, halo(PINK, 0.35)),
  line(times(25, (i) => `M${480 + (i - 12) * 60} 421L${480 + (i - 12) * 76} 489`).join(''), '#140c40', 1.2),
  box(0, 490, 960, 14, downwards('#171044', VOID)),
  box(0, 504, 960, 24, downwards(sheer(CYAN, 0.22), sheer(CYAN, 0))),
  line('M0 440H960M0 463H960', '#140c4080', 1),
  line('M0 420H960', sheer(CYAN, 0.7), 1.5),
  tube('M0 490H960', CYAN, 2),
  line(times(16, (i) => `M${20 + i * 60} 498h20`).join(''), VIOLET, 2),
];

export const background: Drawing = [
  sky,
  ridge([
    [-20, HORIZON],
    [-20, 260],
    [50, 214],
    [110, 262],
    [176, 226],
    [236, 282],
    [284, 262],
    [400, HORIZON],
  ]),
  ridge([
    [560, HORIZON],
    [668, 270],
    [716, 288],
    [790, 218],
    [850, 262],
    [916, 206],
    [980, 256],
    [980, HORIZON],
  ]),
  skyline('far', '#3b1578', 104, false),
  skyline('near', '#170b42', 76, true),
  floor,
  causeway,
];

const pylon = (colour: string) =>
  group(
    oval(0, 0, 26, 9, halo(colour, 0.6)),
    shape('M-9 0-6-30H6L9 0 0 4Z', faceted(HULL)),
    tube('M0-6V-24', colour, 1.5),
    lamp(0, -34, 3, colour),
  );

const pad = times(6, (i): Point => {
  const [x, y] = polar(130, i / 6);
  return [x, y * 0.55];
});

const circuit = group(
  line('M0 0H50L70-12H120M20 10H84L100 20H130', sheer(CYAN, 0.35), 1.5),
  faded(0.7, lamp(120, -12, 2, CYAN), lamp(130, 20, 2, PINK)),
);

export const field: Drawing = [
  box(0, 0, 960, 640, outwards('#32207c', [0.7, '#1c1056'], '#100836')),
  line(
    times(31, (i) => `M${480 + (i - 15) * 48} 0L${480 + (i - 15) * 76} 640`).join(''),
    sheer(VIOLET, 0.35),
    1.2,
  ),
  line(times(18, (i) => `M0 ${i * 25 + 0.75 * i * i}H960`).join(''), sheer(VIOLET, 0.35), 1.2),
  scatter(circuit, {
    count: 22,
    x: [-40, 900],
    y: [20, 630],
    scale: [0.6, 1.1],
    avoid: (x, y) => Math.hypot(x - 420, (y - 380) * 1.7) < 270,
  }),
  at(480, 380, [
    oval(0, 0, 320, 180, halo(PINK, 0.3)),
    polygon(pad, '#1a0f5090'),
    faded(0.6, tube(`${through(pad)}Z`, PINK), tube(ring(0, 0, 60, 33), CYAN, 1.5)),
    line(ring(0, 0, 210, 116), sheer(CYAN, 0.3), 2),
  ]),
  tube('M70 40H890L920 64 948 590 910 624H50L12 590 40 64Z', PINK, 2),
  place(pylon(CYAN), [56, 54], [904, 54], [30, 612, 1.3], [930, 612, 1.3]),
  place(pylon(PINK), [270, 42, 0.9], [690, 42, 0.9], [28, 320, 1.1], [932, 320, 1.1]),
];
