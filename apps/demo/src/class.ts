import '@fontsource-variable/heebo/index.css';
import '@fontsource-variable/vazirmatn/index.css';
import '@manyhands/app-shell/style.css';
import './class.css';
import { chosenLanguage } from '@manyhands/app-shell/language';
import { createTranslator, textDirection } from '@manyhands/core';
import { messages } from './messages/index.ts';

const language = chosenLanguage();
const say = createTranslator(language, messages);

Object.assign(document.documentElement, { lang: language, dir: textDirection(language) });
document.title = `${say({ key: 'class' })} · Manyhands`;
document.querySelector('header span')?.append(say({ key: 'sample' }));
Object.assign(document.querySelector('iframe') ?? {}, {
  src: `sample-class.${language}.html`,
  title: say({ key: 'class' }),
});
