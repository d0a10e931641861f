import type { Burst, Effect, Renderer, Spread } from '@manyhands/core';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Studio } from '../studio.ts';
import { USUAL_LICENCE, withPiece } from '../work.ts';
import { type In, Menu, Slider, Switch, Tabs } from './controls.tsx';

const SHAPES = ['circle', 'square', 'star', 'spark', 'ring'] as const;
const [MOST_BURSTS, MOST_COLOURS] = [4, 6];
const REPEAT_MS = 1600;
const SCENE = { width: 400, height: 220, background: '#0c0e1f', items: [] };
const FIRST_BURST: Burst = {
  count: 24,
  shape: 'star',
  colours: ['#ffd040', '#ff7a59'],
  size: [10, 20],
  speed: [60, 160],
  ms: [450, 900],
};

export const startEffect = (studio: Studio): void =>
  studio.change(
    withPiece(studio.work, studio.place, { author: '', licence: USUAL_LICENCE, bursts: [FIRST_BURST] }),
  );

/** The game's own renderer, on an empty scene. */
export function EffectPreview({ studio, effect }: In & { effect: Effect }) {
  const element = useRef<HTMLDivElement>(null);
  const renderer = useRef<Renderer | null>(null);
  useEffect(() => {
    renderer.current ??= studio.config.renderer(element.current as HTMLElement);
    const screen = renderer.current.open({
      art: [{ format: 1, id: 'preview', effects: { 'studio/effect': effect } }],
      slots: {},
      language: studio.language,
      translate: studio.translate,
      muted: true,
      reducedMotion: false,
      live: () => false,
      paused: () => false,
      now: () => performance.now(),
      scene: () => SCENE,
      press() {},
    });
    const play = () =>
      screen.play({ kind: 'effect', slot: 'studio/effect', x: SCENE.width / 2, y: SCENE.height / 2 });
    play();
    // For those who asked for less motion, it plays once for each change.
    const timer = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : setInterval(play, REPEAT_MS);
    return () => {
      clearInterval(timer);
      screen.close();
    };
  }, [effect]);
  return <div class="particles" ref={element} inert />;
}

/** A colour input takes only `#rrggbb`, and a pack may have any CSS colour. */
function toHex(colour: string): string {
  const pen = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  pen.fillStyle = colour;
  return String(pen.fillStyle).startsWith('#') ? String(pen.fillStyle) : '#ffffff';
}

export function EffectSettings({ studio, effect: { bursts } }: In & { effect: Effect }) {
  const { say, translate } = studio;
  const [wanted, choose] = useState(0);
  const chosen = Math.min(wanted, bursts.length - 1);
  const burst = bursts[chosen] as Burst;
  const setBursts = (bursts: Burst[]) => studio.adjust<'effects'>({ bursts });
  const adjust = (changes: Partial<Burst>) =>
    setBursts(bursts.map((one, at) => (at === chosen ? { ...one, ...changes } : one)));
  const { colours, angle: [from, to] = [-270, 90] } = burst;
  const [aim, fan] = [(from + to) / 2, to - from];
  /** One slider moves both ends, so the particles still differ. */
  const upTo = (most: number, [least, was]: Spread): Spread => [
    Math.round(most * (was ? least / was : 0.5)),
    most,
  ];
  const sliders = [
    ['count', 1, 120, 1, burst.count, (count: number) => ({ count })],
    ['size', 2, 120, 1, burst.size[1], (most: number) => ({ size: upTo(most, burst.size) })],
    ['speed', 0, 600, 5, burst.speed[1], (most: number) => ({ speed: upTo(most, burst.speed) })],
    ['life', 100, 3000, 50, burst.ms[1], (most: number) => ({ ms: upTo(most, burst.ms) })],
    ['aim', -180, 180, 5, aim, (aim: number) => ({ angle: [aim - fan / 2, aim + fan / 2] as const })],
    ['fan', 0, 360, 10, fan, (fan: number) => ({ angle: [aim - fan / 2, aim + fan / 2] as const })],
    ['gravity', -600, 1200, 20, burst.gravity ?? 0, (gravity: number) => ({ gravity })],
    ['grow', 0, 6, 0.1, burst.grow ?? 1, (grow: number) => ({ grow })],
    ['radius', 0, 150, 1, burst.radius ?? 0, (radius: number) => ({ radius })],
  ] as const;
  function shown(word: string, value: number) {
    if (word === 'life') return say('in-seconds', { seconds: value / 1000 });
    if (word === 'grow') return `×${translate(value)}`;
    return translate(value) + (word === 'aim' || word === 'fan' ? '°' : '');
  }
  function addBurst() {
    setBursts([...bursts, { ...FIRST_BURST, shape: 'circle', colours: ['#7fd4ff'] }]);
    choose(bursts.length);
  }
  return (
    <>
      <div class="buttons">
        {bursts.length > 1 && (
          <Tabs
            label={say('layers')}
            tabs={bursts.map((_, at) => ({
              text: translate(at + 1),
              chosen: at === chosen,
              choose: () => choose(at),
            }))}
          />
        )}
        {bursts.length < MOST_BURSTS && (
          <button type="button" onClick={addBurst}>
            {say('add-layer')}
          </button>
        )}
        {bursts.length > 1 && (
          <button type="button" onClick={() => setBursts(bursts.filter((_, at) => at !== chosen))}>
            {say('remove-layer')}
          </button>
        )}
      </div>
      <Menu
        label={say('shape')}
        value={burst.shape}
        options={SHAPES.map((shape) => [shape, say(shape)])}
        onChange={(shape) => adjust({ shape: shape as Burst['shape'] })}
      />
      <div class="buttons">
        {colours.map((colour, index) => (
          <input
            type="color"
            aria-label={say('colour', { number: index + 1 })}
            value={toHex(colour)}
            onInput={({ currentTarget }) =>
              adjust({ colours: colours.map((old, at) => (at === index ? currentTarget.value : old)) })
            }
          />
        ))}
        {colours.length < MOST_COLOURS && (
          <button
            type="button"
            aria-label={say('add-colour')}
            onClick={() => adjust({ colours: [...colours, '#ffffff'] })}
          >
            +
          </button>
        )}
        {colours.length > 1 && (
          <button
            type="button"
            aria-label={say('remove-colour')}
            onClick={() => adjust({ colours: colours.slice(0, -1) })}
          >
            −
          </button>
        )}
        <Switch label={say('glow')} value={!!burst.glow} onChange={(glow) => adjust({ glow })} />
      </div>
      {sliders.map(([word, min, max, step, value, changed]) => (
        <Slider
          label={say(word)}
          min={min}
          max={max}
          step={step}
          value={value}
          shown={shown(word, value)}
          onChange={(value) => adjust(changed(value))}
        />
      ))}
    </>
  );
}
