import type { Wording } from '@manyhands/languages';
import { phrase } from '../phrase.ts';
import { applyDiff } from './diff.ts';
import { TutorialError } from './error.ts';
import type { Exercise, Files } from './model.ts';
import { type Block, type Section, splitSections } from './sections.ts';
import { idOf, innerPath } from './text.ts';

const KINDS = [
  'file',
  'readonly',
  'carry',
  'package',
  'solution',
  'checks',
  'wrong',
  'duel',
  'canvas',
  'checker',
  'download',
];
const MOST_SECTIONS = 100;

const isDiff = (block: Block) => block.info[0]?.toLowerCase() === 'diff';

/** The files of the lessons before, as their solutions leave them. */
export type Earlier = Map<string, { lessons: string[]; text: string; isReadOnly: boolean }>;

export const carriesFiles = (file: string, text: string): boolean =>
  splitSections(file, text).some(({ kind }) => kind === 'carry');

/** Reads a lesson's `code.md`. */
export function readExercise(file: string, text: string, earlier: Earlier): Exercise {
  const [, ...sections] = splitSections(file, text);
  const refuse = ({ line }: { line?: number }, problem: Wording) => new TutorialError(file, line, problem);
  const all = (...kinds: string[]) => sections.filter(({ kind }) => kinds.includes(kind));

  if (sections.length > MOST_SECTIONS) throw refuse({}, phrase('fault.many-parts', { most: MOST_SECTIONS }));
  for (const section of sections.filter(({ kind }) => !KINDS.includes(kind))) {
    throw refuse(section, phrase('fault.unknown-code-part', { heading: section.heading }));
  }

  function blocksOf(section: Section): [Block, ...Block[]] {
    const [first, ...others] = section.blocks;
    if (!first) throw refuse(section, phrase('fault.no-code', { heading: section.heading }));
    return [first, ...others];
  }

  function onlyBlock(section: Section): Block {
    const [block, second] = blocksOf(section);
    if (second) throw refuse(second, phrase('fault.two-blocks', { heading: section.heading }));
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
      if (!name) throw refuse(section, phrase('fault.file-name'));
      if (Object.hasOwn(files, name)) throw refuse(section, phrase('fault.file-twice', { name }));
      const before = kind === 'carry' ? earlier.get(name) : undefined;
      if (kind === 'carry' && !before) throw refuse(section, phrase('fault.no-earlier', { name }));
      files[name] = before?.text ?? onlyBlock(section).code;
      if (kind === 'readonly' || before?.isReadOnly) readOnly.push(name);
      else if (before) carried[name] = before.lessons;
    }
  }
  const editable = Object.keys(starter).filter((name) => !readOnly.includes(name));
  if (!editable.length) throw refuse({}, phrase('fault.nothing-to-edit'));

  function find(where: { line: number }, written: string, among: string[]): string {
    const name = among.find((known) => known.toLowerCase() === innerPath(written)?.toLowerCase());
    if (name) return name;
    throw refuse(
      where,
      phrase('fault.not-among', { name: written || phrase('fault.the-name'), among: among.join(', ') }),
    );
  }

  function change(before: Files, section: Section, written: string, what: Wording): Files {
    const files = { ...before };
    for (const block of blocksOf(section)) {
      const named = block.info[1] ?? written;
      const names = named ? [find(block, named, editable)] : editable;
      const [name = '', other] = names;
      if (isDiff(block)) {
        const candidates = Object.fromEntries(names.map((each) => [each, files[each] ?? '']));
        Object.assign(files, applyDiff(file, block, candidates, what));
      } else if (other) throw refuse(block, phrase('fault.which-file', { name }));
      else files[name] = block.code;
    }
    return files;
  }

  if (!all('solution').length) throw refuse({}, phrase('fault.no-solution', { file: editable[0] ?? '' }));
  const solution = all('solution').reduce(
    (files, section) => change(files, section, section.name, phrase('fault.the-starter')),
    starter,
  );

  const [checks, moreChecks] = all('checks');
  if (!checks) throw refuse({}, phrase('fault.no-checks'));
  if (moreChecks) throw refuse(moreChecks, phrase('fault.checks-twice'));
  const { code, line } = onlyBlock(checks);

  const [duel] = all('duel');
  const [download] = all('download');
  const [checker] = all('checker');
  const needsEngine = download ?? checker;
  if (needsEngine && !duel) throw refuse(needsEngine, phrase('fault.not-an-engine'));
  const [canvas] = all('canvas');
  if (canvas && duel) throw refuse(canvas, phrase('fault.two-to-play'));
  const engine = duel && find(duel, duel.name, Object.keys(starter));

  return {
    starter,
    readOnly,
    carried,
    packages,
    solution,
    checks: '\n'.repeat(line) + code,
    wrong: all('wrong').map((section) => {
      if (!section.name) throw refuse(section, phrase('fault.name-mistake'));
      const files = change(solution, section, '', phrase('fault.the-solution'));
      return { mistake: idOf(section.name), line: section.line, files };
    }),
    duel: engine,
    canvas: canvas && find(canvas, canvas.name, Object.keys(starter)),
    checker: checker && engine,
    download: !!download,
  };
}
