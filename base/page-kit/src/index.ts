export { ChoiceRow, Choices, iconsOf, SOUND_ICONS } from './controls.tsx';
export { saveFile } from './download.ts';
export {
  chosenLanguage,
  LANGUAGE_KEY,
  LanguageLinks,
  LanguagePicker,
  rememberLanguage,
  showLanguage,
  storedLanguage,
} from './language.tsx';
export { Modal } from './modal.tsx';
export { PAGE_STYLE } from './style.ts';
