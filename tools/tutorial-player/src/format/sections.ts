import { phrase } from '../phrase.ts';
import { TutorialError } from './error.ts';

export interface Block {
  /** The words after the opening fence. */
  info: string[];
  /** Of the opening fence. */
  line: number;
  code: string;
}

export interface Section {
  /** The heading up to its colon, in lower case and without a number: `hint` for `## Hint 2`. */
  kind: string;
  /** The heading after its colon. */
  name: string;
  heading: string;
  line: number;
  body: string;
  blocks: Block[];
}

const FENCE = /^( {0,3})(`{3,}|~{3,})([^`]*)$/;
const HEADING = /^ {0,3}##(?!#)(.*)$/;
/** Editors put these marks into right-to-left text unseen. */
const DIRECTION_MARKS = /[\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;

export const withoutMarks = (line: string): string => line.replace(DIRECTION_MARKS, '');

function openSection(heading: string, line: number): Section {
  const [kind = '', ...name] = (HEADING.exec(withoutMarks(heading))?.[1] ?? '').split(':');
  return {
    kind: kind.toLowerCase().replace(/[\s\p{N}#-]/gu, ''),
    name: name.join(':').replaceAll('`', '').trim(),
    heading: heading.trim(),
    line,
    body: '',
    blocks: [],
  };
}

/** Splits Markdown at its `##` headings. The first section is what comes before any. */
export function splitSections(file: string, text: string): [Section, ...Section[]] {
  let section = openSection('', 1);
  const sections: [Section, ...Section[]] = [section];
  let open: { fence: string; indent: RegExp; block: Block } | undefined;

  for (const [index, line] of text.split('\n').entries()) {
    if (!open && HEADING.test(withoutMarks(line))) {
      section = openSection(line, index + 1);
      sections.push(section);
      continue;
    }
    section.body += `${line}\n`;
    const [, indent = '', fence, info = ''] = FENCE.exec(line) ?? [];
    if (open && fence?.startsWith(open.fence) && !info.trim()) open = undefined;
    else if (open) open.block.code += `${line.replace(open.indent, '')}\n`;
    else if (fence) {
      const block = { info: info.split(/\s+/).filter(Boolean), line: index + 1, code: '' };
      open = { fence, indent: new RegExp(`^ {0,${indent.length}}`), block };
      section.blocks.push(block);
    }
  }
  if (open) {
    throw new TutorialError(file, open.block.line, phrase('fault.open-block', { fence: open.fence }));
  }
  return sections;
}
