export const en = {
  'load-failed': '{folder} failed as it was loaded. {reason}',
  hung: '{folder} never finished loading. Look for work that its files do as they are imported.',
  misshapen: '{folder} exports something that is not right at {part}. Run manyhands check on it.',
  'too-much-art': '{folder} has more than {most} MB of art. Make its largest pictures and sounds smaller.',
};
