import { useSyncExternalStore } from 'react';
import { settingsStore } from '../settings/settings-store.ts';

const LANGUAGES = ['en', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];

function browserLanguage(): Language {
  const wanted = (globalThis.navigator?.languages ?? []).map((tag) => tag.split('-')[0]);
  return wanted.find((code): code is Language => LANGUAGES.includes(code as Language)) ?? 'en';
}

// Kept, since every cell of a board asks for it.
let systemLanguage = browserLanguage();
globalThis.addEventListener?.('languagechange', () => {
  systemLanguage = browserLanguage();
});

export function currentLanguage(): Language {
  const { language } = settingsStore.get();
  return language === 'system' ? systemLanguage : language;
}

export function useLanguage(): Language {
  return useSyncExternalStore(settingsStore.subscribe, currentLanguage);
}
