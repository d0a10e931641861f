// The ruling that lets classmates keep their points while a package is down.
import {
  planRulings,
  rulingLine,
  saveEdits,
  type WrittenRuling,
  writtenRulings,
} from '@manyhands/course/edit';

export const takenDownLine = (name: string, reason: string): string =>
  rulingLine({ confirm: 'taken-down', package: name, reason });

/** By package. */
export function takenDownIn(folder: string): Map<string, WrittenRuling[]> {
  const found = new Map<string, WrittenRuling[]>();
  try {
    for (const ruling of writtenRulings(folder)) {
      const [, name] = /\bconfirm:\s*["']?taken-down\b.*?\bpackage:\s*["']([^"']+)/s.exec(ruling.text) ?? [];
      if (name) found.set(name, [...(found.get(name) ?? []), ruling]);
    }
  } catch {
    // The desk shows the file's fault on every page.
  }
  return found;
}

/** When earlier rulings are restored and the packages stay where they are, these must stay with them. */
export function carryTakenDown(from: string, to: string): void {
  const [now, then] = [takenDownIn(from), takenDownIn(to)];
  const textsOf = (some: typeof now, other: typeof now) =>
    [...some].flatMap(([name, rulings]) => (other.has(name) ? [] : rulings.map(({ text }) => text)));
  const [add, undo] = [textsOf(now, then).map((text) => `- ${text}`), textsOf(then, now)];
  if (add.length + undo.length > 0) saveEdits(to, planRulings(to, { add, undo }));
}
