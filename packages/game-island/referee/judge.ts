import { isDeepStrictEqual } from 'node:util';
import { createMatch, type Match } from '@manyhands/core';
import {
  DEVELOPMENT_CARDS,
  type IslandAction,
  type IslandEvents,
  type IslandView,
  island,
  RESOURCES,
} from '@manyhands/game-island';
import {
  FormatError,
  hexNumber,
  list,
  type Numbering,
  need,
  type Recording,
  readLayout,
  readNumbering,
  resourceNamed,
  type Step,
  show,
  type Translation,
  translate,
} from './recording.ts';

type IslandMatch = Match<IslandAction, IslandView, IslandEvents>;

class Disagreement extends Error {}

function compare(what: string, recorded: unknown, found: unknown) {
  if (isDeepStrictEqual(recorded, found)) return;
  throw new Disagreement(`${what}: the recording has ${show(recorded)}, but the rules give ${show(found)}`);
}

function compareLegal(match: IslandMatch, { player, legal }: Step, { vertices, edges }: Numbering) {
  if (!legal) return;
  const found = { settlement: [] as number[], city: [] as number[], road: [] as number[] };
  for (const action of match.actions(player)) {
    if (action.type === 'road') found.road.push(edges.indexOf(action.edge));
    else if ('vertex' in action) found[action.type].push(vertices.indexOf(action.vertex));
  }
  for (const piece of ['settlement', 'city', 'road'] as const) {
    compare(
      `legal.${piece}`,
      legal[piece],
      found[piece].sort((a, b) => a - b),
    );
  }
}

function compareAfter(match: IslandMatch, { after }: Step) {
  const { players, longestRoad, largestArmy } = match.view();
  const own = players.map(({ seat }) => match.view(seat).players[seat]);
  const found = {
    hands: own.map((player) => RESOURCES.map((card) => player?.hand?.[card])),
    devs: own.map((player) => DEVELOPMENT_CARDS.map((card) => player?.hand?.[card])),
    vp: own.map((player) => player?.points),
    roadLength: players.map(({ roadLength }) => roadLength),
    longestRoad,
    largestArmy,
  };
  for (const [field, value] of Object.entries(found)) compare(`after.${field}`, after[field], value);
}

function judgeStep(match: IslandMatch, step: Step, { moves }: Translation, numbering: Numbering) {
  const { player, action } = step;
  if (match.outcome()) throw new Disagreement('the game is already over');
  if (!match.due().includes(player)) compare('the seat to act', player, match.due()[0]);
  compareLegal(match, step, numbering);
  if (action.type === 'bankTrade') {
    compare('the rate', action.rate, match.view().players[player]?.rates[resourceNamed(action.give)]);
  }
  for (const move of moves) {
    const result = match.act(...move);
    if (result.status === 'refused') throw new Disagreement(`the rules refuse it (${result.code})`);
  }
  if (action.type === 'discard') compare('cards left to discard', 0, match.view().players[player]?.toDiscard);
  compareAfter(match, step);
}

/** Replays one game. Returns the first fault, with its place, or `undefined` if every step agrees. */
export function judge(game: Recording): string | undefined {
  let place = 'before the first step';
  const atStep = (index: number) => {
    place = `step ${index + 1}, ${show(game.steps[index]?.action)}`;
  };
  try {
    need(game?.format === 1, `"format" must be 1, but it is ${show(game?.format)}`);
    need(game.players === 3 || game.players === 4, '"players" must be 3 or 4');
    const numbering = readNumbering(game);
    const board = readLayout(game, numbering);
    const robber = hexNumber(game.robber, 'robber');
    const translations = list(game.steps, 'steps').map((step, index) => {
      atStep(index);
      return translate(step, numbering);
    });

    place = 'before the first step';
    const match = createMatch(island, {
      players: game.players,
      // Recorded trades leave out the haggling, so there is none to bound.
      options: { rules: 'standard', board, first: 0, offersPerTurn: 99 },
      script: translations.flatMap(({ script = [] }) => script),
    });
    compare("the robber's hex", robber, match.view().robber);
    for (const [index, step] of game.steps.entries()) {
      atStep(index);
      judgeStep(match, step, translations[index] as Translation, numbering);
    }
    place = 'after the last step';
    if (!match.outcome()) throw new Disagreement('the game is not over');
    compare('the winner', game.winner, match.outcome()?.winners[0]);
  } catch (error) {
    // The rules throw a RangeError for a board or an outcome of chance that cannot be.
    if (error instanceof Disagreement || error instanceof RangeError) return `${place}: ${error.message}`;
    if (error instanceof FormatError) return `${place}: not in format 1: ${error.message}`;
    throw error;
  }
}
