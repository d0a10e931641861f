export const en = {
  'file and line': '{file}, line {line}',
};
