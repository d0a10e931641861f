import type { Look, Renderer } from '@manyhands/core';
import { LANGUAGE_NAMES } from '@manyhands/languages';
import { chosenLanguage, rememberLanguage } from '@manyhands/page-kit';
import type { Owner } from '@manyhands/page-kit/account';
import type { AppConfig } from './config.ts';
import { type Preferences, readPreferences, savePreferences } from './storage.ts';

/** What the player has chosen about the page itself. It is kept between visits. */
export abstract class Settings {
  readonly languages: string[];
  language: string;
  preferences: Preferences;

  constructor(
    readonly config: AppConfig,
    private readonly renderer: Renderer,
    readonly owner: Owner,
  ) {
    this.languages = Object.keys({ ...LANGUAGE_NAMES, ...config.messages });
    this.language = chosenLanguage(this.languages);
    this.preferences = readPreferences(owner.shelf, config.name);
  }

  get look(): Required<Pick<Look, 'art'>> & Look {
    const { art: chosen, muted, reducedMotion } = this.preferences;
    const art = [...(this.config.art ?? [])].sort(
      (a, b) => Number(b.id === chosen) - Number(a.id === chosen),
    );
    return { renderer: this.renderer, art, language: this.language, muted, reducedMotion };
  }

  prefer(changes: Preferences) {
    this.remember(changes);
    this.showLook();
  }

  chooseLanguage(language: string) {
    this.language = language;
    rememberLanguage(language);
    this.showLook();
  }

  protected remember(changes: Preferences) {
    this.preferences = { ...this.preferences, ...changes };
    savePreferences(this.owner.shelf, this.config.name, this.preferences);
  }

  protected abstract showLook(): void;
}
