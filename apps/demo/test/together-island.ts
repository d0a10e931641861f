// Plays Island from a page's own buttons, with the greedy bot choosing from what that page was sent.
import { isDeepStrictEqual } from 'node:util';
import { seededChance } from '@manyhands/core';
import { greedy } from '@manyhands/game-island/bots';
import { islandPresenter } from '@manyhands/game-island/presenter';
import { vi } from 'vitest';

const until = (condition) => vi.waitUntil(condition, { timeout: 90_000, interval: 5 });

/** Call it before the page joins. */
export function watchSeat(page, seat) {
  const player = { page, seat, known: undefined };
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      if (payload[0] === 17) player.known = JSON.parse(payload.subarray(2)).match ?? player.known;
    }),
  );
  return player;
}

/** The shortest run of buttons that makes the action or, if none does, any action. */
function buttonsFor({ seat, known: { view, due, actions } }, action) {
  const display = { medium: 'pixels', narrow: false };
  const presenting = {
    display,
    people: [seat],
    viewer: seat,
    names: [],
    due,
    log: [],
    actions: () => actions,
  };
  const ways = new Map([['', { ui: undefined, ids: [] }]]);
  let any = [];
  for (const { ui, ids } of ways.values()) {
    const { targets = [], panels } = islandPresenter.scene(view, { ...presenting, ui });
    for (const { id, move, ui: next } of [...targets, ...panels.flatMap((panel) => panel.targets ?? [])]) {
      if (move && isDeepStrictEqual(move.action, action)) return [...ids, id];
      const draft = JSON.stringify(next?.draft);
      if (move) any = [...ids, id];
      else if (draft && next.draft.kind !== 'terms' && !ways.has(draft))
        ways.set(draft, { ui: next, ids: [...ids, id] });
    }
  }
  return any;
}

/** Runs in the page. Nothing is painted, since hundreds of frames without a GPU would take minutes. */
async function press(ids) {
  for (const method of ['drawImage', 'fill', 'stroke', 'fillRect', 'clearRect', 'fillText', 'strokeText'])
    CanvasRenderingContext2D.prototype[method] = () => {};
  document.querySelector('.stage').style.opacity = '0';
  for (const id of ids) {
    const find = () => document.querySelector(`[data-target="${id}"]:not([aria-disabled])`);
    do await new Promise(requestAnimationFrame);
    while (!find());
    find().click();
  }
}

export async function playIsland(players, moves = Infinity) {
  const chance = seededChance(1);
  await until(() => players.every(({ known }) => known));
  for (let made = 0; made < moves && !players[0].known.outcome; made++) {
    const player = players[players[0].known.due[0]];
    const before = players.map(({ known }) => known);
    const { view, actions, handled } = player.known;
    await player.page.evaluate(
      press,
      buttonsFor(player, greedy.choose({ view, actions, seat: player.seat, chance })),
    );
    await until(
      () => player.known.handled > handled && players.every(({ known }, at) => known !== before[at]),
    );
  }
}
