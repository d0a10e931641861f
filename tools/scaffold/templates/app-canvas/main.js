// Joins the page, the engine and the art. parts.js says whose engine and art they are.
import { findClassicEngine } from '@manyhands/core';
import { classOptions } from '@manyhands/game-duel';
import { createEasel } from '@manyhands/renderer-canvas/easel';
import { drawField, GROUND, sizeOf, xOf } from './draw.js';
import { startMatch } from './match.js';
import { addButton, removeButtons, say, show } from './page.js';
import parts from './parts.js';
import { chooseSoldier } from './rival.js';

// The health, the distance, the income and the soldiers, as your teacher has announced them.
const rules = classOptions();
const canvas = document.querySelector('canvas');
const easel = createEasel(canvas, parts.art);

document.title = parts.name;
show('h1', parts.name);
document.querySelector('#sound').addEventListener('change', (event) => {
  easel.muted = !event.target.checked;
});

/** A moment's sound and its effect have the same slot. */
function celebrate(slot, x) {
  easel.play(slot);
  easel.burst(slot, { x, y: GROUND - 40 });
}

function finish(winner) {
  show('#news', say({ first: 'won', second: 'lost', nobody: 'draw' }[winner]));
  if (winner === 'first') celebrate('duel/victory', easel.width / 2);
  removeButtons();
  // Many engines can play only one match, so the next one gets a fresh page.
  const again = addButton(say('again'), () => location.reload(), false);
  // A player who is still hammering a key must not skip the result.
  setTimeout(() => again.focus(), 1000);
}

function play(engine) {
  const match = startMatch(engine, rules);

  // An engine need not have add_event. With "?.", the call is skipped if it has none.
  engine.add_event?.((place) => celebrate('duel/death/small', xOf(place, rules)), 'soldier died');

  function train(team, id) {
    const isTrained = match.train(team, id);
    if (isTrained) easel.play(`duel/train/${sizeOf(rules.soldiers[id].power)}`);
    return isTrained;
  }

  const buttons = Object.entries(rules.soldiers).map(([id, { cost, power }]) => {
    const press = () => show('#news', say(train('first', id) ? 'goal' : 'refused'));
    return { cost, button: addButton(say('soldier', { cost, power }), press) };
  });
  buttons[0].button.focus();

  const rival = setInterval(() => {
    const id = chooseSoldier(engine.get_status(), match.coins('second'), rules);
    if (id !== undefined) train('second', id);
  }, 500);

  let before = engine.get_status();
  let winner;
  easel.everyFrame(() => {
    const status = engine.get_status();
    drawField(easel, status, rules);
    if (winner) return;

    const [mine, theirs] = [status['first castle health'], status['second castle health']];
    if (mine < before['first castle health']) celebrate('duel/hit/small', xOf(0, rules));
    if (theirs < before['second castle health']) celebrate('duel/hit/small', xOf(rules.distance, rules));
    before = status;

    const coins = match.coins('first');
    show('#coins', say('coins', { coins }));
    for (const { cost, button } of buttons) button.classList.toggle('dear', coins < cost);
    canvas.setAttribute('aria-label', say('field', { mine, theirs }));

    winner = match.winner();
    if (!winner) return;
    clearInterval(rival);
    finish(winner);
  });
}

// An engine's clock may start as soon as it is loaded, so it is loaded only when the player is ready.
async function start() {
  removeButtons();
  const engine = await findClassicEngine(await parts.loadEngine());
  play(engine);
}

const opening = {
  'first castle health': rules.health,
  'first castle soldiers': [],
  'second castle health': rules.health,
  'second castle soldiers': [],
};
easel.everyFrame(() => drawField(easel, opening, rules));
canvas.setAttribute('aria-label', say('field', { mine: rules.health, theirs: rules.health }));
show('#news', say('goal'));
addButton(say('start'), start, false).focus();
