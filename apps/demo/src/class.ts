import { showLanguage } from '@manyhands/page-kit';
import '@fontsource-variable/heebo/index.css';
import '@fontsource-variable/vazirmatn/index.css';
import '@manyhands/page-kit/theme.css';
import './class.css';
import { createTranslator } from '@manyhands/core';
import { chosenLanguage } from '@manyhands/page-kit';
import { messages } from './messages/index.ts';

const language = chosenLanguage();
const say = createTranslator(language, messages);

showLanguage(language);
document.title = `${say({ key: 'class' })} · Manyhands`;
document.querySelector('header span')?.append(say({ key: 'sample' }));
Object.assign(document.querySelector('iframe') ?? {}, {
  src: `sample-class.${language}.html`,
  title: say({ key: 'class' }),
});
