import { applyDiff } from './diff.ts';
import { TutorialError } from './error.ts';
import type { Exercise, Files } from './model.ts';
import { type Block, type Section, splitSections } from './sections.ts';
import { idOf, innerPath } from './text.ts';

const KINDS = ['file', 'readonly', 'carry', 'package', 'solution', 'checks', 'wrong', 'duel', 'download'];
const MOST_SECTIONS = 100;

const isDiff = (block: Block) => block.info[0]?.toLowerCase() === 'diff';

/** The files of the lessons before, as their solutions leave them. */
export type Earlier = Map<string, { lessons: string[]; text: string; isReadOnly: boolean }>;

export const carriesFiles = (file: string, text: string): boolean =>
  splitSections(file, text).some(({ kind }) => kind === 'carry');

/** Reads a lesson's `code.md`. */
export function readExercise(file: string, text: string, earlier: Earlier): Exercise {
  const [, ...sections] = splitSections(file, text);
  const refuse = ({ line }: { line?: number }, problem: string) => new TutorialError(file, line, problem);
  const all = (...kinds: string[]) => sections.filter(({ kind }) => kinds.includes(kind));

  if (sections.length > MOST_SECTIONS)
    throw refuse({}, `It has over ${MOST_SECTIONS} parts. Split the lesson.`);
  for (const section of sections.filter(({ kind }) => !KINDS.includes(kind))) {
    throw refuse(
      section,
      `"${section.heading}" is not a part of code.md. Write ## File: NAME, ## Read-only: NAME, ## Package: NAME, ## Solution, ## Checks or ## Wrong: NAME.`,
    );
  }

  function blocksOf(section: Section): [Block, ...Block[]] {
    const [first, ...others] = section.blocks;
    if (!first)
      throw refuse(section, `"${section.heading}" has no code. Put it between two lines of \`\`\`.`);
    return [first, ...others];
  }

  function onlyBlock(section: Section): Block {
    const [block, second] = blocksOf(section);
    if (second)
      throw refuse(
        second,
        `"${section.heading}" takes one code block. Join the two, or put a heading that starts with ## between them.`,
      );
    return block;
  }

  const [starter, packages]: [Files, Files] = [{}, {}];
  const carried: Exercise['carried'] = {};
  const readOnly: string[] = [];
  for (const section of all('file', 'readonly', 'carry', 'package')) {
    const { kind } = section;
    const files = kind === 'package' ? packages : starter;
    for (const written of kind === 'carry' ? section.name.split(',') : [section.name]) {
      const name = innerPath(written);
      if (!name) throw refuse(section, 'Put a plain name after a colon, as in ## File: main.js');
      if (Object.hasOwn(files, name)) throw refuse(section, `${name} is here twice. Rename one.`);
      const before = kind === 'carry' ? earlier.get(name) : undefined;
      if (kind === 'carry' && !before)
        throw refuse(section, `No earlier lesson has ${name}. Check its spelling.`);
      files[name] = before?.text ?? onlyBlock(section).code;
      if (kind === 'readonly' || before?.isReadOnly) readOnly.push(name);
      else if (before) carried[name] = before.lessons;
    }
  }
  const editable = Object.keys(starter).filter((name) => !readOnly.includes(name));
  if (!editable.length) throw refuse({}, 'There is nothing for the learner to edit. Add ## File: main.js');

  function find(where: { line: number }, written: string, among: string[]): string {
    const name = among.find((known) => known.toLowerCase() === innerPath(written)?.toLowerCase());
    if (name) return name;
    throw refuse(where, `${written || 'The name'} should be one of these files: ${among.join(', ')}.`);
  }

  function change(before: Files, section: Section, written: string, what: string): Files {
    const files = { ...before };
    for (const block of blocksOf(section)) {
      const named = block.info[1] ?? written;
      const names = named ? [find(block, named, editable)] : editable;
      const [name = '', other] = names;
      if (isDiff(block)) {
        const candidates = Object.fromEntries(names.map((each) => [each, files[each] ?? '']));
        Object.assign(files, applyDiff(file, block, candidates, what));
      } else if (other) throw refuse(block, `Say which file this is: \`\`\`js ${name}`);
      else files[name] = block.code;
    }
    return files;
  }

  if (!all('solution').length) throw refuse({}, `There is no solution. Add ## Solution: ${editable[0]}`);
  const solution = all('solution').reduce(
    (files, section) => change(files, section, section.name, 'the starter files'),
    starter,
  );

  const [checks, moreChecks] = all('checks');
  if (!checks) throw refuse({}, 'There are no checks. Add ## Checks, with a code block.');
  if (moreChecks) throw refuse(moreChecks, '## Checks is here twice. Join the two.');
  const { code, line } = onlyBlock(checks);

  const [duel] = all('duel');
  const [download] = all('download');
  if (download && !duel) throw refuse(download, 'Only an engine can be downloaded. Add ## Duel: engine.js');

  return {
    starter,
    readOnly,
    carried,
    packages,
    solution,
    checks: '\n'.repeat(line) + code,
    wrong: all('wrong').map((section) => {
      if (!section.name) throw refuse(section, 'Name the mistake that it shows: ## Wrong: NAME');
      const files = change(solution, section, '', 'the solution');
      return { mistake: idOf(section.name), line: section.line, files };
    }),
    duel: duel && find(duel, duel.name, Object.keys(starter)),
    download: !!download,
  };
}
