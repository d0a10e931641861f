import type { Burst, Effect, Point, Spread } from '@manyhands/core';

const MOST_PARTICLES = 600;
const DEGREE = Math.PI / 180;

/** Its whole flight follows from its birth, so pausing and slow frames need no care. */
interface Particle extends Point {
  readonly burst: Burst;
  readonly born: number;
  readonly ms: number;
  readonly size: number;
  readonly colour: string;
  readonly speedX: number;
  readonly speedY: number;
  /** Radians a second. */
  readonly spin: number;
}

const within = ([least, most]: Spread) => least + Math.random() * (most - least);

function createParticle(burst: Burst, { x, y }: Point, born: number): Particle {
  const heading = within(burst.angle ?? [0, 360]) * DEGREE;
  const speed = within(burst.speed);
  const side = within([0, 360]) * DEGREE;
  const distance = Math.sqrt(Math.random()) * (burst.radius ?? 0);
  return {
    burst,
    born,
    x: x + Math.cos(side) * distance,
    y: y + Math.sin(side) * distance,
    speedX: Math.cos(heading) * speed,
    speedY: Math.sin(heading) * speed,
    ms: within(burst.ms),
    size: within(burst.size),
    colour: burst.colours[Math.floor(within([0, burst.colours.length]))] ?? 'white',
    spin: within([-6, 6]),
  };
}

function paintParticle(pen: CanvasRenderingContext2D, particle: Particle, now: number) {
  const { shape, gravity = 0, grow = 1, glow } = particle.burst;
  const seconds = (now - particle.born) / 1000;
  const spent = (now - particle.born) / particle.ms;
  const x = particle.x + particle.speedX * seconds;
  const y = particle.y + (particle.speedY + (gravity * seconds) / 2) * seconds;
  const radius = (particle.size * (1 + (grow - 1) * spent)) / 2;
  if (!(radius > 0)) return;

  pen.globalAlpha = Math.min(1, (1 - spent) * 2.5);
  pen.globalCompositeOperation = glow ? 'lighter' : 'source-over';
  pen.beginPath();
  const corner = (angle: number, reach: number) =>
    pen.lineTo(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach);
  const turn = particle.spin * (seconds + 1);
  if (shape === 'square') {
    for (let at = 0; at < 4; at++) corner(turn + at * 90 * DEGREE, radius * Math.SQRT2);
  } else if (shape === 'star') {
    for (let at = 0; at < 10; at++) corner(turn + at * 36 * DEGREE, at % 2 ? radius * 0.45 : radius);
  } else if (shape === 'spark') {
    const heading = Math.atan2(particle.speedY + gravity * seconds, particle.speedX);
    for (let at = 0; at < 4; at++) corner(heading + at * 90 * DEGREE, at % 2 ? radius * 0.25 : radius);
  } else {
    pen.arc(x, y, radius, 0, 360 * DEGREE);
    if (shape === 'ring') pen.arc(x, y, radius * 0.84, 360 * DEGREE, 0, true);
  }
  pen.fillStyle = particle.colour;
  pen.fill();
}

export function createParticles() {
  let particles: Particle[] = [];
  return {
    /** When there are too many, the oldest give way. */
    emit({ bursts }: Effect, place: Point, now: number) {
      for (const burst of bursts) {
        const count = Math.min(burst.count, MOST_PARTICLES);
        for (let made = 0; made < count; made++) particles.push(createParticle(burst, place, now));
      }
      particles = particles.slice(-MOST_PARTICLES);
    },
    /** Returns whether any are left. */
    paint(pen: CanvasRenderingContext2D, now: number, calm: boolean): boolean {
      particles = calm ? [] : particles.filter(({ born, ms }) => now < born + ms);
      for (const particle of particles) paintParticle(pen, particle, now);
      pen.globalCompositeOperation = 'source-over';
      return particles.length > 0;
    },
  };
}
