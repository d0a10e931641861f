// Finds what a bot has yet to learn. Only a bot that never moves, or breaks the rules, fails by this.
import { finding } from '../finding.ts';
import type { Lab } from '../lab.ts';
import type { Code } from '../messages/en.ts';
import type { Bout, Until } from '../probes/game/bout.ts';
import type { Sighting } from '../probes/plugins.ts';
import type { Subject } from '../subject.ts';
import { DUEL } from './duel.ts';

/** For all the games together, so that a heavy game or a slow bot gives a note and not a long check. */
const STEPS = 3_000_000;
const GAMES = 40;

export async function coachBot(subject: Subject, lab: Lab, game: Sighting, bot: Sighting): Promise<void> {
  await lab.restart(STEPS);
  const end = lab.box.steps + STEPS;
  let isStopped = false;

  function run<Value>(name: string, ...args: unknown[]): Value | undefined {
    if (isStopped) return;
    lab.box.limit({ steps: Math.max(end - lab.box.steps, 1) });
    const result = lab.run<Value>(name, game, bot, ...args);
    if (result.ok) return result.value;
    isStopped = true;
    const isSlow = result.error.kind === 'time';
    subject.note(isSlow ? finding('bot-steps-unchecked') : lab.explain(result.error, 'choose()'));
  }
  function play(seed: number, until: Until): Bout | undefined {
    const bout = run<Bout>('bout', seed, until);
    if (!bout?.fault) return bout;
    isStopped = true;
    subject.problem(bout.fault);
  }

  if (game.game === DUEL && bot.game) {
    const lesson = run<Code | undefined>('lesson');
    if (lesson === 'bot-hoards' && play(0, 'move')?.moves === 0) subject.problem(finding('bot-idle'));
    else if (lesson) subject.note(finding(lesson));
    return;
  }
  if (play(0, 'move')?.moves === 0) return subject.problem(finding('bot-idle'));
  if (play(0, 'look')?.hasLooked === false) return subject.note(finding('bot-blind'));

  const bouts = Array.from({ length: GAMES }, (_, seed) => play(seed, 'end'));
  const wins = bouts.filter((bout) => bout?.hasWon).length;
  const games = bouts.filter((bout) => bout?.isDecided).length;
  // A fifth more than its fair share.
  const want = Math.max(1, Math.min(games, Math.ceil((games * 6) / ((game.players?.[0] ?? 2) * 5))));
  if (!isStopped && wins < want) subject.note(finding('bot-loses', { wins, games, want }));
}
