import type { Result } from '@manyhands/sandbox';
import { type Finding, finding } from '../finding.ts';
import type { Lab } from '../lab.ts';
import type { Progress, Sighting } from '../probes/plugins.ts';
import type { Subject } from '../subject.ts';

/** For one move. A bot in a tournament has the same. */
export const MOVE_STEPS = 20_000_000;
/** No new move is begun past these, so that a heavy game gets fewer moves and not a longer check. */
const STEPS = { game: 2_500_000, presenter: 1_000_000, bot: 700_000, art: 0 };
const MOST_MOVES = 300;
const MATCHES = { game: 6, presenter: 2, bot: 3, art: 0 };
const MOST_LINES = 14;

const DOUBTS: Finding['code'][] = [
  'moves-unlisted',
  'message-missing',
  'slot-unlisted',
  'target-refused',
  'bot-too-slow',
];

function abridged(all: string[]): string[] {
  const runs: { line: string; count: number }[] = [];
  for (const line of all) {
    const last = runs.at(-1);
    if (last?.line === line) last.count++;
    else runs.push({ line, count: 1 });
  }
  const lines = runs.map(({ line, count }) => (count > 1 ? `${line} // × ${count}` : line));
  if (lines.length <= MOST_LINES) return lines;
  return [...lines.slice(0, 1), `// … ${lines.length - MOST_LINES + 1} …`, ...lines.slice(2 - MOST_LINES)];
}

/** Plays matches of a game, by itself or with a presenter or a bot as its guest. Tells whether all was well. */
export async function runTrials(
  subject: Subject,
  lab: Lab,
  game: Sighting,
  guest?: Sighting,
): Promise<boolean> {
  const counts = game.players ?? [];
  const { role, export: name } = guest ?? game;
  const shortest = new Map<string, { found: Finding; length: number }>();
  let lines: string[] = [];
  let hasEnded = false;

  function keep(found: Finding) {
    const isDoubt = DOUBTS.includes(found.code);
    const key = found.code + (isDoubt ? JSON.stringify(found.params) : '');
    const known = shortest.get(key);
    if (known && known.length <= lines.length) return;
    shortest.set(key, {
      found: isDoubt ? found : { ...found, calls: abridged(lines) },
      length: lines.length,
    });
  }

  /** Tells whether the match goes on. */
  function take(result: Result<Progress>): boolean {
    const blamed = result.ok ? result : lab.run<Progress>('blame');
    const progress: Partial<Progress & { doing: string }> = blamed.ok ? blamed.value : {};
    lines = [...lines, ...(progress.lines ?? [])];
    progress.findings?.forEach(keep);
    hasEnded ||= progress.ended === 'over';
    if (result.ok) return !progress.ended;

    const [during, place] = [progress.doing || name, lab.placeOf(result.error)];
    // A game may bring a bot that thinks long, which is far slower here than in a browser.
    const overtime = subject.kind === 'bot' ? 'bot-overtime' : 'bot-too-slow';
    if (result.error.kind === 'time' && role === 'bot') keep(finding(overtime, { name }, place));
    else if (result.error.message === 'Math.random') keep(finding('math-random', { during }, place));
    else keep(lab.explain(result.error, during));
    return false;
  }

  await lab.restart(MOVE_STEPS);
  const start = lab.box.steps;
  for (let seed = 1; seed <= MATCHES[role] && lab.box.alive && lab.box.steps < start + STEPS[role]; seed++) {
    // The first match may use half, so that a long game is still seen well past its opening.
    const limit = start + STEPS[role] * (0.5 + (seed - 1) / (2 * (MATCHES[role] - 1)));
    lines = [];
    let goesOn = take(lab.run('begin', game, counts[(seed - 1) % counts.length], seed, guest));
    for (let moves = 0; goesOn && moves < MOST_MOVES && (moves === 0 || lab.box.steps < limit); moves++)
      goesOn = take(lab.run('move'));
  }

  const found = [...shortest.values()].map((one) => one.found);
  for (const one of found) subject[DOUBTS.includes(one.code) ? 'note' : 'problem'](one);
  const isWell = found.every(({ code }) => DOUBTS.includes(code));
  if (isWell && !hasEnded && role === 'game')
    subject.note(finding('end-unseen', { game: game.game ?? name }));
  if (isWell && !guest && game.hidesUnseen) subject.note(finding('secrets-untested'));
  return isWell;
}
