// Finds a package's plugins by their shape, and plays games with them a move at a time.
import { type Bot, createMatch, manualClock, seededChance } from '@manyhands/core';
import { exportsOf, RULES, shapeOf } from '@manyhands/package-format';
import type { Finding } from '../finding.ts';
import { lessonFor, type Rules } from '../steps/duel.ts';
import { playBout, type Until } from './game/bout.ts';
import { brief, fingerprint, notJson, type Tell } from './game/data.ts';
import { type AnyPresenter, judgePresenter } from './game/presenter.ts';
import { type AnyGame, viewOf } from './game/reading.ts';
import { startTrial, type Trial } from './game/trial.ts';
import { isObject, type Members, type Tools } from './tools.ts';

export interface Address {
  readonly entry: string;
  readonly export: string;
  /** In another package. */
  readonly foreign?: boolean;
}

export interface Sighting extends Address {
  readonly role: 'game' | 'presenter' | 'bot' | 'art';
  readonly game?: string;
  /** Members that are missing, or of the wrong type. */
  readonly lacks: string[];
  readonly players?: number[];
  /** A game that has a `view`, but no `guess` to tell what is secret. */
  readonly hidesUnseen?: boolean;
  /** An art pack, or a presenter's slots. */
  readonly data?: unknown;
}

export interface Survey {
  readonly sightings: Sighting[];
  /** `maybe` if there is a default function, which could be a factory. */
  readonly engine?: 'yes' | 'maybe';
}

/** What one move brought. The trial `ended` if the match is over or cannot go on. */
export interface Progress {
  readonly findings: Finding[];
  readonly lines: string[];
  readonly ended?: 'over' | 'stopped';
}

const isFunction = (value: unknown) => typeof value === 'function';
const textOf = (value: unknown) => (typeof value === 'string' && value ? value : undefined);

function sight(value: Members): Omit<Sighting, keyof Address> | undefined {
  const shape = shapeOf(value);
  if (shape === 'game') {
    const absent = RULES.filter((name) => !isFunction(value[name]));
    const { id, version, players, realTime } = value;
    const isCounts =
      Array.isArray(players) &&
      players.length > 0 &&
      players.every((count) => Number.isInteger(count) && count > 0);
    const timed = isObject(realTime)
      ? ['advance', 'nextEvent'].filter((name) => !isFunction(realTime[name]))
      : [];
    const lacks = [
      ...(textOf(id) ? [] : ["id: 'my-game'"]),
      ...(Number.isInteger(version) ? [] : ['version: 1']),
      ...(isCounts ? [] : ['players: [2]']),
      ...[...absent, ...timed.map((name) => `realTime.${name}`)].map((name) => `${name}()`),
    ];
    return {
      role: 'game',
      game: textOf(id),
      players: isCounts ? players : [],
      lacks,
      hidesUnseen: !!value.view && !value.guess,
    };
  }
  const game = textOf(value.game);
  if (shape === 'presenter')
    return { role: 'presenter', game, data: value.slots, lacks: game ? [] : ["game: 'my-game'"] };
  if (shape === 'bot') return { role: 'bot', game, lacks: [] };
  if (shape === 'art') return { role: 'art', data: value, lacks: [] };
}

export function createProbe(tools: Tools) {
  let trial: Trial;
  let presenter: AnyPresenter | undefined;
  let bot: Bot<unknown, unknown> | undefined;
  let botChance = seededChance(0);
  let findings: Finding[] = [];
  let lines: string[] = [];
  let doing = '';
  let turn = 0;

  const tell: Tell = (code, params) => void findings.push({ code, params });
  function during<Value>(code: string, work: () => Value): Value {
    doing = code;
    return work();
  }

  const { random } = Math;
  function watchLuck() {
    Math.random = () => {
      if (/^(setup|apply|realTime|actions|check|outcome|due)/.test(doing)) throw new Error('Math.random');
      return random();
    };
  }

  const moduleAt = ({ entry, foreign }: Omit<Address, 'export'>) =>
    foreign ? tools.loadGames(entry) : tools.load(entry);
  const plugin = async <Plugin>(address: Address) => (await moduleAt(address))[address.export] as Plugin;

  function progress(more: Partial<Progress> = {}): Progress {
    const told = { findings, lines, ...more };
    [findings, lines] = [[], []];
    return told;
  }

  function askBot(seat: number, actions: readonly unknown[]) {
    const { game, state } = trial.position;
    const view = viewOf(trial.position, seat);
    const action = during('choose()', () => bot?.choose({ view, seat, actions, chance: botChance }));
    if (action instanceof Promise) return tell('async-function', { name: 'choose' });
    if (action === undefined) return game.realTime || trial.due().length > 1 ? undefined : tell('bot-stalls');
    const keys = (value: unknown) => [...fingerprint(value)].sort().join('');
    const isLegal = () =>
      game.check ? !game.check(state, seat, action) : actions.some((one) => keys(one) === keys(action));
    if (!notJson(action) && during('check()', isLegal)) return action;
    tell('bot-illegal', { action: brief(action), legal: brief(actions) });
  }

  return {
    async survey(entry: string, foreign = false): Promise<Survey> {
      const module = await moduleAt({ entry, foreign });
      const sightings = exportsOf(module).flatMap(([name, value]) => {
        const seen = isObject(value) && sight(value);
        return seen ? [{ ...seen, entry, export: name, foreign }] : [];
      });
      const made = module.default as Members | undefined;
      const isEngine = [module, made, made?.prototype as Members].some(
        (holder) => holder?.teach || holder?.get_status,
      );
      return { sightings, engine: isEngine ? 'yes' : isFunction(made) ? 'maybe' : undefined };
    },

    /** What was running when an error was thrown, and the calls not yet told. */
    blame: () => ({ doing, ...progress() }),

    async begin(game: Address, players: number, seed: number, guest?: Sighting): Promise<Progress> {
      presenter = guest?.role === 'presenter' ? await plugin(guest) : undefined;
      bot = guest?.role === 'bot' ? await plugin(guest) : undefined;
      const rules = await plugin<AnyGame>(game);
      [botChance, turn, doing] = [seededChance(`bot ${seed}`), 0, ''];
      watchLuck();
      lines.push(
        `const match = createMatch(${game.export === 'default' ? 'game' : game.export}, { players: ${players}, seed: ${seed}${rules.realTime ? ', clock' : ''} })`,
      );
      trial = startTrial(rules, players, seed, tools, tell, during);
      await trial.begin();
      return progress();
    },

    bout: async (game: Address, player: Address, seed: number, until: Until) =>
      playBout(await plugin(game), await plugin(player), seed, until),

    async lesson(game: Address, player: Address) {
      const view = createMatch(await plugin<AnyGame>(game), { clock: manualClock() }).view(0);
      return lessonFor(await plugin(player), (view as { rules: Rules }).rules);
    },

    async move(): Promise<Progress> {
      if (trial.isBroken()) return progress({ ended: 'stopped' });
      const isOver = trial.isOver();
      if (!isOver) for (const seat of trial.due()) trial.actionsOf(seat);
      if (trial.isBroken()) return progress({ ended: 'stopped' });
      const isWatched = isOver || trial.isWatched();
      if (presenter && isWatched) judgePresenter(presenter, trial, turn++, tell);
      if (!presenter && !bot) {
        trial.judgeEvents();
        if (isWatched) trial.judge();
      }
      if (isOver || (findings.length > 0 && !presenter))
        return progress({ ended: isOver ? 'over' : 'stopped' });

      const say = (line: string) => void lines.push(line);
      if (await trial.move(say, bot && askBot))
        return progress({ ended: bot && findings.length > 0 ? 'stopped' : undefined });
      // With `check`, a seat may have only moves that are not listed, which a bot may know and chance does not.
      const isStuck = trial.due().length === 0 || !trial.position.game.check;
      if (findings.length === 0 && !trial.isBroken())
        tell(bot ? 'bot-stalls' : isStuck ? 'game-stuck' : 'moves-unlisted');
      return progress({ ended: 'stopped' });
    },
  };
}
