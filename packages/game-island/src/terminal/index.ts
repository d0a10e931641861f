import type { Presenter } from '@manyhands/core';
import type { IslandAction } from '../actions.ts';
import type { IslandEvents } from '../events.ts';
import type { IslandView } from '../view.ts';
import { EVENT_NAMES, isAbout, sentencesFor } from '../words/index.ts';
import { boardLines } from './board.ts';
import { contextOf, type TerminalPresenting, type TerminalUi } from './context.ts';
import { badge, nameSpan } from './paint.ts';
import { panels } from './panels.ts';
import { PLACED, placesFor, question } from './questions.ts';
import { pressing, replyTo } from './reply.ts';
import { messages } from './say.ts';

export { commandFor } from './command.ts';

const cues = Object.fromEntries(
  EVENT_NAMES.map((name) => [
    name,
    ([event]: IslandEvents[typeof name], _: IslandView, presenting: TerminalPresenting) =>
      sentencesFor(name, event, presenting).map((text) => ({ kind: 'say', text })),
  ]),
);

/** Island for a `text` display: a board in characters, played by typed commands. */
export const islandTerminalPresenter: Presenter<IslandView, IslandAction, IslandEvents, TerminalUi> = {
  game: 'island',
  credit: { package: '@manyhands/game-island' },
  handsOver: true,
  messages,
  cues,
  scene(view, presenting) {
    const context = contextOf(view, presenting);
    const { actor, ui, actions, names, display } = context;
    const { status, hint } = question(context);
    const piece = PLACED[view.phase];
    // Where nearly every place would do, lighting them all says nothing.
    const lit = ui.pending?.lit ?? (piece === 'road' ? placesFor(piece, actions) : undefined);
    const lines = boardLines(context, lit);
    return {
      width: 1,
      height: 1,
      items: [],
      lines,
      panels: panels(context),
      log: context.log.filter((line) => !isAbout(line, 'log.turn')),
      status,
      privateTo: view.rules.hands === 'hidden' ? (context.view.viewer ?? undefined) : undefined,
      banner: presenting.outcome && status,
      prompt: {
        hint,
        waiting: actor === undefined,
        label: actor === undefined ? [] : [badge(actor), ' ', nameSpan(names, actor)],
        cancel: ui.pending && pressing({ ...ui, pending: undefined }),
        reply: display.typed === undefined ? undefined : replyTo(display.typed, context),
      },
    };
  },
};
