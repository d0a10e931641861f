import { groupBy } from '../lists.ts';
import { isEdit } from '../model.ts';
import type { Scores } from '../rules/apply-rules.ts';

/** The copies and edits that make a use count as edited. They need no ruling, but the teacher may dismiss one. */
export function editsIn(scores: Scores) {
  const ruled = new Set(
    scores.findings
      .filter(({ ruling }) => ruling)
      .map(({ rule, package: name, of }) => `${rule.replace('possible-', '')} ${name} ${of}`),
  );
  const edits = scores.uses.flatMap(({ state, used, evidence }) =>
    evidence
      .filter((item) => state === 'edited' && isEdit(item))
      .map((item) => ({
        item,
        rule: item.sides ? ('copy' as const) : ('edit' as const),
        package: item.package,
        of: item.sides?.original.package ?? used,
      })),
  );
  return [...groupBy(edits, ({ rule, package: name, of }) => `${rule} ${name} ${of}`)].map(
    ([matter, group]) => {
      const { item: _, ...subject } = group[0];
      return { ...subject, evidence: group.map(({ item }) => item), isRuled: ruled.has(matter) };
    },
  );
}
