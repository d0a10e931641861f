// Who sent a file, as course sites write it into their downloads.
import { asKey, type Student } from '@manyhands/course/folder';

export interface Sender {
  site: 'Moodle' | 'Canvas';
  /** Of a student or a group, as the site wrote it. */
  name: string;
  /** The site's own number for them, which tells two of one name apart. */
  number: string;
  /** Canvas marks what came after its own due date. */
  isLate: boolean;
}

/** `Sara Sample_412_assignsubmission_file`, as a folder or at the start of a file's name. */
const MOODLE = /^([^_]*)_(\d+)_assignsubmission_[a-z]+(_|$)/;
/** `samplesara_LATE_412_9077_engine.tgz`, or `samplesara_412_text.html`. An anonymous student has no name. */
const CANVAS = /^(.*?)_?(?<![^_])(LATE_)?(\d+|anon_[^\W_]+)_(?:\d+_.|(?:text|link)\.html$)/;

/** The site's part of a path comes first, so nothing that a student calls a file or a folder can take its place. */
export function senderOf(path: string): Sender | undefined {
  const steps = path.split('/');
  for (const [index, step] of steps.entries()) {
    const [, name, number = ''] = MOODLE.exec(step) ?? [];
    const [, short, late, id = ''] = (index === steps.length - 1 && CANVAS.exec(step)) || [];
    // Canvas writes no space into a name, and Moodle no underscore.
    const isCanvas = short !== undefined && /^[^\s.-]*$/.test(short) && (short || id.startsWith('anon'));
    if (
      isCanvas &&
      !(name !== undefined && step.indexOf('_assignsubmission_') < `${short}_${late ?? ''}${id}_`.length)
    )
      return { site: 'Canvas', name: short || id, number: id, isLate: !!late };
    if (name !== undefined) return { site: 'Moodle', name, number, isLate: false };
  }
  return undefined;
}

const wordsOf = (name: string) =>
  name
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .split(/[\s,،_-]+/)
    .map(asKey)
    .filter(Boolean);

/** Canvas joins the family name and the given names, and a roster may have either first. */
const joinedForms = (words: string[]) =>
  words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(''));

/** Everyone on the roster who may be the sender, by the surest sign that fits anybody. */
export function whoIs({ name }: Sender, email: string, students: Student[]): Student[] {
  const words = wordsOf(name);
  const key = words.join('');
  const signs: ((student: Student) => boolean)[] = [
    ({ emails }) => emails.includes(email),
    (student) => joinedForms(wordsOf(student.name)).includes(key),
    ({ id, team }) => [id, team].some((scope) => asKey(scope) === key),
    // Some sites add a login or a group to the name.
    (student) => {
      const own = wordsOf(student.name);
      return own.length > 1 && own.every((word) => words.includes(word));
    },
  ];
  return signs.map((fits) => students.filter(fits)).find(({ length }) => length > 0) ?? [];
}
