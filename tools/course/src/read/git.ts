import { posix } from 'node:path';
import { addTo } from '../lists.ts';
import type { Effort } from '../model.ts';
import { textIn } from './git/bytes.ts';
import { type Change, changesBetween, newestFirst } from './git/changes.ts';
import { ENOUGH_LINES, effortMeter } from './git/effort.ts';
import { locateInSubmissions } from './git/locate.ts';
import { authorOf, committedMailmap, type Person, peopleOf, readMailmap } from './git/people.ts';
import { type Commit, openRepository, refusingDamage } from './git/repository.ts';
import type { Folder } from './tree.ts';

export interface CommitterOptions {
  /** The roster's emails of students outside the team. A .mailmap cannot claim their commits. */
  classmates?: { has(email: string): boolean };
  /** The roster's emails of the team. A .mailmap that gives one member's commit to the other makes only a co-author. */
  members?: { has(email: string): boolean };
  /** Whether prose is work. */
  isTutorial?: boolean;
  /** Whether to measure the members' commits. */
  isPair?: boolean;
}

const within = (changes: Change[], folder: string) =>
  changes.map((change) => ({ ...change, path: posix.relative(`/${folder}`, `/${change.path}`) }));

const stem = (path: string) => path.replace(/\.\w+$/, '');

/**
 * The emails, in lower case, of those whose commits touch a package's files, under their present names or earlier
 * ones: authors and co-authors, before and after .mailmap, and apart from them the authors alone, with their lines of work.
 * `root` holds `.git`, be it a folder or a file, and `paths` start at the package. A history that cannot be read
 * is a `Refusal`. In a shallow clone, a member's commits may be among those left out.
 */
export function readCommitters(
  repository: { place: string; root: Folder },
  upload: { place: string; paths: string[] },
  submissions: Folder,
  { classmates, members, isTutorial = false, isPair }: CommitterOptions = {},
): { emails: Set<string>; authors: Map<string, Effort[]>; isShallow: boolean } {
  return refusingDamage(() => {
    const folders = locateInSubmissions(repository, submissions);
    const history = openRepository(folders);
    const inside = posix.relative(repository.place, upload.place);
    const paths = new Set(upload.paths.map((path) => posix.join(inside, path)));
    const properOf = readMailmap(
      [
        committedMailmap(history),
        textIn(repository.root, '.mailmap'),
        textIn(repository.root, `${inside}/.mailmap`),
        textIn(folders.common, 'mailmap'),
      ].join('\n'),
    );

    const [emails, authors] = [new Set<string>(), new Map<string, Effort[]>()];
    const steps: { commit: Commit; work: Change[]; by: string[] }[] = [];
    const emailsOf = (person: Person) =>
      classmates?.has(person.email) ? [person.email] : [person.email, properOf(person)];
    for (const id of newestFirst(history)) {
      const commit = history.commit(id);
      const [parent, merged] = commit.parents;
      // A merge only joins work that other commits did.
      if (merged) continue;
      const changed = changesBetween(history, parent && history.commit(parent).tree, commit.tree);
      const touched = changed.filter(({ path }) => paths.has(path));
      const isWork = touched.length > 0;
      for (const email of isWork ? peopleOf(commit).flatMap(emailsOf) : []) emails.add(email);
      const work = changed.filter(({ path, is }) => !is || paths.has(path));
      const by = (isWork ? authorOf(commit) : []).flatMap((person) =>
        members?.has(person.email) ? [person.email] : emailsOf(person),
      );
      steps.push({ commit, work, by });
      const added = touched.filter(({ was }) => !was);
      const [contents, stems] = [
        new Set(added.map(({ is }) => is)),
        new Set(added.map(({ path }) => stem(path))),
      ];
      for (const { path, was, is } of changed) {
        if (!is && (contents.has(was) || stems.has(stem(path)))) paths.add(path);
      }
    }
    const measure = effortMeter(history, isTutorial);
    for (const { commit, work, by } of steps.reverse()) {
      const effort = isPair ? measure(commit, within(work, inside)) : { lines: ENOUGH_LINES, paths: [] };
      for (const email of new Set(by)) addTo(authors, email, effort);
    }
    return { emails, authors, isShallow: history.cutOff.size > 0 };
  });
}
