import type { AnyNode } from 'acorn';
import { type Member, membersOf, type Script, type Span } from './script.ts';
import { insert, put, putAt, remove, type Splice, spliced, withImports } from './splices.ts';

/** A place that the student has made their own, so that a new pick was not written there. */
export interface Untouched {
  line: number;
  /** What would have been written. Absent where something would have been taken out. */
  wanted?: string;
}

const MOST_STEPS = 1000;

/** Finds the first change from `base` to `next` that `mine` still lacks, and notes those that do not fit it. */
function nextStep(mine: Script, base: Script, next: Script, untouched: (Span & { wanted?: string })[]) {
  /** A game's entry is known by its rules, and any other element of a list by all of itself. */
  const signOf = (script: Script, { value }: Member) =>
    script.follow(membersOf(script.inside(value))?.find(({ key }) => key === 'game')?.value ?? value);
  const among = (script: Script, members: Member[], from: Script, member: Member) =>
    members.find((one) =>
      member.key === undefined
        ? script.mentions(from.textOf(signOf(from, member)), signOf(script, one)).length > 0
        : one.key === member.key,
    );

  function holdsNothingOwn(own: AnyNode, was: AnyNode): boolean {
    if (mine.hasComment(own)) return false;
    if (mine.gist(own) === base.gist(was)) return true;
    const [members, before] = [membersOf(own), membersOf(was)];
    if (!members || !before) return false;
    return members.every(({ key, value }) =>
      before.some((one) => one.key === key && holdsNothingOwn(value, one.value)),
    );
  }

  function inMembers(list: AnyNode, own: Member[], was: Member[], now: Member[]): Splice[] | undefined {
    for (const [at, member] of now.entries()) {
      const [held, before] = [among(mine, own, next, member), among(base, was, next, member)];
      // What the student took out stays out, unless it is another pick now.
      if (before && base.gist(before) === next.gist(member)) continue;
      if (!held) {
        const after = now.slice(at + 1).flatMap((one) => among(mine, own, next, one) ?? []);
        return insert(mine, list, own, next.textOf(member), after[0]);
      }
      const isShort = held.key !== undefined && held.start === held.value.start;
      const step = inValue(held.value, before?.value, member.value, isShort ? `${held.key}: ` : '');
      if (step) return step;
    }
    for (const member of was.filter((one) => !among(next, now, base, one))) {
      const held = among(mine, own, base, member);
      if (held && holdsNothingOwn(held.value, member.value)) return [remove(mine, held)];
      if (held) untouched.push(held);
    }
    if (list.type !== 'ArrayExpression') return undefined;
    const inOrderOf = (script: Script, members: Member[]) => [
      ...new Set(members.flatMap((one) => among(mine, own, script, one) ?? [])),
    ];
    const wanted = inOrderOf(next, now);
    const places = own.filter((one) => wanted.includes(one));
    const earlier = inOrderOf(base, was).filter((one) => wanted.includes(one));
    const isReordered = wanted.filter((one) => earlier.includes(one)).some((one, at) => one !== earlier[at]);
    if (isReordered && wanted.some((one, at) => one !== places[at]))
      return places.map((place, at) => put(place, mine.textOf(wanted[at] as Member)));
  }

  function inValue(held: AnyNode, was: AnyNode | undefined, now: AnyNode, key = ''): Splice[] | undefined {
    const own = mine.follow(held);
    const text = next.textOf(now);
    if (now.type === 'CallExpression' && was?.type === 'ObjectExpression') {
      const wrapper = next.textOf(now.callee);
      if (!mine.mentions(wrapper, held).length)
        return [putAt(held.start, `${wrapper}(`), putAt(held.end, ')')];
    }
    const list = mine.inside(held);
    const [members, wanted] = [membersOf(list), membersOf(next.inside(now))];
    if (members && list.type === next.inside(now).type && wanted)
      return inMembers(list, members, (was && membersOf(base.inside(was))) ?? [], wanted);
    if (mine.gist(own) === next.gist(now)) return undefined;
    if (was && holdsNothingOwn(own, was)) return [put(own, own === held ? key + text : text)];
    // A part that the student has wrapped is swapped inside the wrapping.
    if (now.type === 'Identifier') {
      if (mine.mentions(text, own).length > 0) return undefined;
      const wrapped = was?.type === 'Identifier' ? mine.mentions(was.name, own) : [];
      if (wrapped.length > 0) return wrapped.map((name) => put(name, text));
    }
    untouched.push({ start: own.start, end: own.end, wanted: text });
  }

  const [was, now] = [base.exported, next.exported] as [AnyNode, AnyNode];
  if (base.gist(was) === next.gist(now)) return undefined;
  if (mine.exported) return inValue(mine.exported, was, now);
  untouched.push({ start: 0, end: 0, wanted: `export default ${next.textOf(now)}` });
}

/**
 * Makes in the student's file the changes that lead from `base`, which holds their earlier picks, to `next`. Nothing
 * that they wrote is changed or taken out.
 */
export function merge(file: Script, base: Script, next: Script): { text: string; untouched: Untouched[] } {
  let mine = file;
  let places: (Span & { wanted?: string })[] = [];
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    places = [];
    const step = nextStep(mine, base, next, places);
    if (!step) break;
    mine = spliced(mine, step);
  }
  const isUsed = (name: string) =>
    mine.mentions(name).length > 0 || places.some(({ wanted }) => wanted?.split(/[^\w$]+/).includes(name));
  const whole = withImports(mine, next, isUsed, (name) => !isUsed(name) && file.mentions(name).length > 0);
  const added = whole.text.split('\n').length - mine.text.split('\n').length;
  return {
    text: whole.text,
    untouched: places.map((place) => ({
      line: Math.max(1, mine.lineOf(place) + added),
      wanted: place.wanted,
    })),
  };
}
