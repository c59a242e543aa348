import { create } from 'zustand';
import { settingsStore } from '../preferences/settings-store.ts';
import { LANGUAGES, type Language, loadLanguage } from './catalogue.ts';

function chosenLanguage(): Language {
  const { language } = settingsStore.get();
  if (language !== 'system') return language;
  const wanted = (globalThis.navigator?.languages ?? []).map((tag) => tag.split('-')[0]);
  return wanted.find((code): code is Language => LANGUAGES.includes(code as Language)) ?? 'en';
}

/** The language on screen. It follows the chosen one as soon as that one's texts are here. */
export const useLanguage = create<Language>(chosenLanguage);
export const currentLanguage = useLanguage.getState;

/** Resolves once all loaded code has its texts, in the chosen language. */
export async function loadTexts(): Promise<void> {
  const language = chosenLanguage();
  await loadLanguage(language);
  if (language === chosenLanguage()) useLanguage.setState(language, true);
}

/** For an `import()` whose code words things outside a component, where it cannot wait. */
export async function withTexts<Module>(loading: Promise<Module>): Promise<Module> {
  const loaded = await loading;
  await loadLanguage(currentLanguage());
  return loaded;
}

function followChoice(): void {
  // With no network and no copy of the other language, the present one stays.
  if (chosenLanguage() !== currentLanguage()) loadTexts().catch(() => {});
}

settingsStore.subscribe(followChoice);
globalThis.addEventListener?.('languagechange', followChoice);
