// The parts of a game that only read a state, and must leave it as it is.
import { type Chance, copyData, type Game, type Seat, seededChance } from '@manyhands/core';
import { isObject, objectsIn, sharedPart } from '../tools.ts';
import { brief, difference, fingerprint, notJson, seedIn, type Tell, type watchedChance } from './data.ts';

export type AnyGame = Game<unknown, unknown, unknown, Record<string, unknown[]>>;

export interface Position {
  readonly game: AnyGame;
  readonly state: unknown;
  readonly players: number;
  readonly watched: ReturnType<typeof watchedChance>;
  readonly tell: Tell;
  /** Runs one of the game's functions, so that an error can be blamed on it. */
  during<Value>(code: string, work: () => Value): Value;
}

const MOST_ACTIONS = 25;
const DRAWS = 3;
const JUNK = [null, undefined, 'no such action', -1e9, {}, [], { type: 'no such action' }];

export const viewOf = ({ game, state }: Pick<Position, 'game' | 'state'>, viewer: Seat | null) =>
  game.view ? game.view(state, viewer) : copyData(state);
export const copyOf = (game: AnyGame, state: unknown) => (game.copy ? game.copy(state) : copyData(state));
export const quietTools = (chance: Chance) => ({ chance, quiet: true, emit() {}, whisper() {} });

function unchanged<Value>({ state, tell, during }: Position, code: string, work: () => Value): Value {
  const before = fingerprint(state);
  const value = during(code, work);
  if (fingerprint(state) !== before)
    tell(code.startsWith('check') ? 'check-changes' : 'reading-changes', { during: code });
  return value;
}

/** For what leaves the match: a view, or an event's arguments. */
export function judgeShown(
  { state, watched, tell }: Position,
  what: string,
  value: unknown,
  parts = objectsIn(state),
) {
  const leak = seedIn(value, watched);
  const foreign = notJson(value);
  const shared = sharedPart(value, parts);
  if (leak !== undefined) tell('seed-leak', { path: what + leak });
  else if (foreign) tell('not-json', { path: what + foreign.path, what: foreign.what });
  if (shared) tell('shares-state', { path: what + shared[1] });
}

function judgeViews(position: Position) {
  const { game, state, players, tell } = position;
  const parts = objectsIn(state);
  for (const viewer of [null, ...Array(players).keys()]) {
    const view = unchanged(position, `view(state, ${viewer})`, () => viewOf(position, viewer));
    // Without `view`, the copy is made by the kit and may hold whatever a state may.
    if (game.view) judgeShown(position, 'view', view, parts);
    else if (seedIn(state, position.watched) !== undefined)
      tell('seed-leak', { path: `state${seedIn(state, position.watched)}` });
    if (!game.guess || viewer === null || !game.due(state).includes(viewer)) continue;
    judgeGuesses(position, viewer);
  }
}

/**
 * Whatever `guess` deals anew is hidden from that seat. If the seat's view changes with it, or a spectator's does,
 * then that view shows it.
 */
function judgeGuesses(position: Position, seat: Seat) {
  const { game, tell, during } = position;
  const sent = () =>
    game.view ? JSON.parse(fingerprint(viewOf(position, seat)) ?? 'null') : viewOf(position, seat);
  const guesses = during('guess(view, seat, chance)', () =>
    ['guess', 'another guess'].map((seed) => ({
      game,
      state: game.guess?.(sent(), seat, seededChance(seed)),
    })),
  );
  for (const viewer of [seat, null]) {
    const [one, other] = during(`view(guess(view, ${seat}, chance), ${viewer})`, () =>
      guesses.map((guess) => viewOf(guess, viewer)),
    );
    const leak = difference(one, other, `view(state, ${viewer})`);
    if (leak) return tell('view-leak', { path: leak.slice(0, leak.indexOf(': ')), seat });
    const path = viewer === seat && difference(viewOf(position, seat), one, 'view');
    if (path) return tell('guess-misfit', { path });
  }
}

function judgeActions(position: Position, seat: Seat, earlier: readonly unknown[]) {
  const { game, state, tell, during } = position;
  const listed = unchanged(position, `actions(state, ${seat})`, () => game.actions(state, seat));
  const check = (action: unknown) =>
    unchanged(position, `check(state, ${seat}, ${brief(action)})`, () => game.check?.(state, seat, action));
  for (const action of seededChance(listed.length).shuffle(listed).slice(0, MOST_ACTIONS)) {
    const foreign = action === undefined ? { path: '', what: 'undefined' } : notJson(action);
    if (foreign) return tell('not-json', { path: `action${foreign.path}`, what: foreign.what });
    // A copy, as it would come from a replay or over the network.
    const refusal = game.check && check(JSON.parse(JSON.stringify(action)));
    if (refusal) return tell('listed-refused', { action: brief(action), got: brief(refusal) });
  }
  for (let seed = 0; game.anyAction && listed.length > 0 && seed < DRAWS; seed++) {
    const drawn = unchanged(position, `anyAction(state, ${seat}, chance)`, () =>
      game.anyAction?.(state, seat, seededChance(seed)),
    );
    const picked = seededChance(seed).pick(listed);
    if (difference(drawn, picked) !== undefined)
      return tell('any-action-differs', { got: brief(drawn), action: brief(picked) });
  }
  if (!game.check) return;
  for (const action of [...JUNK, ...earlier]) {
    const refusal: unknown = check(action);
    if (refusal && !(isObject(refusal) && typeof refusal.code === 'string'))
      tell('refusal-shape', { got: brief(refusal) });
    if (refusal) continue;
    if (action === 'no such action' && !check(JUNK[4]) && !check(JUNK[3]))
      return tell('junk-accepted', { action: brief(action) });
    during(`apply(state, ${seat}, ${brief(action)})`, () =>
      game.apply(copyOf(game, state), seat, action, quietTools(seededChance(0))),
    );
  }
}

function judgeTime({ game, state, tell, during }: Position, time: number) {
  const end = time + 3000;
  const after = (times: number[]) => {
    const [copy, tools] = [copyOf(game, state), quietTools(seededChance('time'))];
    for (const to of times)
      during(`realTime.advance(state, ${to})`, () => game.realTime?.advance(copy, to, tools));
    return copy;
  };
  const long = after([end]);
  const short = after([1, 17, 250, 333, 999, 1000, 1001, 1750, 2222, 2999, 3000].map((ms) => time + ms));
  // A match stops at its end, so what rules would do after that does not matter.
  const path = game.outcome(long) && game.outcome(short) ? undefined : difference(long, short, 'state');
  if (path) tell('step-dependent', { path });
}

/** Everything that can be asked of one state. `earlier` are actions that were legal once. */
export function judgePosition(position: Position, time: number, earlier: readonly unknown[]) {
  const { game, state, tell } = position;
  if (!game.copy || !game.view) {
    try {
      copyData(state);
    } catch (error) {
      return tell('state-not-plain', { error: (error as Error).message });
    }
  }
  judgeViews(position);
  for (let seat = 0; game.progress && seat < position.players; seat++) {
    const progress = unchanged(position, `progress(state, ${seat})`, () => game.progress?.(state, seat));
    if (!Number.isFinite(progress)) return tell('progress-shape', { seat, got: `${progress}` });
  }
  const copy = unchanged(position, 'copy(state)', () => copyOf(game, state));
  const path = game.copy && difference(state, copy, 'state');
  if (path) return tell('copy-differs', { path });
  if (unchanged(position, 'outcome(state)', () => game.outcome(state))) return;

  const before = fingerprint(state);
  for (const seat of unchanged(position, 'due(state)', () => [...game.due(state)]))
    judgeActions(position, seat, earlier);
  const [seat = 0] = game.due(state);
  const [action] = game.due(state).length > 0 ? game.actions(state, seat) : [];
  if (game.copy && action !== undefined && fingerprint(state) === before) {
    position.during(`apply(state, ${seat}, ${brief(action)})`, () =>
      game.apply(copy, seat, action, quietTools(seededChance(0))),
    );
    if (fingerprint(state) !== before) return tell('copy-shares');
  }
  if (game.realTime) judgeTime(position, time);
}
