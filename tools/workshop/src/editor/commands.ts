// Starter files are the same in a terminal and here, since scoring knows them by their text. So a command that one of
// them names stays in the file, and the page says beside it what to press.
import { sayIn } from './words.ts';

const INSTEAD = {
  'npm test': 'test',
  'npm install --save-dev': 'classmates',
  'npm run build': 'build',
  'manyhands build': 'build',
  'manyhands dev': 'dev',
  'manyhands check': 'check',
  'manyhands compose': 'classmates',
  'manyhands publish': 'publish',
  'manyhands art': 'art',
  'manyhands simulate': 'none',
} as const;

/** A command, with the rest of its code span and the sign that closes it. */
export const commandPattern = () =>
  new RegExp(
    String.raw`(?<![\w@/-])(${Object.keys(INSTEAD).join('|')})\b(?:(?: [^\x60"\n]*)?[\x60"]|(?: @\S+))?`,
    'g',
  );

export const insteadOf = (command: string, language: string): string =>
  sayIn(language)(`here.${INSTEAD[command as keyof typeof INSTEAD]}`);

export function labelFor(command: string, language: string): HTMLElement {
  const label = document.createElement('bdi');
  label.className = 'editor-here';
  label.textContent = insteadOf(command, language);
  return label;
}
