// Commander writes its headings and errors in English, so they are recognised and said again.
import { LANGUAGES } from '@manyhands/languages';
import { Command, Option } from 'commander';
import { askedLanguage, followClass, language, languageOfClass, say, speakToProgram } from './language.ts';
import { messages } from './messages/index.ts';
import { tellOfKit, VERSION } from './version.ts';

const IN_PROJECT = ['dev', 'check', 'build', 'publish'];

type Key = keyof typeof messages.en;

function retell(text: string): string {
  if (language === 'en') return text;
  const keys = Object.keys(messages.en).filter((key) => key.startsWith('commander.')) as Key[];
  return keys.reduce((told, key) => {
    const pattern = `${messages.en[key]}`.replace(/[.?()]/g, '\\$&').replace(/\{(\w+)\}/g, '(?<$1>.+?)');
    const found = new RegExp(pattern).exec(told);
    return found ? told.replace(found[0], () => say(key, found.groups)) : told;
  }, text);
}

export const createProgram = (): Command =>
  new Command('manyhands')
    .description(say('help.manyhands'))
    .version(VERSION, '-V, --version', say('help.version'))
    .enablePositionalOptions()
    .configureHelp({ styleTitle: retell, styleDescriptionText: retell })
    .configureOutput({ outputError: (text, write) => write(retell(text)) })
    .hook('preAction', (_program, command) => {
      if (command.opts().json) speakToProgram();
      const [folder] = command.processedArgs;
      if (typeof folder === 'string') followClass(languageOfClass(folder));
      if (askedLanguage) command.setOptionValue('language', askedLanguage);
      if (IN_PROJECT.includes(command.name())) tellOfKit(folder);
    });

export const languageOption = (help = say('help.language')): Option =>
  new Option('--language <code>', help).choices(LANGUAGES);

/** Gives `--language` to each command that has not described it in words of its own. */
export function offerLanguages(command: Command): void {
  if (!command.options.some(({ long }) => long === '--language')) command.addOption(languageOption());
  command.commands.forEach(offerLanguages);
}
