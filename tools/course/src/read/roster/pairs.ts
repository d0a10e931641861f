import { InputError } from '@manyhands/languages';
import { addTo } from '../../lists.ts';
import type { Warning } from '../../model.ts';
import { phrase } from '../../phrase.ts';
import { persianLetters } from '../typed.ts';
import type { Columns } from './columns.ts';
import { asScope, type Person, SCOPE, saysNothing, typedId } from './people.ts';

/** The team of each student who has one, by id. A student may have several rows, each with several groups. */
export function readTeams(
  file: string,
  people: Person[],
  { id: idColumn, pairs }: Columns,
  warnings: Warning[],
): Map<string, string> {
  const groups = new Map<string, (Person & { group: string })[]>();
  for (const person of people) {
    const named = pairs?.areGroups ? person.groups.split(/[,;،؛]/) : [person.groups];
    for (const group of named.map((one) => one.trim()).filter((one) => !saysNothing(one))) {
      const key = persianLetters(typedId(group));
      if (!groups.get(key)?.some(({ id }) => id === person.id)) addTo(groups, key, { ...person, group });
    }
  }

  const teams = new Map<string, string>();
  const pairedIn = new Map<string, string>();
  const taken = new Set(['manyhands', ...people.map(({ id }) => id), ...groups.keys()]);
  const isTyped = !pairs?.areGroups || idColumn !== undefined;
  for (const [key, members] of groups) {
    const [first, second, third] = members;
    if (!first) continue;
    const { group } = first;
    if (third && !pairs?.areGroups)
      throw new InputError(phrase('roster.big-team', { team: key }), {
        file,
        line: third.line,
      });
    // A team of one that the teacher typed keeps its name, which its packages may have.
    if (third || (!second && !(isTyped && SCOPE.test(key) && !/[,;]/.test(first.groups)))) {
      warnings.push({ code: 'not-a-pair', params: { group, size: members.length } });
      continue;
    }
    const paired = members.find(({ id }) => teams.has(id));
    if (paired && members.every(({ id }) => teams.get(id) === teams.get(paired.id))) continue;
    if (paired) {
      const problem = phrase('roster.two-pairs', {
        id: paired.id,
        first: pairedIn.get(paired.id) ?? '',
        second: group,
      });
      throw new InputError(problem, { file, line: paired.line });
    }

    const isOthers = (name: string) =>
      name === 'manyhands' || people.some(({ id }) => id === name && !members.some((one) => one.id === id));
    let team = key;
    if (!SCOPE.test(key) || (!isTyped && isOthers(key))) {
      const joined = members
        .map(({ id }) => id)
        .sort()
        .join('-');
      team = asScope(group) && !taken.has(asScope(group)) ? asScope(group) : joined;
      for (let count = 2; taken.has(team); count++) team = `${joined}-${count}`;
      taken.add(team);
    }
    if (team !== key) warnings.push({ code: 'pair-id', params: { group, team } });
    for (const { id } of members) {
      teams.set(id, team);
      pairedIn.set(id, group);
    }
  }
  return teams;
}
