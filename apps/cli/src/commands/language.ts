import { LANGUAGES } from '@manyhands/languages';
import { Option } from 'commander';

export const languageOption = (): Option =>
  new Option('--language <code>', 'of the messages about your work (default: your class’s)').choices(
    LANGUAGES,
  );
