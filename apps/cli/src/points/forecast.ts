import { existsSync, readFileSync } from 'node:fs';
import { type Cost, type Foreseen, foresee, type Packed } from '@manyhands/class-server/student';
import { scopeOf } from '@manyhands/package-format';
import { type Edits, installedIn } from '@manyhands/scaffold';
import { plain } from '../make/terminal.ts';
import { starterPrints } from '../starter-prints.ts';
import { aboutEdits } from './edits.ts';
import { classTime, type Known, tarballOf } from './known.ts';
import type { Words } from './words.ts';

function aboutGit(packed: Packed, { git }: Foreseen, known: Known | undefined, { say }: Words): string[] {
  if (!git) return [];
  if (packed.unreadableHistory) return [say('git.unreadable', { reason: packed.unreadableHistory })];
  if (!packed.history || (!known?.team && !git.hasCommitter)) return [say('git.none')];
  return (known?.members ?? [])
    .filter(({ id }) => git.without.includes(id))
    .map(({ id, emails: [email = ''] }) =>
      say(!email ? 'git.no-email' : id === known?.id ? 'git.not-yours' : 'git.not-partners', { id, email }),
    );
}

/** What would cost the team points if the package were handed in now. Its own rules are `edited`, `git` and `scope`. */
export async function forecast(
  folder: string,
  packed: Packed,
  edits: Edits,
  known: Known | undefined,
  words: Words,
): Promise<Cost[]> {
  const { say, language } = words;
  const { name } = packed;
  const scope = scopeOf(name);
  const cost = (rule: string, message: string, holds = false): Cost => ({
    rule,
    holds,
    message: plain(message),
  });
  if (scope === 'manyhands') return [];
  if (known?.team && known.teams[scope] !== known.team)
    return [cost('scope', say('scope.other', { name, scope: known.team }))];

  const releases = (known?.releases ?? [])
    .filter((release) => existsSync(tarballOf(release)))
    .map((release) => ({ ...release, tarball: readFileSync(tarballOf(release)) }));
  const foreseen = await foresee(
    {
      packed: { ...packed, emails: packed.history?.emails },
      outlook: known,
      now: known ? classTime(known) : Date.now(),
      releases,
      installed: installedIn(folder),
    },
    { language, starterPrints: starterPrints() },
  );
  const patched = new Set(edits.edits.map((edit) => edit.name));
  const otherwiseEdited = foreseen.uses
    .filter((use) => use.state === 'edited' && !use.with.some((one) => patched.has(one)))
    .map((use) => say('edit.other', { name: use.name }));
  const ownTeams = (used: string) =>
    scopeOf(used) === scope ||
    (!!known && known.teams[scopeOf(used)] === (known.team || (known.teams[scope] ?? scope)));
  const others = { ...edits, edits: edits.edits.filter((edit) => !ownTeams(edit.name)), uncompared: [] };

  return [
    ...(scope === 'me' && !known?.team ? [cost('scope', say('scope.me'))] : []),
    ...foreseen.costs.map(({ rule, message, holds }) => cost(rule, message, holds)),
    ...[...aboutEdits(others, words, known), ...otherwiseEdited].map((message) => cost('edited', message)),
    ...aboutGit(packed, foreseen, known, words).map((message) => cost('git', message)),
  ];
}

/** The lines that tell a student of the costs. None if there are no costs. */
export function inLines(costs: Cost[], known: Known | undefined, { say }: Words): string[] {
  if (costs.length === 0) return [];
  return [
    ...[...costs].sort((a, b) => +a.holds - +b.holds).map(({ message }) => say('warning', { message })),
    ...(costs.some(({ holds }) => holds) ? [say('held')] : []),
    ...(costs.some(({ rule }) => /^(no-original-file|thin-work|padded-work)$/.test(rule))
      ? [say('own-work')]
      : []),
    ...(known?.isFresh || known?.file ? [] : [say(known ? 'rules.remembered' : 'rules.usual')]),
  ];
}
