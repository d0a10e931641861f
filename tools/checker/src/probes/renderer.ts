// Opens a renderer on a small made-up game, in a stand-in for a page and for a terminal at once.
import type { Cue, Item, Renderer, Scene, Screen, Stage, Target, Text } from '@manyhands/core';
import { exportsOf } from '@manyhands/package-format';
import type { Finding } from '../finding.ts';
import { judgeBoard } from './page/board.ts';
import { addBrowser } from './page/browser.ts';
import { addTerminal } from './page/terminal.ts';
import { isObject, type Tools } from './tools.ts';

export interface RendererSighting {
  readonly export: string;
  readonly factory: boolean;
}

const MARKUP = '<b id="injected">name</b>';
const BY = { author: 'Sample', licence: 'MIT' };
const SPRITE = { kind: 'sprite', slot: 'trial/piece', x: 20, y: 20, width: 10, height: 10 } as const;
const LABEL = { kind: 'label', text: { key: 'label' }, x: 50, y: 20, size: 8 } as const;
const CORNERS = [
  { x: 0, y: 0 },
  { x: 9, y: 0 },
  { x: 0, y: 9 },
];
const BUTTON: Target = { id: 'go', label: { key: 'button' }, key: 'g', move: { seat: 0, action: 'go' } };
const SPOT = {
  id: 'spot',
  label: { key: 'spot' },
  key: 's',
  move: { seat: 0, action: 'spot' },
  area: SPRITE,
};
const CUES: Cue[] = [
  { kind: 'sound', slot: 'trial/step' },
  { kind: 'effect', slot: 'trial/dust', x: 5, y: 5 },
  { kind: 'flash', sprite: SPRITE, ms: 200 },
  { kind: 'float', label: LABEL },
  { kind: 'shake', strength: 2 },
  { kind: 'say', text: { key: 'said' } },
];
const BURST = {
  count: 2,
  shape: 'circle',
  colours: ['red'],
  size: [1, 2],
  speed: [1, 2],
  ms: [100, 200],
} as const;

const fullScene = (status: string): Scene => ({
  width: 100,
  height: 60,
  items: [
    SPRITE,
    LABEL,
    { kind: 'rectangle', x: 50, y: 50, width: 20, height: 5, fill: 'green' },
    { kind: 'ellipse', x: 80, y: 30, width: 8, height: 8, stroke: 'blue' },
    { kind: 'polygon', points: CORNERS, fill: 'red' },
    { kind: 'line', points: CORNERS, stroke: 'red' },
  ],
  targets: [SPOT],
  panels: [
    {
      id: 'desk',
      title: MARKUP,
      rows: [
        { label: MARKUP, value: 3 },
        { label: { key: 'row' }, value: { key: 'value' } },
      ],
      targets: [BUTTON, { id: 'named', label: MARKUP, ui: 1 }],
    },
  ],
  status: { key: status },
});

export function createProbe({ load, wait }: Tools) {
  const page = addBrowser();
  const terminal = addTerminal();
  const renderers = new Map<string, Renderer>();
  let doing = '';

  const isRenderer = (value: unknown): value is Renderer =>
    isObject(value) && typeof value.open === 'function';
  const isShown = (key: string) => (page.words() + terminal.words()).includes(`word-${key}`);

  return {
    blame: () => ({ doing }),

    async survey(entry: string): Promise<RendererSighting[]> {
      const found: RendererSighting[] = [];
      const errors: unknown[] = [];
      for (const [name, value] of exportsOf(await load(entry))) {
        let made = value;
        try {
          // An app calls it, so a class would not do.
          if (typeof value === 'function') made = value(page.body);
        } catch (error) {
          if (/render|default/i.test(name)) errors.push(error);
        }
        if (!isRenderer(made)) continue;
        renderers.set(`${entry} ${name}`, made);
        found.push({ export: name, factory: made !== value });
      }
      if (found.length === 0 && errors.length > 0) throw errors[0];
      return found;
    },

    async exercise(entry: string, name: string): Promise<Finding[]> {
      const codes: Finding['code'][] = [];
      const pressed: Target[] = [];
      let scene = fullScene('first');
      let [asked, live] = [0, false];
      const translate = (text: Text | number) => (isObject(text) ? `word-${text.key}` : `${text}`);
      const stage: Stage = {
        art: [
          {
            format: 1,
            id: 'trial',
            pictures: { 'trial/piece': { ...BY, frames: [{ src: 'http://localhost/piece.png' }] } },
            sounds: { 'trial/step': { ...BY, src: 'http://localhost/step.wav' } },
            effects: { 'trial/dust': { ...BY, bursts: [BURST] } },
          },
        ],
        slots: {
          pictures: { 'trial/piece': '' },
          sounds: { 'trial/step': '' },
          effects: { 'trial/dust': '' },
        },
        language: 'en',
        translate,
        muted: false,
        reducedMotion: false,
        live: () => live,
        paused: () => false,
        now: () => performance.now(),
        scene() {
          asked++;
          return scene;
        },
        press: (target) => void pressed.push(target),
      };
      /** Tells whether the renderer asks for a scene within two seconds. */
      async function draws(code: string, act: () => void): Promise<boolean> {
        const before = asked;
        doing = code;
        act();
        await wait(2000);
        return asked > before;
      }

      let screen!: Screen;
      const opened = await draws('open(stage)', () => {
        screen = renderers.get(`${entry} ${name}`)?.open(stage) as Screen;
        if (asked > 0) codes.push('scene-too-soon');
      });
      const lacks = (['refresh', 'play', 'refuse', 'close'] as const).filter(
        (member) => typeof screen?.[member] !== 'function',
      );
      if (lacks.length > 0) return [{ code: 'screen-shape', params: { names: lacks.join(', ') } }];
      if (!opened) return [{ code: 'never-draws' }];

      if (page.hasElement('injected')) codes.push('text-as-html');
      if (!isShown('first')) codes.push('status-not-shown');
      if (!isShown('button') || !isShown('spot')) codes.push('target-not-offered');
      // The template has a canvas, and only a renderer like it is led through the further steps.
      const isLed = page.hasPen();
      if (isLed && !(isShown('row') && isShown('value'))) codes.push('panel-not-shown');
      const button = page.button('word-button');
      await wait(100);
      if (isLed && button !== page.button('word-button')) codes.push('buttons-remade');
      await draws('click', () => page.click('word-button'));
      for (const line of ['g', '1', '2'])
        if (pressed.length === 0) await draws('typing', () => terminal.type(line));
      if (pressed.length === 0) codes.push('press-unchecked');
      else if (!pressed.every((target) => target?.move?.action || target?.ui)) codes.push('press-changed');

      scene = fullScene('second');
      if (!(await draws('refresh()', () => screen.refresh()))) codes.push('refresh-ignored');
      for (const cue of CUES) await draws(`play({ kind: "${cue.kind}" })`, () => screen.play(cue));
      if (!isShown('said')) codes.push('say-not-shown');
      await draws('refuse(reason)', () => {
        screen.refuse({ key: 'reason' });
        // It may be shown for only a moment.
        setTimeout(() => isLed && !isShown('reason') && codes.push('refusal-not-shown'), 100);
      });

      scene = { ...fullScene('last'), banner: { key: 'banner' } };
      await draws('refresh(), for a scene with a banner', () => screen.refresh());
      if (isLed && !isShown('banner')) codes.push('banner-not-shown');

      async function look(items: Item[]) {
        doing = `refresh(), for a scene with ${items[0] ? `one ${items[0].kind}` : 'only width, height and items'}`;
        scene = { width: 100, height: 60, items };
        page.takeDrawing();
        screen.refresh();
        await wait(100);
        return page.takeDrawing();
      }
      // This lets the last scene go.
      await look([]);
      const board = isLed ? await judgeBoard(fullScene('').items, look) : [];

      // All but the size and the items may be left out.
      scene = { width: 100, height: 60, items: [] };
      live = true;
      await draws('refresh(), for a scene with only width, height and items', () => screen.refresh());
      // A renderer that prints lines cannot draw all the time.
      if (!(await draws('drawing', () => {})) && terminal.words() === '') codes.push('live-ignored');
      doing = 'close()';
      screen.refresh();
      screen.close();
      if (await draws('close()', () => {})) codes.push('draws-after-close');

      [scene, live] = [fullScene('again'), false];
      if (!(await draws('open(stage), after close()', () => renderers.get(`${entry} ${name}`)?.open(stage))))
        codes.push('never-draws');
      return [...codes.map((code) => ({ code })), ...board];
    },
  };
}
