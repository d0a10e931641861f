import type { Language } from '@manyhands/course/folder';

type Wording = Record<Language, string>;

/** What the gallery may show of a scored class. */
export interface Standings {
  time: number;
  students: {
    id: string;
    total: number;
    place: number;
    lines: { points: number; held: boolean; words: Wording }[];
  }[];
  /** For each package, the packages whose use of it scores. */
  users: Map<string, string[]>;
  /** Why a package may not be withdrawn. */
  ties: Map<string, 'used' | 'gives' | 'finding'>;
  findings: { package: string; rule: string; holds: boolean; words: Wording }[];
}

/** A suspicion of copying is for the teacher's eyes alone, and so is whatever the teacher dismissed. */
const SHOWN = /^(late|early|too-many-levels|no-original-file|same-level|extra-tutorial|unused-dependency)$/;

/** Any other finding about two packages, such as a possible copy, would vanish with either of them. */
const HARMLESS = /^(unused-dependency|extra-tutorial|unlisted-topic)$/;

export async function score(
  folder: string,
  options: { starterPrints?: string; encoding?: string },
): Promise<Standings> {
  const { scoreClass, toJson } = await import('@manyhands/course');
  const time = Date.now();
  const scores = await scoreClass(folder, options);
  type Messages = { message: string }[];
  type Report = { students: { lines: Messages }[]; findings: Messages };
  const [en, fa, he] = (['en', 'fa', 'he'] as const).map(
    (language): Report => JSON.parse(toJson(scores, { language })),
  );
  const inEach = (pick: (report?: Report) => Messages[number] | undefined): Wording => ({
    en: pick(en)?.message ?? '',
    fa: pick(fa)?.message ?? '',
    he: pick(he)?.message ?? '',
  });

  const users = new Map<string, string[]>();
  for (const { user, used } of scores.uses.flatMap(({ parts }) => parts)) {
    users.set(used, [...new Set([...(users.get(used) ?? []), user])]);
  }
  const ties: Standings['ties'] = new Map();
  for (const { package: name, of, rule, ruling } of scores.findings) {
    if (!of || HARMLESS.test(rule) || ruling?.action === 'dismiss') continue;
    for (const tied of [name, of]) ties.set(tied, 'finding');
  }
  for (const user of [...users.values()].flat()) ties.set(user, 'gives');
  for (const used of users.keys()) ties.set(used, 'used');
  const heldBy = new Map(scores.submissions.map(({ name, heldBy: rules }) => [name, rules]));
  return {
    time,
    users,
    ties,
    students: scores.students.map(({ id, total, place, lines }, student) => ({
      id,
      total,
      place,
      lines: lines.map(({ points, heldBy }, line) => ({
        points,
        held: heldBy.length > 0,
        words: inEach((report) => report?.students[student]?.lines[line]),
      })),
    })),
    findings: scores.findings.flatMap(({ package: name, rule, ruling }, index) => {
      if (!SHOWN.test(rule) || ruling?.action === 'dismiss') return [];
      const holds = heldBy.get(name)?.includes(rule) ?? false;
      return { package: name, rule, holds, words: inEach((report) => report?.findings[index]) };
    }),
  };
}
