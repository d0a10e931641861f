// The steps of README.md, as tests. Put tests of your own in another file in this folder.
import assert from 'node:assert/strict';
import { newPage } from './page.js';
import { steps } from './steps.js';

const text = (key) => ({ key });
const target = (id) => ({ id, label: text(id), move: { seat: 0, action: id } });
const BOX = { x: 50, y: 30, width: 20, height: 10 };
const CORNERS = [0, 9, 5].map((x, index) => ({ x, y: index * index }));
const PICTURES = { 'test/tower': { author: 'Sample', licence: 'MIT', frames: [{ src: 'tower.png' }] } };

/** Opens your renderer on a scene with these parts. */
async function open(parts) {
  const { body, nextFrame } = newPage();
  const { renderer } = await import('../index.js');
  assert.ok(renderer, 'index.js must export a function called renderer.');
  const pressed = [];
  let scene;
  const screen = renderer(body).open({
    art: [{ format: 1, id: 'test', pictures: PICTURES }],
    slots: {},
    language: 'en',
    translate: (words) => (words.key ? `«${words.key}»` : `${words}`),
    live: () => true,
    paused: () => false,
    now: () => 0,
    scene: () => scene,
    press: (one) => pressed.push(one),
  });
  async function show(next) {
    scene = { width: 100, height: 60, items: [], ...next };
    screen.refresh();
    await nextFrame();
    await nextFrame();
  }
  await show(parts);
  const strokes = (names) =>
    body
      .querySelectorAll('canvas')
      .flatMap((canvas) => canvas.strokes.filter(({ name }) => names.test(name)));
  const says = (key) =>
    [body.textContent, ...strokes(/Text$/).map(({ args }) => args[0])].join().includes(`«${key}»`);
  const buttons = (id) =>
    body.querySelectorAll('button').filter((one) => one.textContent.includes(`«${id}»`));
  return { body, screen, pressed, show, strokes, says, buttons };
}

steps({
  async 'Show the status'() {
    const { show, says } = await open({ status: text('your turn') });
    assert.ok(
      says('your turn'),
      'The scene has a status, such as whose turn it is. Translate it, and show it on the page.',
    );
    await show({ status: text('wait'), banner: text('you win') });
    assert.ok(!says('your turn'), 'The status has changed, but the old one is still on the page.');
    assert.ok(says('you win'), 'The scene has a banner, which says who won. Show that too.');
    await show({});
  },

  async 'Make the buttons'() {
    const [cell, buy] = [{ ...target('cell'), area: BOX }, target('buy')];
    const scene = { targets: [cell], panels: [{ id: 'shop', targets: [buy] }, { id: 'empty' }] };
    const { show, buttons, pressed } = await open(scene);
    assert.ok(
      buttons('cell').length > 0,
      'Nobody can play yet. Make a button for each of scene.targets, with its label translated.',
    );
    assert.ok(buttons('buy').length > 0, 'A panel has targets of its own. They need buttons too.');
    const [button] = buttons('buy');
    await show(structuredClone(scene));
    assert.ok(buttons('buy').length === 1, 'Each frame adds more buttons. A target must have only one.');
    assert.ok(
      buttons('buy')[0] === button,
      'Each frame makes new buttons, so a button is gone before the mouse comes up, and clicks are lost. Keep a button for as long as its target is there.',
    );
    button.click();
    assert.deepEqual(
      pressed,
      [buy],
      'A click on a button must call stage.press once, with the whole target.',
    );
    const changed = { ...buy, move: { seat: 1, action: 'buy' } };
    await show({ panels: [{ id: 'shop', targets: [changed] }] });
    assert.ok(
      buttons('cell').length === 0,
      'A target has left the scene, but its button is still on the page.',
    );
    buttons('buy')[0]?.click();
    assert.deepEqual(
      pressed[1],
      changed,
      'A target kept its id and got a new move, but its button presses the old target.',
    );
  },

  async 'Show the panels'() {
    const panel = (value) => ({
      panels: [{ id: 'sara', title: text('name'), rows: [{ label: text('coins'), value }] }],
    });
    const { body, show, says } = await open(panel(731));
    assert.ok(
      says('name'),
      'Players cannot see their health or coins. Begin with the title of each of scene.panels.',
    );
    assert.ok(
      says('coins') && body.textContent.includes('731'),
      'Show the label and the value of each row of a panel.',
    );
    await show(panel(text('none')));
    assert.ok(
      !body.textContent.includes('731'),
      'A value has changed, but the old one is still on the page.',
    );
    assert.ok(says('none'), 'A value may be a text as well as a number, so it must be translated too.');
  },

  async 'Tell the news'() {
    const { screen, show, says } = await open({});
    screen.play({ kind: 'say', text: text('a giant is coming') });
    screen.play({ kind: 'shake', strength: 1 });
    await show({});
    assert.ok(
      says('a giant is coming'),
      'play was given a cue of the kind "say". Show its text, and leave it there for other kinds of cue.',
    );
    screen.refuse(text('too few coins'));
    await show({});
    assert.ok(
      says('too few coins'),
      'refuse was given the reason why a move is not allowed. Show it to the player.',
    );
  },

  async 'Draw the shapes'() {
    const shapes = [
      { kind: 'rectangle', ...BOX, fill: 'red' },
      { kind: 'ellipse', ...BOX, fill: 'green' },
      { kind: 'polygon', points: CORNERS, fill: 'blue' },
      { kind: 'line', points: CORNERS, stroke: 'gold' },
    ];
    for (const shape of shapes) {
      const { strokes } = await open({ items: [shape] });
      const paint = shape.fill ? 'fill' : 'stroke';
      assert.ok(
        strokes(new RegExp(`^${paint}`)).some((stroke) => stroke[paint] === shape[paint]) &&
          strokes(/[rR]ect$|ellipse|arc|lineTo/).length > 0,
        `scene.items has a shape of the kind "${shape.kind}", with the ${paint} "${shape[paint]}". Draw it on the canvas in that colour.`,
      );
      assert.ok(
        !strokes(/[rR]ect$/).some(({ args }) => args[0] === BOX.x && args[1] === BOX.y),
        'A rectangle’s x and y are its centre, but the canvas takes its top left corner.',
      );
    }
  },

  async 'Draw the labels'() {
    const { strokes } = await open({
      items: [{ kind: 'label', text: text('goal'), x: 50, y: 30, size: 12 }],
    });
    assert.ok(
      strokes(/Text$/).some(({ args }) => args[0] === '«goal»'),
      'scene.items has an item of the kind "label". Translate its text, and write it on the canvas.',
    );
  },

  async 'Draw the pictures'() {
    const { show, strokes } = await open({ items: [{ kind: 'sprite', slot: 'test/tower', ...BOX }] });
    assert.ok(
      strokes(/drawImage/).some(({ args }) => args[0].src === 'tower.png'),
      'scene.items has an item of the kind "sprite". Find the picture for its slot, and draw it. Load each picture only once, since loading takes longer than a frame.',
    );
    await show({ items: [{ kind: 'sprite', slot: 'test/no-picture', ...BOX }] });
  },
});
