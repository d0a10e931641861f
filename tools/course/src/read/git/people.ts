import { idAt } from './changes.ts';
import type { Commit, Repository } from './repository.ts';

/** In lower case. */
export interface Person {
  name: string;
  email: string;
}

const MAX_LINE = 500;
const CO_AUTHOR = /^\s*co-?authored[- ]by\s*:/i;

const shortLines = (text: string) => text.split('\n').filter((line) => line.length <= MAX_LINE);

/** Each `Name <email>` in a line. */
const peopleIn = (line: string): Person[] =>
  [...line.toLowerCase().matchAll(/([^<>]*)<([^<>]*)>/g)].map(([, name = '', email = '']) => ({
    name: name.trim(),
    email: email.trim(),
  }));

export const coAuthorLines = (message: string): string[] =>
  shortLines(message).filter((line) => CO_AUTHOR.test(line));

export function authorOf({ header }: Commit): Person[] {
  const author = shortLines(header).find((line) => line.startsWith('author ')) ?? '';
  return peopleIn(author.slice('author '.length)).filter(({ email }) => email);
}

/** The author and the co-authors. A co-author's email counts even if it was typed without its brackets. */
export function peopleOf(commit: Commit): Person[] {
  const others = coAuthorLines(commit.message)
    .map((line) => line.replace(CO_AUTHOR, ''))
    .map((line) => (line.includes('<') ? line : line.replace(/[^\s(]+@[^\s),]+/g, '<$&>')));
  return [...authorOf(commit), ...others.flatMap(peopleIn).filter(({ email }) => email)];
}

/** The .mailmap of the last commit, where the history has the contents of files. */
export function committedMailmap(repository: Repository): string {
  const [tip] = repository.tips;
  const id = tip && idAt(repository, repository.commit(tip).tree, '.mailmap', false);
  return `${(id && repository.find(id)?.body) ?? ''}`;
}

/** Gives a person's proper email, as gitmailmap(5) says. A later line wins, and one with the name wins over one without. */
export function readMailmap(text: string): (person: Person) => string {
  const proper = new Map<string, string>();
  for (const line of shortLines(text).filter((one) => !one.startsWith('#'))) {
    const [right, committed] = peopleIn(line.replace(/>\s*#.*/, '>'));
    if (right?.email && committed) proper.set(`${committed.name}<${committed.email}`, right.email);
  }
  return ({ name, email }) => proper.get(`${name}<${email}`) ?? proper.get(`<${email}`) ?? email;
}
